//! The two weighted tables. `fit` checks their chances.

mod support;

use samedice_dist::{AliasTable, Draw, StableTable, WeightError};
use samedice_seed::Seed;
use support::{assert_uniform, check, rng, scripted};

fn stable(weights: &[f64]) -> Result<StableTable<String>, WeightError> {
    StableTable::new(named(weights))
}

fn named(weights: &[f64]) -> Vec<(String, f64)> {
    weights.iter().enumerate().map(|(index, &weight)| (format!("item {index}"), weight)).collect()
}

#[test]
fn bad_weights_are_refused_and_the_entry_is_named() {
    for (weights, error) in [
        (&[f64::NAN, 1.0][..], WeightError::BadWeight { index: 0 }),
        (&[f64::INFINITY], WeightError::BadWeight { index: 0 }),
        (&[1.0, 2.0, 3.0, -6.0], WeightError::BadWeight { index: 3 }),
        (&[], WeightError::Empty),
        (&[0.0, -0.0], WeightError::AllZero),
    ] {
        assert_eq!(AliasTable::new(weights).unwrap_err(), error);
        assert_eq!(stable(weights).unwrap_err(), error);
    }
    let error = StableTable::new([("b", 1.0), ("a", 1.0), ("b", 2.0)]).unwrap_err();
    assert_eq!(error.to_string(), "the name at index 2 repeats an earlier one");
}

#[test]
fn the_largest_and_smallest_weights_split_evenly() {
    let mut rng = rng();
    for weight in [f64::MAX, 5e-324] {
        let (alias, stable) =
            (AliasTable::new(&[weight; 2]).unwrap(), stable(&[weight; 2]).unwrap());
        assert_uniform(2, || rng.draw(&alias));
        assert_uniform(2, || rng.draw(&stable));
    }
}

#[test]
fn a_zero_weight_is_never_chosen_even_at_the_edge_of_a_column() {
    fn property(weights: Vec<u8>) {
        let weights: Vec<f64> = weights.iter().map(|weight| f64::from(weight % 3)).collect();
        let (Ok(alias), Ok(stable)) = (AliasTable::new(&weights), stable(&weights)) else { return };
        let columns = weights.len() as u128;
        for edge in (0..columns).map(|column| (column << 64).div_ceil(columns) as u64) {
            for word in [edge, edge.wrapping_sub(1)] {
                assert_ne!(weights[scripted(&[word]).draw(&alias)], 0.0);
            }
        }
        for word in [0, u64::MAX] {
            let index: usize = scripted(&[word]).draw(&stable)["item ".len()..].parse().unwrap();
            assert_ne!(weights[index], 0.0);
        }
    }
    check(property as fn(_));
}

#[test]
fn order_does_not_matter_and_an_edit_moves_only_its_own_outcomes() {
    fn property(seed: u64) {
        let mut rng = Seed::new(seed).rng();
        let weights: Vec<f64> = (0..rng.int(2..12)).map(|_| rng.float(0.1..9.0)).collect();
        let before = stable(&weights).unwrap();

        let mut entries = named(&weights);
        rng.shuffle(&mut entries);
        assert_eq!(StableTable::new(entries.clone()).unwrap(), before);

        let (edited, _) = entries.pop().unwrap();
        // Leaving it out is a removal, and the same in reverse is an addition.
        let weight = *rng.pick(&[None, Some(0.0), Some(0.01), Some(5.0), Some(1e3)]).unwrap();
        entries.extend(weight.map(|weight| (edited.clone(), weight)));
        let after = StableTable::new(entries).unwrap();
        for _ in 0..20 {
            let (old, new) = (rng.clone().draw(&before), rng.draw(&after));
            assert!(old == new || old == edited || new == edited);
        }
    }
    check(property as fn(_));
}

#[test]
fn a_rare_new_item_changes_its_own_share_of_drops() {
    let mut weights: Vec<f64> = (1..=20).map(f64::from).collect();
    let before = stable(&weights).unwrap();
    weights.push(210.0 * 0.009 / 0.991);
    let after = stable(&weights).unwrap();
    let mut rng = rng();
    let changed =
        (0..200_000).filter(|_| before.draw_ref(&mut rng.clone()) != after.draw_ref(&mut rng));
    // 0.9%, give or take four standard deviations.
    assert!((1630..1970).contains(&changed.count()));
}
