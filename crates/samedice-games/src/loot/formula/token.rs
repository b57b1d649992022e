//! A formula's text, cut into tokens.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{FormulaError, Mistake};
use crate::values::leading_name;
use crate::{Dice, Loot};

const WORDS: [&str; 8] = ["and", "or", "not", "true", "false", "min", "max", "floor"];
/// Each comes before those that it starts with.
const SIGNS: [&str; 13] = ["<=", ">=", "==", "!=", "<", ">", "+", "-", "*", "/", "(", ")", ","];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Number(f64),
    Value(&'a str),
    Text(&'a str),
    /// One of [`WORDS`] or [`SIGNS`].
    Symbol(&'static str),
    End,
}

/// A token, and the bytes of the formula at which it starts and ends.
pub(super) type Placed<'a> = (Token<'a>, usize, usize);

/// The last is [`Token::End`].
pub(super) fn tokens(text: &str) -> Result<Vec<Placed<'_>>, FormulaError> {
    if text.len() > Loot::MAX_FORMULA_BYTES {
        return Err(Mistake::TooLong.at(text, text.floor_char_boundary(Loot::MAX_FORMULA_BYTES)));
    }
    let (mut tokens, mut end) = (Vec::with_capacity(text.len() + 1), 0);
    loop {
        let start = text.len() - text[end..].trim_start().len();
        let (token, length) = first(&text[start..]).map_err(|it| it.at(text, start))?;
        end = start + length;
        tokens.push((token, start, end));
        if token == Token::End {
            return Ok(tokens);
        }
    }
}

/// The same for two formulas that differ only in spaces, quotes, letter case or how numbers are spelled.
pub(in crate::loot) fn spelling(text: &str) -> String {
    let spell = |(token, ..): Placed<'_>| match token {
        Token::Number(number) => format!("{} ", number.to_bits()),
        Token::Value(name) => format!("@{name} "),
        Token::Text(text) => format!("'{}:{text} ", text.len()),
        Token::Symbol(symbol) => format!("{symbol} "),
        Token::End => String::new(),
    };
    tokens(text).expect("the formula was read before").into_iter().map(spell).collect()
}

/// The token that a text starts with, and its length.
fn first(text: &str) -> Result<(Token<'_>, usize), Mistake> {
    let Some(character) = text.chars().next() else { return Ok((Token::End, 0)) };
    if let Some(sign) = SIGNS.into_iter().find(|sign| text.starts_with(sign)) {
        return Ok((Token::Symbol(sign), sign.len()));
    }
    let rest = &text[character.len_utf8()..];
    let advice = match character {
        '\u{2013}' | '\u{2212}' => return Ok((Token::Symbol("-"), character.len_utf8())),
        '×' => return Ok((Token::Symbol("*"), character.len_utf8())),
        '0'..='9' | '.' => return number(text),
        'a'..='z' | 'A'..='Z' | '_' => return word(leading_name(text)),
        '@' => match leading_name(rest) {
            "" => "a value's name starts with an ASCII letter or _, straight after the @",
            name => return Ok((Token::Value(name), name.len() + 1)),
        },
        '\'' | '"' => match rest.split_once(character) {
            Some((inner, _)) => return Ok((Token::Text(inner), inner.len() + 2)),
            None => "this text has no closing quote",
        },
        '=' => "write == to compare",
        '&' | '|' | '!' => "write the words and, or and not",
        '%' => "there is no % sign; write 0.05 for 5%",
        _ => {
            let what = "a number, a value, a text in straight quotes or an operator";
            return Err(Mistake::Expected { what, found: character.into() });
        }
    };
    Err(Mistake::Advice(advice))
}

fn number(text: &str) -> Result<(Token<'_>, usize), Mistake> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
    let exponent =
        rest.strip_prefix(['e', 'E']).map(|it| it.strip_prefix(['+', '-']).unwrap_or(it));
    let rest = exponent.map_or(rest, |it| it.trim_start_matches(|it: char| it.is_ascii_digit()));
    let digits = &text[..text.len() - rest.len()];
    let number = digits.parse().ok().filter(|it: &f64| it.is_finite());
    let wrong = || Mistake::Expected { what: "a finite number", found: digits.into() };
    if rest.starts_with(['d', 'D']) {
        return Err(NO_DICE);
    }
    Ok((Token::Number(number.ok_or_else(wrong)?), digits.len()))
}

const NO_DICE: Mistake = Mistake::Advice("only a count or a property can have dice");

fn word(word: &str) -> Result<(Token<'static>, usize), Mistake> {
    match WORDS.into_iter().find(|it| word.eq_ignore_ascii_case(it)) {
        Some(known) => Ok((Token::Symbol(known), word.len())),
        None if word.parse::<Dice>().is_ok() => Err(NO_DICE),
        None => Err(Mistake::BareWord(word.into())),
    }
}
