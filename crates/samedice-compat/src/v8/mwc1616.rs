//! Two of Marsaglia's multiply-with-carry generators, side by side.

use crate::RestoreError;

/// V8's blog gives 30903 as the second, but the engine used this.
const MULTIPLIERS: [u32; 2] = [18030, 36969];

/// `Math.random` in Node.js 4 (V8 4.5). Earlier releases of V8 had other constants.
///
/// It starts only from a state, since what a seed leads to depends on the build of the host.
///
/// **Warning:** it has 32 bits a value, and their top half repeats within a billion draws.
/// `samedice::Draw::unit` has 53 good ones.
///
/// ```
/// use samedice_compat::v8::Mwc1616;
///
/// let mut math = Mwc1616::from_state([1, 1])?;
/// assert_eq!(math.random(), (18030.0 * 65536.0 + 36969.0) / 4294967296.0);
/// # Ok::<(), samedice_compat::RestoreError>(())
/// ```
///
/// Its serde form is its two words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mwc1616 {
    state: [u32; 2],
}

impl Mwc1616 {
    /// The generator with exactly these two words.
    ///
    /// # Errors
    /// If either half would give one value for ever: its word is zero, or another multiple of its
    /// modulus.
    pub fn from_state(state: [u32; 2]) -> Result<Self, RestoreError> {
        let is_stuck = |half: usize| state[half].is_multiple_of((MULTIPLIERS[half] << 16) - 1);
        if is_stuck(0) || is_stuck(1) { Err(RestoreError::Stuck) } else { Ok(Self { state }) }
    }

    /// The whole state. It draws nothing.
    #[must_use]
    pub fn state(&self) -> [u32; 2] {
        self.state
    }

    /// `Math.random()`: a float in [0, 1).
    #[inline]
    pub fn random(&mut self) -> f64 {
        for (word, multiplier) in self.state.iter_mut().zip(MULTIPLIERS) {
            *word = multiplier * (*word & 0xFFFF) + (*word >> 16);
        }
        let [high, low] = self.state;
        f64::from(high << 16 | low & 0xFFFF) / (1u64 << 32) as f64
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Mwc1616 {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Mwc1616 {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_state(<[u32; 2]>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
