//! Exact sums. The Python package's tests compare them with `math.fsum` and with fractions.

use samedice_dist::math::{Sum, powi, sum};
use samedice_dist::{Draw, Seed};

const LEAST: f64 = 5e-324;

/// IEEE 754 defines the sum of two floats as the exact one, rounded once.
#[test]
fn two_terms_add_as_the_processor_adds_them() {
    let mut rng = Seed::new(1).rng();
    for _ in 0..50_000 {
        let bits = rng.next_u64() >> rng.pick(&[0, 0, 0, 9, 30]).unwrap();
        let nearby = bits ^ rng.next_u64() >> rng.int(5..=63_u32) ^ rng.next_u64() << 63;
        let [x, y] = [bits, nearby].map(f64::from_bits);
        let expected = if (x + y).is_nan() { f64::NAN } else { x + y + 0.0 };
        assert_eq!(sum([x, y]).to_bits(), expected.to_bits(), "{x:e} + {y:e}");
    }
}

#[test]
fn a_distant_term_breaks_a_tie() {
    let half = f64::EPSILON / 2.0;
    for sign in [1.0, -1.0] {
        let signed = |terms: [f64; 3]| sign * sum(terms.map(|term| sign * term));
        assert_eq!(signed([1.0, half, 0.0]), 1.0);
        assert_eq!(signed([1.0, half, LEAST]), 1f64.next_up());
        assert_eq!(signed([1f64.next_up(), half, -LEAST]), 1f64.next_up());
        assert_eq!(signed([f64::MAX, powi(2.0, 970), 0.0]), f64::INFINITY);
        assert_eq!(signed([f64::MAX, powi(2.0, 970), -LEAST]), f64::MAX);
    }
}

#[test]
fn zeros_infinities_and_overflow_on_the_way() {
    assert_eq!([sum([0.0; 0]), sum([-0.0]), sum([-1.0, 1.0])].map(f64::to_bits), [0; 3]);
    assert_eq!(sum([f64::MAX, f64::MAX, -f64::MAX]), f64::MAX);
    assert_eq!(sum([f64::MAX, f64::MAX, -f64::INFINITY]), -f64::INFINITY);
    for terms in [[f64::INFINITY, -f64::INFINITY], [-f64::NAN, 1.0]] {
        assert_eq!(sum(terms).to_bits(), 0x7ff8 << 48);
    }
}

#[test]
fn the_widest_term_can_be_added_without_end() {
    for exponent in 0..32 {
        let term = -powi(2.0, exponent).next_down();
        assert_eq!(sum(vec![term; 5000]), 5000.0 * term);
    }
}

#[test]
fn parts_merge_in_any_order_and_through_bytes() {
    let mut rng = Seed::new(2).rng();
    let mut terms = Vec::from_iter((0..3000).map(|_| f64::from_bits(rng.next_u64() & !(1 << 52))));
    terms.extend(terms.clone().iter().map(|term| -term).chain([-0.1]));
    for size in [1, 999, 1000, 7000] {
        rng.shuffle(&mut terms);
        let mut total = Sum::new();
        for (place, part) in terms.chunks(size).map(Sum::from_iter).enumerate() {
            let sent = Sum::from_bytes(&part.to_bytes()).unwrap();
            total.merge(if place % 2 == 0 { &part } else { &sent });
        }
        assert_eq!(total.value(), -0.1);
        assert_eq!(total.to_bytes(), Sum::from_iter([-0.1]).to_bytes());
    }
}

#[test]
fn a_sum_that_outgrows_its_digits_stays_infinite() {
    for term in [f64::MAX, f64::MIN] {
        let mut total = Sum::from_iter([term]);
        for _ in 0..200 {
            total.merge(&total.clone());
            assert_eq!(total.value(), term * 2.0);
        }
    }
}

#[test]
fn a_sum_that_is_not_finite_stays_so_when_it_is_sent() {
    for term in [f64::INFINITY, f64::NEG_INFINITY, f64::NAN] {
        let sent = Sum::from_bytes(&Sum::from_iter([1.0, term]).to_bytes()).unwrap();
        assert_eq!(sent.value().to_string(), term.to_string());
    }
}

#[test]
fn other_bytes_are_refused() {
    for bytes in [&[][..], &[0; Sum::BYTES + 1], &[4; Sum::BYTES]] {
        let error = Sum::from_bytes(bytes).unwrap_err();
        assert_eq!(error.to_string(), format!("bytes must be the {} bytes of a sum", Sum::BYTES));
    }
}
