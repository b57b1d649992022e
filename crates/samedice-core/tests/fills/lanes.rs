//! Each operation of each back end is the scalar operation, on every lane.

use std::io::Write;

use samedice_core::__private::simd::{
    self, Backend, FillPath, Floats, Kernel, MAX_LANES_64, Mask, Vector,
};
use samedice_core::Generator;
use samedice_core::generators::SplitMix64;

type Words = [u64; MAX_LANES_64];

/// Runs every check on one pair of vectors.
struct Checks(Words, Words);

impl Kernel for Checks {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        self.all::<V>();
        self.all::<V::Paired>();
    }
}

impl Checks {
    #[inline(always)]
    fn all<V: Vector>(&self) {
        self.wide_integers::<V>();
        self.narrow_integers::<V>();
        self.floats::<V>();
        self.masks::<V>();
        self.moves::<V>();
    }

    fn vectors<V: Vector>(&self) -> (V, V) {
        (V::load(&self.0), V::load(&self.1))
    }

    #[track_caller]
    fn each_64<V: Vector>(&self, found: V, scalar: impl Fn(u64, u64) -> u64) {
        for lane in 0..V::LANES_64 {
            let (a, b) = (self.0[lane], self.1[lane]);
            assert_eq!(found.lanes_64()[lane], scalar(a, b), "of {a:#x} and {b:#x}");
        }
    }

    #[track_caller]
    fn each_32<V: Vector>(&self, found: V, scalar: impl Fn(u32, u32) -> u32) {
        let half = |a: u64, b: u64| u64::from(scalar(a as u32, b as u32));
        self.each_64(found, |a, b| half(a, b) | half(a >> 32, b >> 32) << 32);
    }

    /// Any NaN may stand for any other.
    #[track_caller]
    fn each_float<V: Vector>(&self, found: Floats<V>, scalar: impl Fn(f64, f64) -> f64) {
        for lane in 0..V::LANES_64 {
            let [x, y, found] =
                [self.0, self.1, found.0.lanes_64()].map(|words| f64::from_bits(words[lane]));
            let expected = scalar(x, y);
            let is_same =
                found.to_bits() == expected.to_bits() || found.is_nan() && expected.is_nan();
            assert!(is_same, "{found:e}, not {expected:e}, of {x:e} and {y:e}");
        }
    }

    #[track_caller]
    fn each_truth<V: Vector>(&self, mask: V::Mask, scalar: impl Fn(u64, u64) -> bool) {
        let (a, b) = self.vectors::<V>();
        self.each_64(V::select(mask, a, b), |a, b| if scalar(a, b) { a } else { b });
        let truths = (0..V::LANES_64).map(|lane| scalar(self.0[lane], self.1[lane]));
        let bits = truths.rev().fold(0, |bits, truth| bits << 1 | u32::from(truth));
        let all = bits.count_ones() as usize == V::LANES_64;
        assert_eq!((mask.bits(), mask.any(), mask.all()), (bits, bits != 0, all));
    }

    fn wide_integers<V: Vector>(&self) {
        let (a, b) = self.vectors::<V>();
        self.each_64(a.xor(b), |a, b| a ^ b);
        self.each_64(a.or(b), |a, b| a | b);
        self.each_64(a.and(b), |a, b| a & b);
        self.each_64(a.add_64(b), u64::wrapping_add);
        self.each_64(a.sub_64(b), u64::wrapping_sub);
        self.each_64(a.mul_64(b), u64::wrapping_mul);
        self.each_64(a.widening_mul(b), |a, b| u64::from(a as u32) * u64::from(b as u32));
        self.each_64(a.shl_64(13), |a, _| a << 13);
        self.each_64(a.shl_64(2).add_64(a), |a, _| a.wrapping_mul(5));
        self.each_64(a.shr_64(63), |a, _| a >> 63);
        self.each_64(a.rotl_64(45), |a, _| a.rotate_left(45));
        self.each_64(a.rotr_64(b.shr_64(58)), |a, b| a.rotate_right((b >> 58) as u32));
        self.each_64(a.shr_64(61).look_up(&self.1), |a, _| self.1[(a >> 61) as usize]);
    }

