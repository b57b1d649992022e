//! Comparing two versions of a vector file, case by case.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::fmt;

use crate::writer::ARROW;

/// A case on which the stored file and the code disagree.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference<'a> {
    /// The case's name.
    pub case: &'a str,
    /// Its result in the stored file, unless it is new.
    pub stored: Option<&'a str>,
    /// Its result from the code, unless it was dropped.
    pub computed: Option<&'a str>,
}

impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stored = self.stored.unwrap_or("(no such case)");
        let computed = self.computed.unwrap_or("(no such case)");
        write!(f, "{}\n  - stored:   {stored}\n  + computed: {computed}", self.case)
    }
}

/// The cases that changed or are new, in the code's order, and then those that were dropped.
/// Comments and line endings do not count.
///
/// # Panics
/// If the code gives two cases one name.
#[must_use]
pub fn differences<'a>(stored: &'a str, computed: &'a str) -> Vec<Difference<'a>> {
    let mut unmatched = BTreeMap::new();
    let mut repeats = Vec::new();
    for (case, result) in cases(stored) {
        repeats.extend(unmatched.insert(case, result).map(|earlier| (case, earlier)));
    }
    let mut seen = BTreeSet::new();
    let mut differences = Vec::new();
    for (case, result) in cases(computed) {
        assert!(seen.insert(case), "two cases are named {case}");
        let stored = unmatched.remove(case);
        if stored != Some(result) {
            differences.push(Difference { case, stored, computed: Some(result) });
        }
    }
    let dropped = unmatched.into_iter().chain(repeats);
    differences.extend(dropped.map(|(case, result)| Difference {
        case,
        stored: Some(result),
        computed: None,
    }));
    differences
}

fn cases(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_once(ARROW).unwrap_or((line, "")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_line_endings_are_no_difference() {
        assert_eq!(differences("# old\r\na => 1\r\nb => 2\r\n", "# new\na => 1\nb => 2\n"), []);
    }

    #[test]
    fn changed_new_dropped_and_repeated_cases_are_found() {
        let found = differences("a => 1\nb => 2\nd => 0\nd => 4\n", "a => 9\nc => 3\nd => 4\n");
        let found: Vec<_> = found.iter().map(|it| (it.case, it.stored, it.computed)).collect();
        let expected = [
            ("a", Some("1"), Some("9")),
            ("c", None, Some("3")),
            ("b", Some("2"), None),
            ("d", Some("0"), None),
        ];
        assert_eq!(found, expected);
    }
}
