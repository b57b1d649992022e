//! `cargo xtask released`: compares the checkout with the released commit.

mod api;
mod contract;
mod features;
mod rustdoc;
mod shape;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{tool, workspace};

const COMMIT: &str = "c8429789f1838b6fe0683400f55b47085097130c";
const EXCEPTIONS: &str = "xtask/released-exceptions.txt";

/// The later ones find an item that has moved behind another feature.
const FEATURE_SETS: [&str; 4] =
    ["--all-features", "--features=", "--features=alloc", "--features=serde"];

/// Check that no released item, cargo feature or vector value was removed or changed.
#[derive(clap::Args)]
pub(crate) struct Released {}

impl Released {
    pub(crate) fn run(self) -> Result<()> {
        let (root, work) = (workspace::root(), workspace::root().join("target/released"));
        let release = export_release(&work)?;
        let mut breaks = values::breaks(&release, root)?;
        breaks.extend(interface_breaks(&release, root, &work)?);

        let exceptions = workspace::read_generated(&root.join(EXCEPTIONS))?;
        let faults = unexcused(&breaks, &exceptions)?;
        for fault in &faults {
            println!("{fault}");
        }
        ensure!(
            faults.is_empty(),
            "{} difference(s) from the release; see docs/stability.md",
            faults.len()
        );
        println!("the release {COMMIT:.7} is kept, with {} listed exception(s)", breaks.len());
        Ok(())
    }
}

/// The files of the released commit, in a folder under `work`.
fn export_release(work: &Path) -> Result<PathBuf> {
    let folder = work.join(COMMIT);
    if !folder.exists() {
        fs::create_dir_all(work)?;
        // It is renamed when whole, so that an interrupted run leaves no half of it.
        let staging = tempfile::tempdir_in(work)?;
        let (index, tree) = (staging.path().join("index"), staging.path().join("tree"));
        let git = |arguments: &[&str]| {
            let mut git = Command::new("git");
            tool::run(
                git.current_dir(workspace::root()).env("GIT_INDEX_FILE", &index).args(arguments),
            )
        };
        git(&["read-tree", COMMIT]).context(
            "the released commit is needed; in a shallow clone, run `git fetch --unshallow`",
        )?;
        git(&["checkout-index", "--all", &format!("--prefix={}/", tree.display())])?;
        fs::rename(tree, &folder)?;
    }
    Ok(folder)
}

/// What a program written against the libraries of `old` would miss in those of `new`.
fn interface_breaks(old: &Path, new: &Path, work: &Path) -> Result<BTreeSet<String>> {
    let (old_libraries, new_libraries) = (features::libraries(old)?, features::libraries(new)?);
    let mut breaks =
        features::contract(&old_libraries).broken_by(&features::contract(&new_libraries));
    for flag in FEATURE_SETS {
        let old = rustdoc::Docs::build(old, &old_libraries, flag, &work.join("old"))?;
        let new = rustdoc::Docs::build(new, &new_libraries, flag, &work.join("new"))?;
        breaks.extend(api::breaks(&old, &new));
    }
    Ok(breaks)
}

/// The breaks that `exceptions` does not list, and the exceptions that excuse nothing.
fn unexcused(breaks: &BTreeSet<String>, exceptions: &str) -> Result<Vec<String>> {
    let mut excused = BTreeSet::new();
    let mut has_reason = false;
    for line in exceptions.lines().map(str::trim).filter(|line| !line.starts_with('#')) {
        if let Some(reason) = line.strip_prefix("reason:") {
            has_reason = !reason.is_empty();
        } else if line.is_empty() {
            has_reason = false;
        } else {
            ensure!(has_reason, "{EXCEPTIONS} gives no reason for: {line}");
            excused.insert(line.to_owned());
        }
    }
    let idle = excused.difference(breaks).map(|line| format!("an exception is not needed: {line}"));
    Ok(breaks.difference(&excused).cloned().chain(idle).collect())
}
