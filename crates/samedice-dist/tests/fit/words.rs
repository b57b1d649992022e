//! What chosen words give, and how many words a rejection sampler takes.

use std::fmt::Debug;

use samedice_dist::__private::Script;
use samedice_dist::*;

fn on_zero_words(ours: Result<impl Distribution<Output = f64>, ParameterError>) -> f64 {
    Script::repeating(&[0]).draw(&ours.unwrap())
}

/// A zero word is a normal or an exponential draw of exactly 0.
#[test]
fn a_zero_word_gives_an_ordinary_value() {
    assert_eq!(on_zero_words(Pareto::new(2.0, 0.1)), 2.0);
    assert_eq!(on_zero_words(InverseGaussian::new(1e8, 2.25)), 1e8);
    assert_eq!(on_zero_words(StudentT::new(0.2)), 0.0);
    assert!((41.0..42.0).contains(&on_zero_words(Gumbel::new(0.0, 1.0))));
    assert!((1e280..1e281).contains(&on_zero_words(Frechet::new(0.0, 1e100, 0.1))));
}

/// The limits of the heavy tails rest on the longest wait: 9.14, where the ziggurat ends, + 53 ln 2.
#[test]
fn the_longest_wait_gives_a_finite_value() {
    let (exponential, mut rng) = (Exponential::new(1.0).unwrap(), Seed::new(1).rng());
    let longest = std::iter::repeat_with(|| [rng.next_u64() | 1023, 0, 0])
        .take(10_000)
        .find(|words| Script::repeating(words).draw(&exponential) > 45.8)
        .unwrap();
    let pareto = Script::repeating(&longest).draw(&Pareto::new(1e100, 0.1).unwrap());
    assert!((1e299..f64::MAX).contains(&pareto));

    // `large` is a normal draw near 4. The divisor has a body at its mode, and the longest wait.
    let (large, half) = (u64::MAX >> 11 << 10, 1 << 63);
    let least_divisor = [&[0, half][..], &longest].concat();
    let words = [&[large][..], &least_divisor].concat();
    let t = Script::repeating(&words).draw(&StudentT::new(0.2).unwrap());
    assert!((1e99..f64::MAX).contains(&t), "{t}");
    let words = [&[large, u64::MAX][..], &least_divisor].concat();
    let f = Script::repeating(&words).draw(&FisherF::new(5.0, 0.2).unwrap());
    assert!((1e198..f64::MAX).contains(&f), "{f}");
}

/// The ziggurats' extra words are counted too, which only lowers the share.
#[track_caller]
fn assert_keeps(
    share: f64,
    words_an_attempt: f64,
    ours: Result<impl Distribution + Debug, ParameterError>,
) {
    const DRAWS: usize = 20_000;
    let (ours, mut counter) = (ours.unwrap(), Script::then_random(&[]));
    counter.draw_iter(&ours).take(DRAWS).for_each(drop);
    let attempts = counter.to_string().parse::<f64>().unwrap() / words_an_attempt;
    assert!(DRAWS as f64 / attempts > share - 0.01, "{attempts} attempts for {ours:?}");
}

/// The bound of 256 attempts is safe only if each sampler keeps half of them or more.
#[test]
fn rejection_samplers_keep_the_shares_that_their_docs_give() {
    for concentration in [0.399, 0.4, 5.0, 1e100] {
        assert_keeps(0.63, 2.0, VonMises::new(0.0, concentration));
    }
    for exponent in [1.0001, 1.5, 3.0] {
        assert_keeps(0.69, 3.0, Zeta::new(exponent));
        assert_keeps(0.69, 3.0, Zipf::new(1 << 49, exponent));
    }
    assert_keeps(0.8, 2.0, Hypergeometric::new(112, 56, 56));
    assert_keeps(0.51, 1.0, TruncatedNormal::new(0.0, 1.0, -0.41, 2.1));
    // Each hat is at its worst beside a change of hat.
    let flat = [[-0.41, 2.08], [-0.4, 1.42], [0.0, 1.49], [1.0, 1.92], [100.0, 100.0149]];
    let exponential = [[-0.4, 1.44], [0.0, 1.51], [1.0, 1.93], [100.0, 100.015]];
    for [min, max] in flat.into_iter().chain(exponential) {
        assert_keeps(0.51, 2.0, TruncatedNormal::new(0.0, 1.0, min, max));
    }
}
