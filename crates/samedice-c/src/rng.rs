//! A generator as a plain struct.

use std::array;
use std::sync::atomic::{Ordering, compiler_fence};

use samedice::__private::for_each_generator;
use samedice::{Algorithm, AnyGenerator, AnyStream, DefaultRng, Generator, GeneratorKind, Stream};

use crate::error::{Error, Result};

/// A generator. It holds no pointer and needs no freeing, and a copy repeats its draws.
///
/// Its fields are the library's to write. To store it, use `samedice_rng_to_text`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Rng {
    /// The algorithm's state.
    state: [u64; 4],
    /// How many steps it has taken, modulo 2^64. It is for diagnosis, and affects no draw.
    pub(crate) position: u64,
    /// Which algorithm it is. Never 0, so a struct that was only zeroed is refused.
    generator: u64,
    /// Room for later releases.
    reserved: [u64; 2],
}

/// The number of `DefaultRng`. Each is 1 more than its place in `GeneratorKind::ALL`, which grows
/// only at the end.
const DEFAULT: u64 = 1;

impl From<DefaultRng> for Rng {
    #[inline]
    fn from(rng: DefaultRng) -> Self {
        Self { state: rng.state(), position: 0, generator: DEFAULT, reserved: [0; 2] }
    }
}

impl Rng {
    pub(crate) fn new(generator: &AnyGenerator, position: u64) -> Self {
        generator.with_bytes(|state| Self::from_parts(generator.kind(), state, position))
    }

    #[inline]
    pub(crate) fn of<G: Algorithm>(generator: &G, position: u64) -> Self {
        Self::from_parts(G::KIND, generator.to_bytes().as_ref(), position)
    }

    #[inline]
    fn from_parts(kind: GeneratorKind, bytes: &[u8], position: u64) -> Self {
        let place = GeneratorKind::ALL.iter().position(|&it| it == kind).expect("all are listed");
        Self { state: to_words(bytes), position, generator: place as u64 + 1, reserved: [0; 2] }
    }

    pub(crate) fn generator(&self) -> Result<AnyGenerator> {
        let kind = kind_of(self.generator)?;
        Ok(AnyGenerator::from_bytes(kind, &to_bytes(self.state)[..kind.state_bytes()])?)
    }
}

/// A generator where the caller keeps it, at any alignment.
#[repr(C, packed)]
pub(crate) struct UnalignedRng(Rng);

impl UnalignedRng {
    /// Draws from a copy, which takes this one's place only if the draw succeeds.
    #[inline]
    pub(crate) fn draw<T>(&mut self, draw: impl FnOnce(&mut Source<'_>) -> Result<T>) -> Result<T> {
        if self.0.generator != DEFAULT {
            return self.draw_from_other(draw);
        }
        let mut stream = Stream::from_state(self.state())?.with_position(self.0.position);
        let value = draw(&mut Source::Default(&mut stream))?;
        self.store(stream.state(), stream.position());
        Ok(value)
    }

    #[inline(never)]
    fn draw_from_other<T>(&mut self, draw: impl FnOnce(&mut Source<'_>) -> Result<T>) -> Result<T> {
        let (mut draw, mut value) = (Some(draw), None);
        self.as_stream(&mut |stream| {
            value = draw.take().map(|draw| draw(&mut Source::Other(stream))).transpose()?;
            Ok(())
        })?;
        Ok(value.expect("a generator of a listed kind was lent"))
    }

    /// As `draw`, for any kind of generator.
    pub(crate) fn as_stream(
        &mut self,
        change: &mut dyn FnMut(&mut dyn AnyStream) -> Result,
    ) -> Result {
        let kind = kind_of(self.0.generator)?;
        for_each_generator!(G => if kind == G::KIND {
            // `?` would make room for an error in the state, and copy that in slow pieces.
            let generator = G::from_bytes(&to_bytes(self.state())[..kind.state_bytes()]).ok();
            let Some(stream) = generator.and_then(|it| Stream::<G>::from_state(it.state()).ok()) else {
                return { self.0 }.generator().map(drop);
            };
            let mut stream = stream.with_position(self.0.position);
            change(&mut stream)?;
            self.store(to_words(stream.generator().to_bytes().as_ref()), stream.position());
        });
        Ok(())
    }

    #[inline]
    fn state(&self) -> [u64; 4] {
        array::from_fn(|index| singly(self.0.state[index]))
    }

    #[inline(always)]
    fn store(&mut self, state: [u64; 4], position: u64) {
        for (index, word) in state.into_iter().enumerate() {
            self.0.state[index] = singly(word);
        }
        self.0.position = singly(position);
    }
}

/// Keeps a copy of the state out of the vector registers. A wide load of words that were just stored
/// singly stalls the processor for longer than a draw takes.
#[inline]
fn singly(word: u64) -> u64 {
    compiler_fence(Ordering::SeqCst);
    word
}

#[inline]
fn kind_of(generator: u64) -> Result<GeneratorKind> {
    let place = usize::try_from(generator.wrapping_sub(1)).ok();
    let kind = place.and_then(|place| GeneratorKind::ALL.get(place).copied());
    kind.ok_or_else(|| Error::invalid("rng is not a generator; get one from samedice_seed_rng"))
}

#[inline]
fn to_bytes(state: [u64; 4]) -> [u8; 32] {
    bytemuck::cast(state.map(u64::to_le))
}

#[inline(always)]
fn to_words(bytes: &[u8]) -> [u64; 4] {
    let mut state = [0_u64; 4];
    bytemuck::bytes_of_mut(&mut state)[..bytes.len()].copy_from_slice(bytes);
    let [a, b, c, d] = state;
    [u64::from_le(a), u64::from_le(b), u64::from_le(c), u64::from_le(d)]
}

/// What samplers draw from. It is one type, so that each is compiled once, and yet the default
/// generator needs no indirect call.
pub(crate) enum Source<'a> {
    Default(&'a mut Stream),
    Other(&'a mut dyn AnyStream),
}

impl Generator for Source<'_> {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        match self {
            Self::Default(stream) => stream.next_u32(),
            Self::Other(stream) => stream.next_u32(),
        }
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        match self {
            Self::Default(stream) => stream.next_u64(),
            Self::Other(stream) => stream.next_u64(),
        }
    }

    fn fill_bytes(&mut self, out: &mut [u8]) {
        self.erased().fill_bytes(out);
    }

    fn fill_u32(&mut self, out: &mut [u32]) {
        self.erased().fill_u32(out);
    }

    fn fill_u64(&mut self, out: &mut [u64]) {
        self.erased().fill_u64(out);
    }

    #[cfg(target_pointer_width = "64")]
    fn __skip_u64(&mut self, words: usize) {
        self.erased().__skip_u64(words);
    }
}

impl Source<'_> {
    fn erased(&mut self) -> &mut dyn AnyStream {
        match self {
            Self::Default(stream) => *stream,
            Self::Other(stream) => *stream,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_fits_the_struct_and_the_default_is_the_first() {
        assert_eq!(GeneratorKind::ALL[DEFAULT as usize - 1], DefaultRng::KIND);
        for &kind in GeneratorKind::ALL {
            let generator = samedice::Seed::new(1).any_generator(kind);
            assert_eq!(Rng::new(&generator, 0).generator().unwrap(), generator);
        }
    }
}
