//! Names and counts that have one meaning by the rules, and another to whoever wrote them.
//!
//! A person's file is refused for these. Code and stored forms are taken at their word, and
//! respelled, so that every `Loot` can be written as a file that reads back.

use alloc::format;
use alloc::string::{String, ToString};

use super::LootEntry;
use super::count::Count;
use super::entry::{DROPS, NOTHING, is_nothing};
use crate::DiceTemplate;

/// The fields that are refused as an entry's name. Files are in use whose items have the others' names.
pub(crate) const FIELDS: [&str; 8] =
    ["weight", "chance", "item", "table", "count", "repeats", "since", "until"];

/// The special name or the field that an item's name resembles.
pub(crate) fn resembled_name(name: &str) -> Option<&'static str> {
    let is_unseen = |it: char| {
        it.is_whitespace()
            || it.is_control()
            || matches!(it, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let seen = name.trim_matches(is_unseen);
    let resembled =
        [DROPS, NOTHING].into_iter().chain(FIELDS).find(|it| seen.eq_ignore_ascii_case(it));
    resembled.filter(|_| name != DROPS && !is_nothing(name))
}

/// The ends of `A-B`, in the order written. Either may have a sign.
pub(crate) fn range_ends(text: &str) -> Option<[i64; 2]> {
    let text = text.trim();
    let mut dashes = text.match_indices(['-', '\u{2013}', '\u{2212}']);
    let (place, dash) = dashes.find(|&(place, _)| place > 0)?;
    let end = |end: &str| end.trim().replace(['\u{2013}', '\u{2212}'], "-").parse().ok();
    Some([end(&text[..place])?, end(&text[place + dash.len()..])?])
}

/// If the arithmetic looks like a range or a date, a plain spelling with the same rolls.
pub(crate) fn plain_count(count: &Count) -> Option<String> {
    let text = count.as_str();
    let total = count.fixed().filter(|dice| dice.most_throws() == 0 && !text.contains('d'));
    let is_fixed = total.is_some();
    let is_date = text.split('/').map(|part| part.parse::<u32>().is_ok()).eq([true; 3]);
    // Any one of these signs is common in true arithmetic, such as `2d6+1-3` or `10-2+d4`.
    let looks_like_range = text.match_indices('-').any(|(place, _)| {
        let (before, after) = (&text[..place], &text[place + 1..]);
        let front = before.trim_end_matches(|it: char| it.is_ascii_digit());
        let back = after.trim_start_matches(|it: char| it.is_ascii_digit());
        let ends = [&before[front.len()..], &after[..after.len() - back.len()]];
        let [Ok(first), Ok(second)] = ends.map(str::parse::<u64>) else { return false };
        let comes_first = front.trim_matches(['(', '+', '-']).is_empty();
        let signs = u8::from(is_fixed) + u8::from(comes_first) + u8::from(first < second);
        signs >= 2 && !back.starts_with('d')
    });
    (is_date || looks_like_range || range_ends(text).is_some())
        .then(|| total.map_or_else(|| format!("0+{text}"), |dice| dice.max().to_string()))
}

/// Whether a count starts as `1-@level` or `@least-@most` does, which is a subtraction.
#[cfg(feature = "serde")]
pub(crate) fn looks_like_range_to_value(text: &str) -> bool {
    text.trim().split_once(['-', '\u{2013}', '\u{2212}']).is_some_and(|(first, rest)| {
        let is_value = |name: &str| name.chars().all(|it| it.is_alphanumeric() || it == '_');
        let is_end = first.strip_prefix('@').map_or_else(|| first.parse::<u64>().is_ok(), is_value);
        is_end && rest.starts_with('@')
    })
}

/// Gives the entry the spelling that a file needs for the same rolls.
pub(super) fn respell(entry: &mut LootEntry) {
    if entry.item.is_none() && entry.table.is_none() && resembled_name(&entry.name).is_some() {
        entry.item = Some(entry.name.as_str().into());
    }
    for count in entry.dice_mut() {
        if let Some(Ok(plain)) = plain_count(count).map(|it| it.parse::<DiceTemplate>()) {
            *count = plain.into();
        }
    }
}
