//! The loop that shares a buffer's words between a kernel and a sampler's own `draw`.

use core::slice;

use bytemuck::{Pod, Zeroable, cast_slice_mut};
use samedice_core::__private::simd::{self, FillPath, Kernel, MAX_LANES_32, Vector};
use samedice_core::Generator;

use super::{CHUNK, MIN_FAST_FILL};
use crate::Distribution;

/// Fewer values than this are left to the plain loop.
pub(super) const MIN_VALUES: usize = 96;

/// The words start at least this many values ahead, so that the vectors stored after the last value
/// never cover a word that is still needed.
pub(super) const GAP: usize = MAX_LANES_32;

/// A kernel that keeps stopping at once is passed over for up to this many values at a time.
const LONGEST_PAUSE: usize = 64;

/// Where values take several words, the last places of a buffer hold too few for the lanes to run
/// long. So fewer than this many values are made on the stack, from up to this many words at a time.
const ON_STACK: usize = 1024;

/// What a generator is asked for.
pub(crate) trait Word: Pod + Into<u64> {
    fn fill<G: Generator + ?Sized>(rng: &mut G, out: &mut [Self]);
}

impl Word for u32 {
    #[inline]
    fn fill<G: Generator + ?Sized>(rng: &mut G, out: &mut [Self]) {
        rng.fill_u32(out);
    }
}

impl Word for u64 {
    #[inline]
    fn fill<G: Generator + ?Sized>(rng: &mut G, out: &mut [Self]) {
        rng.fill_u64(out);
    }
}

/// Where the next value's first word is, and where that value goes. Both count words.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub(crate) read: usize,
    pub(crate) written: usize,
}

/// Turns words into values, for as long as lanes can.
pub(crate) trait Pass {
    type Word: Word;

    /// See [`Kernel::NO_GAIN_FROM`].
    const NO_GAIN_FROM: &'static [FillPath] = &[];

    /// No value takes fewer words than this.
    const LEAST_WORDS: usize = 1;

    fn convert<V: Vector>(&self, slots: &mut [Self::Word], from: Cursor) -> Cursor;
}

/// It does not name the generator, so it is compiled once for all of them.
struct Run<'a, P: Pass> {
    pass: &'a P,
    slots: &'a mut [P::Word],
    from: Cursor,
}

impl<P: Pass> Kernel for Run<'_, P> {
    type Output = Cursor;
    const NO_GAIN_FROM: &'static [FillPath] = P::NO_GAIN_FROM;

    #[inline(always)]
    fn run<V: Vector>(self) -> Cursor {
        self.pass.convert::<V>(self.slots, self.from)
    }
}

/// A value must be at least as large as a word, and draw words of that one size.
///
/// It draws ahead no more words than the empty places are sure to take.
#[inline(never)]
pub(crate) fn fill<P: Pass, D: Distribution<Output: Pod>, G: Generator + ?Sized>(
    pass: &P,
    distribution: &D,
    rng: &mut G,
    mut out: &mut [D::Output],
) {
    if const { !simd::may_run_native(P::NO_GAIN_FROM) } {
        return out.fill_with(|| distribution.draw(rng));
    }
    let span = size_of::<D::Output>() / size_of::<P::Word>();
    let mut stack = None;
    while !out.is_empty() {
        let places = out.len().min(CHUNK + GAP);
        let is_cramped = P::LEAST_WORDS > 1 && (GAP..ON_STACK).contains(&places);
        let (slots, words): (&mut [P::Word], _) = if is_cramped {
            let words = (P::LEAST_WORDS * places).min(ON_STACK);
            let stack = stack.get_or_insert_with(|| [P::Word::zeroed(); GAP + ON_STACK]);
            (&mut stack[..GAP + words], words)
        } else {
            let words = match places.saturating_sub(GAP) {
                _ if places < MIN_VALUES / 2 => 0,
                // More fills must follow anyway, and a power of two is one of the default generator's blocks.
                most if P::LEAST_WORDS > 1 && most > MIN_FAST_FILL => 1 << most.ilog2(),
                most => most,
            };
            (cast_slice_mut(&mut out[..places]), words)
        };
        let mut at = Cursor { read: slots.len() - words, written: 0 };
        P::Word::fill(rng, &mut slots[at.read..]);

        // A vector that straddles two lines of the cache is slower to store, which only the cheap
        // samplers feel.
        let line = if P::LEAST_WORDS > 1 { 1 } else { 64 };
        let to_line = slots.as_ptr().addr().wrapping_neg() % line / size_of::<D::Output>();
        let mut pause = if words == 0 { places } else { to_line };
        loop {
            for _ in 0..pause.min(places - at.written / span) {
                let mut replay = Replay { unread: slots[at.read..].iter(), rng };
                let value = [distribution.draw(&mut replay)];
                at.read = slots.len() - replay.unread.len();
                slots[at.written..][..span].copy_from_slice(bytemuck::cast_slice(&value));
                at.written += span;
            }
            if at.read == slots.len() {
                break;
            }
            let next = simd::run_native(Run { pass, slots, from: at }).unwrap_or(at);
            pause = if next.read == at.read { (2 * pause).clamp(1, LONGEST_PAUSE) } else { 1 };
            at = next;
        }
        if is_cramped && let Some(stack) = &stack {
            cast_slice_mut(out)[..at.written].copy_from_slice(&stack[..at.written]);
        }
        out = &mut out[at.written / span..];
    }
}

/// Gives the words that were drawn ahead, and then new ones.
pub(crate) struct Replay<'a, W, G: ?Sized> {
    pub(crate) unread: slice::Iter<'a, W>,
    pub(crate) rng: &'a mut G,
}

impl<W: Word, G: Generator + ?Sized> Generator for Replay<'_, W, G> {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        assert!(size_of::<W>() == 4, "a sampler in lanes draws words of one size");
        self.unread.next().map_or_else(|| self.rng.next_u32(), |&word| word.into() as u32)
    }

    #[inline]
    fn next_u64(&mut self) -> u64 {
        assert!(size_of::<W>() == 8, "a sampler in lanes draws words of one size");
        self.unread.next().map_or_else(|| self.rng.next_u64(), |&word| word.into())
    }

    fn fill_bytes(&mut self, _: &mut [u8]) {
        unreachable!("samplers draw whole words");
    }
}
