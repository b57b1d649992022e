use samedice_dist::{Permutation, Seed};

use crate::{are_even, is_even_over_seeds};

#[test]
fn every_number_comes_once_and_is_found_again() {
    for n in (0..600).chain([1023, 1024, 1025, 65_536, 65_537]) {
        let order = Permutation::new(Seed::new(n), n);
        let mut values: Vec<u64> = order.iter().collect();
        assert!(values.iter().map(|&value| order.position(value)).eq(0..n), "{n}");
        values.sort_unstable();
        assert!(values.into_iter().eq(0..n), "{n}");
        assert_eq!((order.len(), order.is_empty()), (n, n == 0));
    }
}

#[test]
fn the_ends_of_every_size_lead_back() {
    let sizes = (9..64).flat_map(|bits| [(1 << bits) - 1, 1 << bits, (1 << bits) + 1]);
    for n in sizes.chain([u64::MAX]) {
        let order = Permutation::new(Seed::new(n), n);
        for index in (0..50).chain(n - 50..n) {
            assert_eq!(order.position(order.get(index)), index, "{n}");
            assert_eq!(order.get(order.position(index)), index, "{n}");
        }
    }
}

#[test]
fn a_look_up_past_the_end_is_refused() {
    for n in [0, 5, 256, 300, u64::MAX] {
        let order = Permutation::new(Seed::new(1), n);
        assert_eq!(
            order.try_get(n).unwrap_err().to_string(),
            "index must be below the permutation's length"
        );
        assert_eq!(order.try_position(n).unwrap_err().parameter(), "value");
    }
}

/// The order's number among all of its length.
fn rank(values: &[u64]) -> usize {
    (0..values.len()).fold(0, |rank, place| {
        let smaller = values[place..].iter().filter(|&&later| later < values[place]).count();
        rank * (values.len() - place) + smaller
    })
}

#[test]
fn all_orders_of_a_few_items_are_equally_likely() {
    for n in 2..=8 {
        let orders: u64 = (1..=n).product();
        let rank_for = |seed| rank(&Permutation::new(seed, n).iter().collect::<Vec<_>>());
        assert!(is_even_over_seeds(2000 + 5 * orders, orders as usize, rank_for), "{n}");
    }
}

#[test]
fn the_first_five_of_many_come_in_any_order() {
    for n in [257, 5000, 1_000_000_000, u64::MAX] {
        let rank_for = |seed| rank(&Permutation::new(seed, n).iter().take(5).collect::<Vec<_>>());
        assert!(is_even_over_seeds(12_000, 120, rank_for), "{n}");
    }
}

#[test]
fn odd_and_even_orders_are_equally_likely() {
    fn parity(order: &Permutation) -> usize {
        let mut values: Vec<u64> = order.iter().collect();
        let mut swaps = 0;
        for place in 0..values.len() {
            while let home = values[place] as usize
                && home != place
            {
                values.swap(place, home);
                swaps += 1;
            }
        }
        swaps % 2
    }
    for n in [52, 256, 257, 272, 512, 1000, 1024] {
        assert!(is_even_over_seeds(500, 2, |seed| parity(&Permutation::new(seed, n))), "{n}");
    }
}

/// A network with too few rounds leaves the gap between two cells of a row or a column as it was.
#[test]
fn the_gap_between_two_items_is_even() {
    for (n, apart) in [(257, 1), (272, 1), (272, 16), (1024, 1), (1024, 32)] {
        let mut gaps = vec![0; n as usize - 1];
        for number in 0..1500 {
            let values: Vec<u64> =
                Permutation::new(Seed::new(number), n).iter().take(128).collect();
            for first in (0..64).filter(|first| first & apart == 0) {
                gaps[((values[first] + n - values[first + apart]) % n - 1) as usize] += 1;
            }
        }
        assert!(are_even(&gaps), "{n} items, {apart} apart");
    }
}

#[test]
fn an_item_lands_anywhere() {
    for n in [257, 300] {
        let last = |seed| Permutation::new(seed, n).get(n - 1) as usize;
        assert!(is_even_over_seeds(30_000, n as usize, last), "{n}");
    }
    // The control: a shuffle that lacks one place.
    assert!(!is_even_over_seeds(90_000, 301, |seed| Permutation::new(seed, 300).get(0) as usize));
}
