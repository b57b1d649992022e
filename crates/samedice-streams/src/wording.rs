//! Pieces of the lines that snapshots and traces print.

use core::fmt;

/// "1 step" or "2 steps".
pub(crate) struct Steps(pub(crate) u64);

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, if self.0 == 1 { "step" } else { "steps" })
    }
}

/// A user's text, with backslashes and all that is invisible or could steer a terminal escaped.
pub(crate) struct Escaped<'a>(pub(crate) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `escape_debug` would put a backslash before a quote too.
        const QUOTES: [char; 2] = ['\'', '"'];
        self.0.split_inclusive(QUOTES).try_for_each(|piece| {
            let (text, quote) = piece.split_at(piece.trim_end_matches(QUOTES).len());
            write!(f, "{}{quote}", text.escape_debug())
        })
    }
}
