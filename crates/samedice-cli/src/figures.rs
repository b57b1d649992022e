//! Chances and means, for people to read.

/// Six significant digits, or one decimal if that is more, without trailing zeros.
pub(crate) fn rounded(number: f64) -> String {
    let rounded: f64 = format!("{number:.5e}").parse().unwrap_or(number);
    match rounded.abs() {
        0.0 | 1e-4..1e5 => rounded.to_string(),
        1e5.. => format!("{number:.1}").trim_end_matches(".0").to_owned(),
        _ => format!("{rounded:e}"),
    }
}

pub(crate) fn percent(chance: f64) -> String {
    rounded(100.0 * chance) + "%"
}
