//! A generator, and its parked form in the registers.

#[cfg(feature = "full")]
use samedice::{Algorithm, AnyGenerator, AnyStream, DefaultRng, GeneratorKind};
use samedice::{Generator, Stream};

use crate::crossing::Registers;

/// One type for every generator, so that each sampler is compiled once. Each counts its steps, in
/// case it is a named stream.
#[derive(Clone)]
pub(crate) enum Source {
    /// The default generator, whose kind is 0.
    Default(Stream),
    /// Its kind is 1 more than its place in [`GeneratorKind::ALL`]. The number is its position.
    #[cfg(feature = "full")]
    Any(AnyGenerator, u64),
}

/// `$steps` is how many the call takes, on a generator with steps of `$step_bytes`.
macro_rules! with_inner {
    ($source:expr, $rng:ident => $body:expr, $step_bytes:pat => $steps:expr) => {
        match $source {
            Source::Default($rng) => $body,
            // It is taken apart in the call, or each field's address would cost a loop a register.
            #[cfg(feature = "full")]
            source => out_of_line(move || {
                let Source::Any($rng, position) = source else { unreachable!() };
                let $step_bytes = $rng.kind().step_bytes();
                *position = position.wrapping_add($steps as u64);
                $body
            }),
        }
    };
}

/// Keeps the default generator's path short.
#[cfg(feature = "full")]
#[cold]
#[inline(never)]
pub(crate) fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Source {
    /// Changes places with the generator that is parked in the registers.
    pub(crate) fn swap(&mut self, registers: &mut Registers) {
        #[cfg(feature = "full")]
        if registers.0[5] != 0 || matches!(self, Self::Any(..)) {
            return out_of_line(|| (*self, *registers) = (Self::unpark(registers), self.park()));
        }
        // To move a whole `Source` would be a slow `memory.copy`.
        let leaver = self.by_default(|stream| park_default(stream));
        (*self, *registers) = (Self::Default(unpark_default(registers)), leaver);
    }

    #[cfg(feature = "full")]
    fn unpark(registers: &Registers) -> Self {
        if registers.0[5] == 0 {
            return Self::Default(unpark_default(registers));
        }
        let (generator, position) = Self::parts(registers);
        Self::Any(generator, position)
    }

    /// A stream of a registry, as it is parked.
    #[cfg(feature = "full")]
    pub(crate) fn park_stream(stream: &dyn AnyStream) -> Registers {
        let generator = stream.to_generator();
        let is_default = generator.kind() == DefaultRng::KIND;
        let mut registers = Self::Any(generator, stream.position()).park();
        if is_default {
            registers.0[5] = 0;
        }
        registers
    }

    /// The generator that is parked in the registers, and its position.
    #[cfg(feature = "full")]
    pub(crate) fn parts(Registers(words): &Registers) -> (AnyGenerator, u64) {
        let place = (words[5] as usize).checked_sub(1);
        let kind = place.map_or(DefaultRng::KIND, |place| GeneratorKind::ALL[place]);
        let state = &bytemuck::bytes_of(words)[..kind.state_bytes()];
        (AnyGenerator::from_bytes(kind, state).expect("it was parked"), words[4])
    }

    #[inline]
    pub(crate) fn park(&self) -> Registers {
        match self {
            Self::Default(stream) => park_default(stream),
            #[cfg(feature = "full")]
            Self::Any(rng, position) => {
                let place = GeneratorKind::ALL.iter().position(|&kind| kind == rng.kind());
                let mut words = [0, 0, 0, 0, *position, place.expect("all are listed") as u64 + 1];
                let bytes = bytemuck::bytes_of_mut(&mut words);
                rng.with_bytes(|state| bytes[..state.len()].copy_from_slice(state));
                Registers(words)
            }
        }
    }

    /// The default generator. It traps on any other.
    #[inline(always)]
    pub(crate) fn as_default(&mut self) -> &mut Stream {
        match self {
            Self::Default(stream) => stream,
            #[cfg(feature = "full")]
            Self::Any(..) => core::arch::wasm32::unreachable(),
        }
    }

    /// Works on a copy of the default generator, where the step is inlined even in the small module.
    #[inline(always)]
    pub(crate) fn by_default<T>(&mut self, draw: impl FnOnce(&mut Stream) -> T) -> T {
        let stream = self.as_default();
        let mut copy = stream.clone();
        let value = draw(&mut copy);
        *stream = copy;
        value
    }

    pub(crate) fn advance(&mut self, steps: u128) {
        with_inner!(self, rng => rng.advance(steps), _ => steps);
    }
}

#[inline(always)]
fn unpark_default(&Registers([a, b, c, d, position, _]): &Registers) -> Stream {
    Stream::from_state([a, b, c, d]).expect("it was parked").with_position(position)
}

#[inline(always)]
fn park_default(stream: &Stream) -> Registers {
    let [a, b, c, d] = stream.state();
    Registers([a, b, c, d, stream.position(), 0])
}

impl Generator for Source {
    #[inline(always)]
    fn next_u32(&mut self) -> u32 {
        with_inner!(self, rng => rng.next_u32(), _ => 1)
    }

    #[inline(always)]
    fn next_u64(&mut self) -> u64 {
        with_inner!(self, rng => rng.next_u64(), bytes => 8 / bytes)
    }

    fn fill_bytes(&mut self, out: &mut [u8]) {
        with_inner!(self, rng => rng.fill_bytes(out), bytes => out.len().div_ceil(bytes));
    }

    fn fill_u32(&mut self, out: &mut [u32]) {
        with_inner!(self, rng => rng.fill_u32(out), _ => out.len());
    }

    fn fill_u64(&mut self, out: &mut [u64]) {
        with_inner!(self, rng => rng.fill_u64(out), bytes => out.len() * (8 / bytes));
    }
}
