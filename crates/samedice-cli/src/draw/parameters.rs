//! A distribution's parameters, from the words of the command line.

use anyhow::{Context, Result, bail, ensure};
use samedice::dist::AnyDistribution;
use samedice::dist::catalogue::{Argument, Description, Parameter, ParameterKind};

use crate::numbers;

/// Such as `MEAN STD-DEV`.
pub(super) fn usage(description: &Description) -> String {
    let shown = |parameter: &Parameter| match (placeholder(parameter), parameter.kind()) {
        (_, ParameterKind::Weights) => "NAME=WEIGHT,...".to_owned(),
        (name, _) if is_list(parameter) => format!("{name},..."),
        (name, _) if parameter.default().is_some() => format!("[{name}]"),
        (name, _) => name,
    };
    Vec::from_iter(description.parameters().iter().map(shown)).join(" ")
}

fn placeholder(parameter: &Parameter) -> String {
    parameter.name().to_uppercase().replace('_', "-")
}

fn is_list(parameter: &Parameter) -> bool {
    use ParameterKind::{Counts, Floats, Weights};
    matches!(parameter.kind(), Floats | Counts | Weights)
}

/// Each parameter takes one word, but a list that comes last takes all that are left.
pub(super) fn build(description: &Description, words: &[String]) -> Result<AnyDistribution> {
    let parameters = description.parameters();
    let required = parameters.iter().filter(|it| it.default().is_none()).count();
    let has_room = words.len() <= parameters.len() || parameters.last().is_some_and(is_list);
    ensure!(
        words.len() >= required && has_room,
        "this distribution takes {}",
        if parameters.is_empty() { "no parameters".to_owned() } else { usage(description) }
    );
    let own_words =
        |place| if place + 1 == parameters.len() { &words[place..] } else { &words[place..=place] };
    let given = parameters.iter().enumerate().take(words.len());
    let arguments = given.map(|(place, parameter)| argument(parameter, own_words(place)));
    Ok(description.build(&arguments.collect::<Result<Vec<_>>>()?)?)
}

/// Lists are leaked, since the program builds one distribution and ends.
fn argument<'a>(parameter: &Parameter, words: &'a [String]) -> Result<Argument<'a>> {
    let (name, word) = (placeholder(parameter), &words[0]);
    let items = words.iter().flat_map(|word| word.split_terminator([',', ';']));
    Ok(match parameter.kind() {
        ParameterKind::Float => Argument::Float(float(&name, word)?),
        ParameterKind::Count => Argument::Count(whole(parameter, word)?),
        ParameterKind::Integer => Argument::Integer(whole(parameter, word)?),
        ParameterKind::Floats => {
            Argument::Floats(items.map(|it| float(&name, it)).collect::<Result<Vec<_>>>()?.leak())
        }
        ParameterKind::Counts => Argument::Counts(
            items.map(|it| whole(parameter, it)).collect::<Result<Vec<_>>>()?.leak(),
        ),
        ParameterKind::Weights => {
            let entries = words.iter().flat_map(|word| entries(word)).map(named_weight);
            Argument::Weights(entries.collect::<Result<Vec<_>>>()?.leak())
        }
        ParameterKind::Text => Argument::Text(word),
        _ => bail!("{name} cannot be given on the command line"),
    })
}

fn float(name: &str, text: &str) -> Result<f64> {
    numbers::float(text).with_context(|| format!("{name} cannot be {text:?}: it must be a number"))
}

fn whole<T: std::str::FromStr>(parameter: &Parameter, text: &str) -> Result<T> {
    let (name, allowed) = (placeholder(parameter), parameter.allowed());
    numbers::whole(text)
        .with_context(|| format!("{name} cannot be {text:?}: it must be a whole number, {allowed}"))
}

/// A comma ends an entry only if it follows a weight, so a name may hold one.
fn entries(word: &str) -> Vec<&str> {
    let (mut entries, mut start, mut end) = (Vec::new(), 0, 0);
    for piece in word.split(',') {
        end += piece.len();
        if end == word.len() || named_weight(piece).is_ok() {
            let entry = &word[start..end];
            entries.push(if start == 0 { entry } else { entry.trim_start() });
            start = end + 1;
        }
        end += 1;
    }
    entries.pop_if(|last| last.is_empty() && !word.is_empty());
    entries
}

fn named_weight(entry: &str) -> Result<(&str, f64)> {
    let (name, weight) =
        entry.rsplit_once('=').with_context(|| format!("{entry:?} is not NAME=WEIGHT"))?;
    Ok((name, float(&format!("the weight of {name:?}"), weight)?))
}
