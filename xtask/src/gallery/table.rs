//! docs/distributions.md: the catalogue, as a table of parameters and limits.

use std::fmt::Write;

use samedice::dist::catalogue::{self, Argument, Parameter};

const HEAD: &str = "\
# Distributions

<!-- Written by `cargo xtask gallery`, from the rows of the catalogue. -->

A constructor takes its parameters in this order. It refuses anything outside their limits, NaN included, and names the
parameter; so do serde, `AnyDistribution` and the program. The limits of a list hold for each of its numbers. The
[gallery](gallery.md) has a picture of each distribution, and [algorithms/](algorithms/) says exactly how it is drawn.

| type, and name in files and the program | gives | parameters and limits |
| --- | --- | --- |
";

pub(super) fn page() -> String {
    let mut page = HEAD.to_owned();
    for row in catalogue::all() {
        let parameters = Vec::from_iter(row.parameters().iter().map(parameter)).join("<br>");
        let (type_name, name, summary) = (row.type_name(), row.name(), row.summary());
        _ = writeln!(page, "| `{type_name}`<br>`{name}` | {summary} | {parameters} |");
    }
    page
}

fn parameter(parameter: &Parameter) -> String {
    let default = match parameter.default() {
        Some(Argument::Float(number)) => format!("; {number} unless set"),
        Some(other) => format!("; {other:?} unless set"),
        None => String::new(),
    };
    format!("`{}` ({}{default}): {}", parameter.name(), parameter.allowed(), parameter.summary())
}

/// What a row cannot bring with it must be written by hand.
#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::workspace;

    /// The types of the catalogue that no file of the folder mentions, in any of these ways.
    fn missing_from(folder: &str, mentions: fn(&str) -> Vec<String>) -> Vec<&'static str> {
        let files = fs::read_dir(workspace::root().join(folder)).unwrap();
        let text: String =
            files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()).collect();
        // `LogNormal::new` is no mention of `Normal`, and nor is the oracle's `oracle::Normal::new`.
        let starts_a_path =
            |at: usize| !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == ':');
        let is_found = |mention: &String| text.match_indices(mention).any(|it| starts_a_path(it.0));
        let types = catalogue::all().map(|row| row.type_name());
        types.filter(|name| !mentions(name).iter().any(is_found)).collect()
    }

    #[test]
    fn every_row_has_a_fit_test() {
        let uses = |name: &str| vec![format!("{name}::new("), format!("{name})")];
        assert_eq!(missing_from("crates/samedice-dist/tests/fit", uses), [""; 0]);
    }

    #[test]
    fn every_row_has_a_paragraph_for_porters() {
        assert_eq!(missing_from("docs/algorithms", |name| vec![format!("`{name}`")]), [""; 0]);
    }
}
