//! Writing to standard output, and keeping users' text from acting on a terminal.

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::{Context, Result};

pub(crate) type Out = BufWriter<StdoutLock<'static>>;

/// A reader that closes the pipe has had all it wants, so that is no error.
pub(crate) fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write the output"),
    }
}

/// The text with its control characters escaped.
pub(crate) fn one_line(text: &str) -> String {
    escape_controls(text, |control| control.escape_debug().to_string())
}

/// Compact JSON, or JSON Lines. JSON lets DEL and the C1 controls stand, but a terminal obeys them.
pub(crate) fn print_json(json: &str) -> Result<()> {
    let escaped = |line| escape_controls(line, |control| format!("\\u{:04x}", u32::from(control)));
    print(|out| json.lines().try_for_each(|line| writeln!(out, "{}", escaped(line))))
}

fn escape_controls(text: &str, escape: fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            escaped += &escape(character);
        } else {
            escaped.push(character);
        }
    }
    escaped
}
