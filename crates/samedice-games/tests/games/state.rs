//! The types that remember: bags and pity.

use samedice_dist::DefaultRng;
use samedice_games::{Bag, Draw, Pity, PityError, Seed};

use crate::support::{assert_close, fits};

#[test]
fn a_bag_deals_a_shuffle_and_then_a_shuffle_of_its_discards() {
    let (mut rng, mut by_hand) = (Seed::new(1).rng(), Seed::new(1).rng());
    let (mut bag, mut order) = (Bag::new(0..20, &mut rng), Vec::from_iter(0..20));
    for _ in 0..3 {
        by_hand.shuffle(&mut order);
        assert!(order.iter().all(|item| bag.cycle(&mut rng) == Some(item)));
        assert_eq!(rng, by_hand);
    }
}

#[test]
fn cards_in_the_hand_stay_out_of_a_reshuffle() {
    let mut rng = Seed::new(1).rng();
    let mut deck = Bag::from_piles(['a', 'b', 'c', 'd'], []);
    assert_eq!([(); 3].map(|()| deck.draw(&mut rng).unwrap()), ['a', 'b', 'c']);
    deck.discard('a');
    deck.put_back('c');
    assert!(deck.pile().eq(&['c', 'd']));

    let mut order = ['c', 'd', 'a'];
    rng.clone().shuffle(&mut order);
    deck.reshuffle(&mut rng);
    assert!(std::iter::from_fn(|| deck.draw(&mut rng)).eq(order));
    assert_eq!(deck, Bag::default());
}

/// The chance that a hit takes one try, two, and so on.
fn waits(pity: &Pity) -> Vec<(u64, f64)> {
    let mut all_missed = 1.0;
    let wait = |misses| {
        let (before, chance) = (all_missed, pity.with_misses(misses).chance());
        all_missed *= 1.0 - chance;
        (before > 1e-20).then_some((misses + 1, before * chance))
    };
    (0..).map_while(wait).collect()
}

#[test]
fn the_long_run_rate_is_the_one_stated() {
    let rising = [1e-4, 0.0079, 0.008, 0.05, 0.25, 0.5, 0.67, 0.999, 1.0].map(Pity::new);
    let level = [(0.016, 90), (0.1, 10), (1.0 / 49.0, 49), (0.5, 1000), (1.0, 1), (1e-4, 20_000)];
    for pity in rising.into_iter().chain(level.map(|(rate, tries)| Pity::guaranteed(rate, tries))) {
        let pity = pity.unwrap();
        let mean: f64 = waits(&pity).iter().map(|&(tries, chance)| tries as f64 * chance).sum();
        assert_close(1.0 / mean, pity.rate(), pity);
    }
    assert_close(
        Pity::new(1e-9).unwrap().chance(),
        std::f64::consts::FRAC_PI_2 * 1e-18 / (1.0 + 2e-9 / 3.0),
        "least",
    );
}

#[test]
fn the_waits_between_hits_fit_their_odds() {
    for mut pity in [Pity::new(0.15).unwrap(), Pity::guaranteed(0.15, 10).unwrap()] {
        let (odds, mut rng) = (waits(&pity), Seed::new(1).rng());
        let wait = |_| (1..).find(|_| pity.roll(&mut rng)).unwrap();
        assert!(fits((0..30_000).map(wait), &odds));
    }
}

#[test]
fn the_ends_are_certain_and_still_take_one_word() {
    for (rate, hits) in [(0.0, false), (-0.0, false), (1.0, true)] {
        let mut pity = Pity::new(rate).unwrap().with_misses(u64::MAX);
        let (mut rng, mut by_hand) = (Seed::new(1).rng(), Seed::new(1).rng());
        assert_eq!(pity.roll(&mut rng), hits);
        by_hand.next_u64();
        assert_eq!(rng, by_hand);
    }
}

#[test]
fn a_rate_that_cannot_be_met_is_refused() {
    for rate in [f64::NAN, -0.1, 1e-10, 1.1, f64::INFINITY] {
        assert_eq!(Pity::new(rate), Err(PityError::BadRate));
        assert_eq!(Pity::guaranteed(rate, 10), Err(PityError::BadRate));
    }
    for (rate, tries) in [(0.09, 10), (0.0, 10), (1.0, 0)] {
        assert_eq!(Pity::guaranteed(rate, tries), Err(PityError::GuaranteeTooSoon));
    }
    assert!(serde_json::from_str::<Pity>(r#"{"rate": 2}"#).is_err());
    assert_eq!(toml::from_str("rate = 0.25").ok(), Pity::new(0.25).ok());
}

#[test]
fn a_save_at_any_turn_resumes_exactly() {
    type Game = (DefaultRng, Bag<u8>, Pity, Pity);
    let turn = |(rng, bag, crit, rare): &mut Game| {
        (bag.cycle(rng).copied(), crit.roll(rng), rare.roll(rng))
    };
    let mut rng = Seed::new(1).rng();
    let bag = Bag::new(0..7, &mut rng);
    let mut game = (rng, bag, Pity::new(0.3).unwrap(), Pity::guaranteed(0.2, 7).unwrap());
    for _ in 0..50 {
        let mut loaded: Game =
            serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        assert_eq!(turn(&mut loaded), turn(&mut game));
        assert_eq!(loaded, game);
    }
}
