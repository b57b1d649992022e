//! The library, laid out as it is installed, and packed.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;

use super::{HEADER, cargo, linux, source, target};
use crate::cross::sysroot;
use crate::pack::{self, licences};
use crate::{tool, workspace};

pub(super) fn prefix() -> PathBuf {
    target().join("samedice")
}

pub(super) fn examples() -> PathBuf {
    prefix().join("share/doc/samedice/examples")
}

/// Builds the libraries, and gives the archive's path.
pub(crate) fn pack() -> Result<PathBuf> {
    let header = workspace::read_generated(&workspace::root().join(HEADER))?;
    let version = header.split("#define SAMEDICE_VERSION ").nth(1);
    let version = version.and_then(|rest| rest.split('"').nth(1)).context("no version")?;
    lay_out(&header, version)?;

    let archive = pack::folder()?.join(format!("samedice-c-{version}-{ARCH}-{OS}.tar.gz"));
    let mut tar =
        tar::Builder::new(GzEncoder::new(File::create(&archive)?, Compression::default()));
    tar.mode(tar::HeaderMode::Deterministic);
    tar.follow_symlinks(false);
    tar.append_dir_all("samedice", prefix())?;
    tar.into_inner()?.finish()?;
    Ok(archive)
}

fn lay_out(header: &str, version: &str) -> Result<()> {
    if prefix().exists() {
        fs::remove_dir_all(prefix())?;
    }
    let [include, lib, doc] = ["include", "lib", "share/doc/samedice"].map(|it| prefix().join(it));
    [&include, &lib, &examples()].into_iter().try_for_each(fs::create_dir_all)?;
    workspace::write(&include.join("samedice.h"), header)?;

    let triple = sysroot::rustc_fact("host")?;
    if triple.ends_with("-linux-gnu") {
        linux::lay_out(&triple, header, version)?;
    } else {
        tool::run(&mut cargo(&["build", "--locked", "--release"]))?;
        // Windows has an import library beside its DLL.
        let is_library = |name: &str| [".dll", ".dylib", ".so"].iter().any(|it| name.contains(it));
        copy_files(&target().join("release"), &lib, is_library)?;
    }

    licences::gather(&source(), &triple)?;
    copy_files(&source().join("examples"), &examples(), |_| true)?;
    copy_files(&source(), &doc, |name| name.starts_with("LICENSE") || name == "README.md")?;
    copy_manual(&doc)
}

/// Its links to the C examples are pointed at the archive's copies.
fn copy_manual(to: &Path) -> Result<()> {
    let docs = workspace::root().join("docs");
    for entry in WalkDir::new(&docs) {
        let entry = entry?;
        let (from, copy) = (entry.path(), to.join(entry.path().strip_prefix(&docs)?));
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else if from.extension().is_some_and(|it| it == "md") {
            let text = workspace::read_generated(from)?;
            workspace::write(
                &copy,
                &text.replace("](../crates/samedice-c/examples/", "](examples/"),
            )?;
        } else {
            fs::copy(from, copy)?;
        }
    }
    Ok(())
}

fn copy_files(from: &Path, to: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        if is_wanted(&name.to_string_lossy()) {
            fs::copy(from.join(&name), to.join(&name))?;
        }
    }
    Ok(())
}
