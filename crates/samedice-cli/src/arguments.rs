//! The command line, put into a form in which clap reads it as it was meant.

use std::ffi::OsString;

use anyhow::{Result, anyhow, ensure};
use clap::{Arg, Command, Parser};

use crate::numbers;
use crate::output::one_line;

/// Parses the command line. For help, or an argument that clap refuses, it prints that and exits.
pub(crate) fn parse<P: Parser>() -> Result<P> {
    let mut command = P::command();
    command.build();
    let words = with_values_last(&command, std::env::args_os().collect())?;
    P::try_parse_from(&words).map_err(|error| {
        // clap quotes arguments as they are, so it is given them again, made safe for a terminal.
        match P::try_parse_from(words.iter().map(|word| one_line(&word.to_string_lossy()))) {
            Err(safe) => safe.exit(),
            Ok(_) => anyhow!("{}", error.kind()),
        }
    })
}

/// clap would take `-1e-3` or `-.5` for options, but not behind a `--`. So the options go first.
fn with_values_last(mut command: &Command, typed: Vec<OsString>) -> Result<Vec<OsString>> {
    let mut words = typed.iter().cloned().peekable();
    let (mut front, mut values) = (Vec::from_iter(words.next()), Vec::new());
    while let Some(subcommand) = words.peek().and_then(|word| command.find_subcommand(word)) {
        command = subcommand;
        front.extend(words.next());
    }
    while let Some(word) = words.next().filter(|word| word != "--") {
        let text = word.to_string_lossy().into_owned();
        if !text.starts_with('-') || text == "-" || starts_with_a_number(&text) {
            values.push(word);
            continue;
        }
        front.push(word);
        if option_named(command, &text).is_some_and(|option| option.get_action().takes_values()) {
            let Some(value) = words.next() else { return Ok(typed) };
            refuse_option_as_value(command, &text, &value.to_string_lossy())?;
            front.push(value);
        }
    }
    values.extend(words);
    let has_hyphen = values.iter().any(|value| value.as_encoded_bytes().starts_with(b"-"));
    Ok(if has_hyphen { [front, vec!["--".into()], values].concat() } else { typed })
}

/// Such as `-7`, `-inf` or the list `-1,2`.
fn starts_with_a_number(text: &str) -> bool {
    text.split(',').next().and_then(numbers::float).is_some()
}

fn option_named<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|option| {
        option.get_long().is_some_and(|long| word == format!("--{long}"))
            || option.get_short().is_some_and(|short| word == format!("-{short}"))
    })
}

/// `--fork` takes names that start with a hyphen, and would swallow the next option if its own
/// value was forgotten.
fn refuse_option_as_value(command: &Command, option: &str, value: &str) -> Result<()> {
    let name = value.split_once('=').map_or(value, |(name, _)| name);
    ensure!(
        option_named(command, name).is_none(),
        "{option} needs a value, but {name} is an option; to use it as one, write {option}={value}"
    );
    Ok(())
}