    fn narrow_integers<V: Vector>(&self) {
        let (a, b) = self.vectors::<V>();
        self.each_32(V::splat_32(7), |_, _| 7);
        self.each_32(a.add_32(b), u32::wrapping_add);
        self.each_32(a.sub_32(b), u32::wrapping_sub);
        self.each_32(a.mul_32(b), u32::wrapping_mul);
        self.each_32(a.shl_32(13), |a, _| a << 13);
        self.each_32(a.shr_32(31), |a, _| a >> 31);
        self.each_32(a.rotl_32(11), |a, _| a.rotate_left(11));
        self.each_32(a.rotr_32(b.shr_32(27)), |a, b| a.rotate_right(b >> 27));
        self.each_32(a.reverse_bits_32(), |a, _| a.reverse_bits());
        let count = b.shr_32(27).add_32(V::splat_32(1));
        self.each_32(a.shl_each_32(count), |a, b| a.unbounded_shl((b >> 27) + 1));
        // A run of ones is what a conversion to a float would round up.
        for bits in 0..32 {
            self.each_32(a.shr_32(bits).leading_zeros_32(), |a, _| (a >> bits).leading_zeros());
            let ones = V::splat_32(u32::MAX >> bits);
            self.each_32(ones.leading_zeros_32(), |_, _| bits.cast_unsigned());
        }
    }

    fn floats<V: Vector>(&self) {
        let (a, b) = self.vectors::<V>();
        let (x, y) = (Floats(a), Floats(b));
        self.each_float(x + y, |x, y| x + y);
        self.each_float(x - y, |x, y| x - y);
        self.each_float(x / y, |x, y| x / y);
        self.each_float(x * y + x, |x, y| x * y + x);
        self.each_float((1.5 - x) / 3.0, |x, _| (1.5 - x) / 3.0);
        self.each_float(-x, |x, _| -x);
        self.each_float(x.abs(), |x, _| x.abs());
        self.each_float(x.sqrt(), |x, _| x.sqrt());
        self.each_float(x.lesser(y), |x, y| if x < y { x } else { y });
        self.each_float(x.greater(y), |x, y| if x > y { x } else { y });
        self.each_float(x.floor(), |x, _| x.floor());
        self.each_float(Floats::select(x.lt(y), x, 2.0), |x, y| if x < y { x } else { 2.0 });

        self.each_64(Floats::from_i64(a).0, |a, _| (a.cast_signed() as f64).to_bits());
        let small = |a: u64| (a >> 12).cast_signed() - (1 << 51);
        let whole = Floats::from_small_i64(a.shr_64(12).sub_64(V::splat_64(1 << 51)));
        self.each_64(whole.0, |a, _| (small(a) as f64).to_bits());
        self.each_64(whole.to_small_i64(), |a, _| small(a).cast_unsigned());
        let rounded = |a: u64| (small(a) as f64 / 4.0).round_ties_even() as i64;
        self.each_64((whole / 4.0).to_small_i64(), |a, _| rounded(a).cast_unsigned());
    }

    fn masks<V: Vector>(&self) {
        let (a, b) = self.vectors::<V>();
        let (x, y, float) = (Floats(a), Floats(b), f64::from_bits);
        self.each_truth::<V>(a.eq_64(b), |a, b| a == b);
        self.each_truth::<V>(a.lt_u64(b), |a, b| a < b);
        self.each_truth::<V>(a.lt_i64(b), |a, b| a.cast_signed() < b.cast_signed());
        self.each_truth::<V>(x.eq(y), |a, b| float(a) == float(b));
        self.each_truth::<V>(x.lt(y), |a, b| float(a) < float(b));
        self.each_truth::<V>(x.le(y), |a, b| float(a) <= float(b));
        self.each_truth::<V>(x.gt(y), |a, b| float(a) > float(b));
        self.each_truth::<V>(x.ge(y), |a, b| float(a) >= float(b));
        self.each_truth::<V>(!a.lt_u64(b) & x.lt(y), |a, b| a >= b && float(a) < float(b));
        self.each_truth::<V>(a.lt_u64(b) | x.lt(y), |a, b| a < b || float(a) < float(b));
    }

