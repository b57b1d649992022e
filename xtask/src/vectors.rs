//! `cargo xtask vectors`: keeps `vectors/` and the code in step, and guards what is frozen.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use samedice::__private::self_test_digests;
use samedice_conformance::{FILES, differences};

use crate::workspace;

/// Frozen like the vectors, but inside the facade's folder, because it is published with it.
pub(crate) const SELF_TEST_DIGESTS: &str = "crates/samedice/src/self_test/digests.txt";

/// Write new cases to vectors/ and to the self-test's digests.
///
/// Stored cases are never changed or dropped, unless you say so.
#[derive(clap::Args)]
pub(crate) struct Vectors {
    /// Write nothing; fail on any difference
    #[arg(long)]
    check: bool,
    /// Also change and drop stored cases. A released case must never change
    #[arg(long, conflicts_with = "check")]
    overwrite: bool,
}

impl Vectors {
    pub(crate) fn run(self) -> Result<()> {
        let vectors = FILES.iter().map(|file| (format!("vectors/{}", file.name), file.to_string()));
        let digests = (SELF_TEST_DIGESTS.to_owned(), self_test_text());
        self.reconcile(workspace::root(), vectors.chain([digests]).collect())
    }

    /// `computed` holds each file's text, under its path from `root`.
    fn reconcile(&self, root: &Path, mut computed: BTreeMap<String, String>) -> Result<()> {
        // A file that the code no longer makes has had all its cases dropped.
        for entry in fs::read_dir(root.join("vectors"))? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.ends_with(".txt") {
                computed.entry(format!("vectors/{name}")).or_default();
            }
        }

        let mut outdated = Vec::new();
        let (mut new, mut broken) = (0, 0);
        for (name, text) in &computed {
            let stored = workspace::read_generated(&root.join(name))?;
            for difference in differences(&stored, text) {
                let is_new = difference.stored.is_none();
                *(if is_new { &mut new } else { &mut broken }) += 1;
                if self.check || !is_new {
                    println!("{name}: {difference}");
                }
            }
            if stored != *text {
                outdated.push(name.as_str());
            }
        }

        if broken > 0 && !self.overwrite {
            bail!(
                "{broken} stored case(s) would change or be dropped, so nothing was written. Mend \
                 the code; or, if they were never released, run `cargo xtask vectors --overwrite`"
            );
        }
        if self.check {
            ensure!(
                outdated.is_empty(),
                "{} lack(s) new cases or comments; run `cargo xtask vectors`",
                outdated.join(", ")
            );
            println!("{} vector files match the code", computed.len());
            return Ok(());
        }
        for name in outdated {
            match computed[name].as_str() {
                "" => fs::remove_file(root.join(name))?,
                text => workspace::write(&root.join(name), text)?,
            }
        }
        println!("{new} new case(s), {broken} changed or dropped");
        Ok(())
    }
}

fn self_test_text() -> String {
    let lines = self_test_digests().map(|(part, digest)| format!("{part} => {digest:016x}\n"));
    format!("# Written by `cargo xtask vectors`.\n{}", lines.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHECK: Vectors = Vectors { check: true, overwrite: false };
    const WRITE: Vectors = Vectors { check: false, overwrite: false };
    const OVERWRITE: Vectors = Vectors { check: false, overwrite: true };

    /// Whether the command succeeds, and what `a.txt` holds afterwards.
    fn outcome(command: &Vectors, stored: &str, computed: Option<&str>) -> (bool, String) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("vectors")).unwrap();
        let path = folder.path().join("vectors/a.txt");
        fs::write(&path, stored).unwrap();
        let computed = computed.map(|text| ("vectors/a.txt".to_owned(), text.to_owned()));
        let succeeded = command.reconcile(folder.path(), computed.into_iter().collect()).is_ok();
        (succeeded, fs::read_to_string(path).unwrap_or_default())
    }

    #[test]
    fn a_crlf_checkout_is_no_difference() {
        assert_eq!(outcome(&CHECK, "a => 1\r\n", Some("a => 1\n")), (true, "a => 1\r\n".into()));
    }

    #[test]
    fn a_new_case_fails_the_check_and_is_written_otherwise() {
        let (stored, computed) = ("a => 1\n", "a => 1\nb => 2\n");
        assert_eq!(outcome(&CHECK, stored, Some(computed)), (false, stored.into()));
        assert_eq!(outcome(&WRITE, stored, Some(computed)), (true, computed.into()));
    }

    #[test]
    fn only_the_flag_changes_or_drops_a_case() {
        let stored = "a => 1\nb => 2\n";
        for computed in [Some("a => 1\nb => 3\n"), Some("a => 1\n"), None] {
            assert_eq!(outcome(&CHECK, stored, computed), (false, stored.into()));
            assert_eq!(outcome(&WRITE, stored, computed), (false, stored.into()));
            let expected = computed.unwrap_or_default().into();
            assert_eq!(outcome(&OVERWRITE, stored, computed), (true, expected));
        }
    }
}
