//! On equal seeds, a slightly different parameter gives a slightly different draw.

use std::fmt::Debug;

use samedice_dist::*;

use crate::judge::Number;

/// Nudges the parameter from just below `value` to just above, which crosses any branch there.
#[track_caller]
fn assert_steady<D>(value: f64, make: impl Fn(f64) -> Result<D, ParameterError>)
where
    D: Distribution<Output: Number> + Debug,
{
    let pair = [value - 1e-4, value + 1e-4].map(|parameter| make(parameter).unwrap());
    let is_steady = |&index: &u64| {
        let [(a, after_a), (b, after_b)] = pair.each_ref().map(|ours| {
            let mut rng = Seed::new(1).index(index).rng();
            (rng.draw(ours).to_float(), rng)
        });
        (a - b).abs() <= 0.01 * (1.0 + a.abs()) && after_a == after_b
    };
    let steady = (0..1000).filter(is_steady).count();
    assert!(steady >= 990, "only {steady} of 1000 for {pair:?}");
}

#[test]
fn floats() {
    assert_steady(1.0, |scale| Cauchy::new(0.0, scale));
    assert_steady(1.0, |scale| Laplace::new(0.0, scale));
    assert_steady(1.0, |scale| Logistic::new(0.0, scale));
    assert_steady(1.0, |scale| Gumbel::new(0.0, scale));
    assert_steady(1.0, |shape| Pareto::new(1.0, shape));
    assert_steady(1.0, |shape| Frechet::new(0.0, 1.0, shape));
    assert_steady(1.0, Rayleigh::new);
    assert_steady(1.0, ChiSquared::new);
    assert_steady(1.0, StudentT::new);
    assert_steady(5.0, |degrees| FisherF::new(degrees, 5.0));
    assert_steady(1.0, |noncentrality| NoncentralChiSquared::new(4.0, noncentrality));
    assert_steady(1.0, |noncentrality| NoncentralF::new(0.5, 5.0, noncentrality));
    assert_steady(1.0, |mean| InverseGaussian::new(mean, 1.0));
    assert_steady(0.0, |beta| NormalInverseGaussian::new(1.0, beta));
    assert_steady(0.0, |shape| SkewNormal::new(0.0, 1.0, shape));
    assert_steady(0.0, |mode| Pert::new(-1.0, mode, 1.0));
    assert_steady(1e-4, |concentration| VonMises::new(0.0, concentration));
    assert_steady(2.0, |max| LogUniform::new(1.0, max));
    for [min, max] in [[-0.2, 0.2], [-2.0, 2.0], [0.0, f64::INFINITY], [-9.0, -5.0]] {
        assert_steady(0.0, |mean| TruncatedNormal::new(mean, 1.0, min, max));
    }
}

#[test]
fn counts() {
    assert_steady(0.5, |p| NegativeBinomial::new(5.0, p));
    assert_steady(1.0, |exponent| Zipf::new(1000, exponent));
    assert_steady(2.0, Zeta::new);
    assert_steady(0.5, LogSeries::new);
    // Half of the population is where the usual methods turn to counting the other half.
    let (all, share) = (1_000_000, |share: f64| (share * 1e6) as u64);
    for other in [20, 20_000, all - 20] {
        assert_steady(0.5, |marked| Hypergeometric::new(all, share(marked), other));
        assert_steady(0.5, |drawn| Hypergeometric::new(all, other, share(drawn)));
    }
}
