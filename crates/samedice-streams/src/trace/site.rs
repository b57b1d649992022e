//! A place in a program's source, and whether two builds mean the same one.

use alloc::borrow::Cow;
use core::fmt;

use crate::wording::Escaped;

const SEPARATORS: [char; 2] = ['/', '\\'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub(super) file: Cow<'static, str>,
    pub(super) line: u32,
    pub(super) system: Option<Cow<'static, str>>,
}

impl Site {
    pub(super) fn matches(&self, other: &Self) -> bool {
        self.is_same_line(other)
            && self.system.as_ref().zip(other.system.as_ref()).is_none_or(|(a, b)| a == b)
    }

    pub(super) fn is_same_line(&self, other: &Self) -> bool {
        self.line == other.line && is_same_file(&self.file, &other.file)
    }
}

/// Cargo names a file of the workspace by a relative path, which is the same on every machine, and
/// any other by an absolute one, of which only the end is.
fn is_same_file(a: &str, b: &str) -> bool {
    let is_absolute = |path: &str| path.starts_with(SEPARATORS) || path.contains(':');
    let depth = match (is_absolute(a) || is_absolute(b), depth_in_src(a), depth_in_src(b)) {
        (false, ..) => usize::MAX,
        (true, Some(a), Some(b)) => a.max(b),
        // This file's name is its folder's.
        (true, ..) if from_end(a).next() == Some("mod.rs") => 2,
        (true, ..) => 1,
    };
    from_end(a).zip(from_end(b)).take(depth).all(|(a, b)| a == b)
}

fn from_end(path: &str) -> impl Iterator<Item = &str> {
    path.rsplit(SEPARATORS)
}

/// How many names follow the last `src`.
fn depth_in_src(path: &str) -> Option<usize> {
    from_end(path).position(|name| name == "src").filter(|&depth| depth > 0)
}

/// With control characters escaped.
impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", Escaped(&self.file.replace('\\', "/")), self.line)?;
        self.system.iter().try_for_each(|system| write!(f, " in {}", Escaped(system)))
    }
}

#[cfg(test)]
mod tests {
    use super::is_same_file;

    #[test]
    fn files_are_told_apart_wherever_they_were_built() {
        for (a, b, is_same) in [
            ("src/ai/mod.rs", "src\\ai\\mod.rs", true),
            ("src/ai/mod.rs", "crates/game/src/ai/mod.rs", true),
            ("/home/a/game/src/ai/mod.rs", "C:\\build\\src\\ai\\mod.rs", true),
            ("/home/a/game/main.py", "C:\\build\\main.py", true),
            ("ai/mod.rs", "sound/mod.rs", false),
            ("src/ai/update.rs", "src/sound/update.rs", false),
            ("crates/ai/src/lib.rs", "crates/sound/src/lib.rs", false),
            ("/a/src/update.rs", "/b/src/sound/update.rs", false),
            ("/a/ai/mod.rs", "/b/sound/mod.rs", false),
            ("/a/ai.py", "/a/sound.py", false),
        ] {
            assert_eq!([is_same_file(a, b), is_same_file(b, a)], [is_same; 2], "{a}, {b}");
        }
    }
}
