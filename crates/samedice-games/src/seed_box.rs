//! A box in which a player may type a code, a number or any text.

use core::fmt;

use samedice_seed::SeedError;

use crate::seed_code::is_separator;
use crate::{Seed, SeedCode, SeedCodeError};

/// What a player typed for a new world, and how it was read. Show the player the reading.
///
/// ```
/// use samedice_games::{Seed, SeedBox};
///
/// assert_eq!(SeedBox::read("7k3qm x9d2m")?, SeedBox::Code("7K3QM-X9D2M".parse()?));
/// assert_eq!(SeedBox::read("1234567890")?.seed(), Seed::new(1234567890));
/// assert_eq!(SeedBox::read("misty isles")?.reading(), "text");
/// assert!(SeedBox::read("7K3QN-X9D2M").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SeedBox {
    /// A seed code, in any spelling.
    Code(SeedCode),
    /// A whole number that fits 64 bits.
    Number(Seed),
    /// `seed:` and 32 hex digits.
    Written(Seed),
    /// Anything else.
    Text(Seed),
}

impl SeedBox {
    /// Takes a code where the text has the look of one, and otherwise what [`Seed::from_input`] takes.
    ///
    /// # Errors
    /// For a mistyped code, a damaged written seed, or an empty box.
    pub fn read(typed: &str) -> Result<Self, SeedBoxError> {
        let typed = typed.trim();
        let seed = Seed::from_input(typed).map_err(SeedBoxError::Seed)?;
        if typed.parse::<Seed>().is_ok() {
            return Ok(Self::Written(seed));
        } else if Seed::from_strict_input(typed).is_ok() {
            return Ok(Self::Number(seed));
        }
        let look = Look::of(typed);
        match typed.parse() {
            // One text in 32 passes the check, but no code is printed with these letters.
            Ok(code)
                if look.has_printed_shape()
                    || look.is_mixed
                    || !typed.contains(['I', 'L', 'O', 'i', 'l', 'o']) =>
            {
                Ok(Self::Code(code))
            }
            Err(error) if look.is_mistyped_code() => Err(SeedBoxError::MistypedCode(error)),
            _ => Ok(Self::Text(seed)),
        }
    }

    /// The world's seed.
    #[must_use]
    pub fn seed(self) -> Seed {
        match self {
            Self::Code(code) => code.seed(),
            Self::Number(seed) | Self::Written(seed) | Self::Text(seed) => seed,
        }
    }

    /// `"code"`, `"number"`, `"written"` or `"text"`.
    #[must_use]
    pub const fn reading(self) -> &'static str {
        match self {
            Self::Code(_) => "code",
            Self::Number(_) => "number",
            Self::Written(_) => "written",
            Self::Text(_) => "text",
        }
    }
}

/// What tells a code from words.
struct Look {
    /// The lengths of one or two groups of ASCII letters and digits, if there is nothing else.
    groups: Option<[usize; 2]>,
    has_dash: bool,
    has_small_letter: bool,
    /// It changes between letters and digits at least twice, as `level 12345` does not.
    is_mixed: bool,
}

impl Look {
    fn of(typed: &str) -> Self {
        let groups = || typed.split(is_separator).filter(|group| !group.is_empty());
        let bytes = || groups().flat_map(str::bytes);
        let length = |place| groups().nth(place).map_or(0, str::len);
        let is_plain = length(2) == 0 && bytes().all(|it| it.is_ascii_alphanumeric());
        let changes =
            bytes().zip(bytes().skip(1)).filter(|(a, b)| a.is_ascii_digit() != b.is_ascii_digit());
        Self {
            groups: is_plain.then(|| [0, 1].map(length)),
            has_dash: typed.contains(|it: char| is_separator(it) && !it.is_whitespace()),
            has_small_letter: bytes().any(|it| it.is_ascii_lowercase()),
            is_mixed: changes.count() >= 2,
        }
    }

    fn has_printed_shape(&self) -> bool {
        self.groups == Some([5, 5]) && self.has_dash
    }

    fn is_mistyped_code(&self) -> bool {
        match self.groups {
            Some([5, 5] | [10, 0]) => {
                self.is_mixed || self.has_printed_shape() && !self.has_small_letter
            }
            Some([4 | 6, 5] | [5, 4 | 6]) => self.has_dash && self.is_mixed,
            _ => false,
        }
    }
}

/// Why a [`SeedBox`] gives no world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeedBoxError {
    /// The text has the look of a code, but is none.
    MistypedCode(SeedCodeError),
    /// The box is empty, or holds a damaged written seed.
    Seed(SeedError),
}

impl fmt::Display for SeedBoxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MistypedCode(error @ SeedCodeError::FailedCheck) => error.fmt(f),
            Self::MistypedCode(error) => write!(f, "the seed code is mistyped: {error}"),
            Self::Seed(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for SeedBoxError {}