    fn moves<V: Vector>(&self) {
        let (a, b) = self.vectors::<V>();
        let mut bytes = vec![0u8; V::BYTES];
        a.store(&mut bytes);
        assert_eq!(bytes, self.0.map(u64::to_le_bytes).as_flattened()[..V::BYTES]);
        self.each_64(V::load(&bytes), |a, _| a);
        self.each_64(V::load(&a.lanes_32()), |a, _| a);
        for piece in 0..V::PIECES {
            assert_eq!(a.piece(piece), bytes[16 * piece..][..16]);
        }

        self.each_64(V::from_fn_64(|lane| self.0[lane]), |a, _| a);
        self.each_64(V::from_pieces(|piece| self.0.as_chunks().0[piece]), |a, _| a);
        let both = [&self.0[..V::LANES_64], &self.1[..V::LANES_64]].concat();
        for (place, &word) in both.iter().enumerate() {
            assert_eq!(V::unzip_64([a, b])[place % 2].lanes_64()[place / 2], word);
        }

        let lesser = (0..V::LANES_64).filter(|&lane| self.0[lane] < self.1[lane]);
        for (place, lane) in lesser.enumerate() {
            assert_eq!(a.compress(a.lt_u64(b)).lanes_64()[place], self.0[lane]);
        }

        let [wide, narrow] = [V::interleave_64([a, b]), V::interleave_32([a, b])];
        for lane in 0..V::LANES_32 {
            let half = (self.0[lane / 2] >> (lane % 2 * 32)) as u32;
            assert_eq!(a.lanes_32()[lane], half);
            assert_eq!(
                a.widen_32()[lane / V::LANES_64].lanes_64()[lane % V::LANES_64],
                half.into()
            );
        }
        for (side, source) in [a, b].into_iter().enumerate() {
            for lane in 0..V::LANES_64 {
                assert_eq!(wide[lane % 2].lanes_64()[lane / 2 * 2 + side], source.lanes_64()[lane]);
            }
            for lane in 0..V::LANES_32 {
                let place = lane / 4 * 4 + lane % 2 * 2 + side;
                assert_eq!(narrow[lane % 4 / 2].lanes_32()[place], source.lanes_32()[lane]);
            }
            assert_eq!(V::deinterleave_32(narrow)[side].lanes_64(), source.lanes_64());
        }
    }
}

/// Half are floats at which something changes, of either sign, and half are any bits.
fn words(rng: &mut SplitMix64) -> Words {
    const WHOLE: f64 = (1u64 << 52) as f64;
    let edges =
        [0.0, 5e-324, 0.3, 0.5, 1.0, 2.5, 3.7, WHOLE - 0.5, WHOLE + 1.0, f64::INFINITY, f64::NAN];
    let mut words = Words::default();
    rng.fill_u64(&mut words);
    words.map(|word| {
        let edge = edges.get(rng.next_u32() as usize % (2 * edges.len()));
        edge.map_or(word, |edge| edge.to_bits() | word << 63)
    })
}

#[test]
fn on_every_back_end() {
    for backend in Backend::all() {
        // Straight to the handle, which the test harness does not capture.
        writeln!(std::io::stderr(), "checking each operation on {backend}").unwrap();
        let mut rng = SplitMix64::from_state([1]).unwrap();
        for _ in 0..3000 {
            backend.run(Checks(words(&mut rng), words(&mut rng)));
        }
    }
}

/// Gives the width that it ran at.
struct Choosy<const GAINS: bool>;

impl<const GAINS: bool> Kernel for Choosy<GAINS> {
    type Output = usize;
    const NO_GAIN_FROM: &'static [FillPath] =
        if GAINS { &[FillPath::Avx512] } else { FillPath::ALL };

    fn run<V: Vector>(self) -> usize {
        V::BYTES
    }
}

#[test]
fn a_kernel_passes_over_the_instruction_sets_that_it_names() {
    assert_eq!(simd::run_native(Choosy::<true>).ok(), simd::has_instruction_set().then_some(32));
    assert!(simd::run_native(Choosy::<false>).is_err());
    assert!(!simd::may_run_native(FillPath::ALL));
}

#[test]
fn the_back_ends_start_with_the_one_in_use() {
    let first = Backend::all().next().unwrap().to_string();
    match samedice_core::fill_path() {
        FillPath::Scalar => assert!(first.starts_with("portable")),
        path => assert_eq!(first, path.to_string()),
    }
}
