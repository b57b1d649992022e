//! Reads the file of digests. The compiler runs this, so firmware holds neither the text nor its reader.

use core::num::NonZero;

use super::parts::NAMES;

/// Each part's digest, if the file has one. None of them is 0, which saves a word each.
pub(super) type Digests = [Option<NonZero<u64>>; NAMES.len()];

pub(super) const fn read(file: &str) -> Digests {
    let (mut digests, mut at) = ([None; NAMES.len()], 0);
    while at < NAMES.len() {
        digests[at] = look_up(file, NAMES[at]);
        at += 1;
    }
    digests
}

/// A line after the first is `name => 16 hex digits`.
pub(super) const fn look_up(file: &str, name: &str) -> Option<NonZero<u64>> {
    let mut rest = file.as_bytes();
    while let [byte, after_it @ ..] = rest {
        rest = after_it;
        if *byte == b'\n'
            && let Some([b' ', b'=', b'>', b' ', value @ ..]) = strip_prefix(rest, name.as_bytes())
            && let Some(hex) = value.first_chunk::<16>()
            && let Ok(hex) = str::from_utf8(hex)
            && let Ok(digest) = u64::from_str_radix(hex, 16)
        {
            return NonZero::new(digest);
        }
    }
    None
}

const fn strip_prefix<'a>(text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    match (text, prefix) {
        (_, []) => Some(text),
        ([a, text @ ..], [b, prefix @ ..]) if *a == *b => strip_prefix(text, prefix),
        _ => None,
    }
}
