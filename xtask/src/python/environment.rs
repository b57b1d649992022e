//! The virtual environment that `python` and `numpy` share.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{CRATE, target};
use crate::{tool, workspace};

pub(crate) struct Environment {
    folder: PathBuf,
}

impl Environment {
    /// The one in target/python, as `set_up` left it.
    pub(super) fn shared() -> Self {
        Self { folder: target().join("venv") }
    }

    /// The shared one, with the pinned tools and libraries.
    pub(crate) fn set_up() -> Result<Self> {
        let shared = Self::create(&Self::shared().folder)?;
        let requirements = workspace::root().join(CRATE).join("requirements.txt");
        tool::run(shared.pip_install().arg("--requirement").arg(requirements))?;
        Ok(shared)
    }

    pub(super) fn create(folder: &Path) -> Result<Self> {
        let environment = Self { folder: folder.to_owned() };
        if !environment.program("pip").exists() {
            install_python()
                .context("cannot install Python; 3.11 or later is needed, with venv")?;
            tool::run(Command::new("python3").args(["-m", "venv"]).arg(folder))?;
        }
        Ok(environment)
    }

    fn program(&self, name: &str) -> PathBuf {
        let programs = self.folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
        programs.join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// Its interpreter, at the root of the checkout.
    pub(crate) fn python(&self) -> Command {
        let mut python = Command::new(self.program("python"));
        python.current_dir(workspace::root());
        self.configure(&mut python);
        python
    }

    /// Has a build use this Python, and keeps caches out of the source.
    pub(super) fn configure<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("PYO3_PYTHON", self.program("python"))
            .env("CARGO_TARGET_DIR", target().join("cargo"))
            .env("PYTHONDONTWRITEBYTECODE", "1")
            .env("RUFF_CACHE_DIR", target().join("ruff"))
            .env("MYPY_CACHE_DIR", target().join("mypy"))
    }

    pub(super) fn module(&self, name: &str) -> Command {
        let mut python = self.python();
        python.args(["-m", name]);
        python
    }

    pub(super) fn pip_install(&self) -> Command {
        let mut pip = self.module("pip");
        pip.args(["install", "--quiet", "--disable-pip-version-check"]);
        pip
    }
}

fn install_python() -> Result<()> {
    // Debian's Python comes without the module that `venv` needs.
    let probe = Command::new("python3").args(["-c", "import ensurepip"]).output();
    if probe.is_ok_and(|probe| probe.status.success()) {
        return Ok(());
    }
    tool::install_from_debian(&["python3-venv"])
}
