//! Weights that change, and choice without replacement.

use samedice_dist::*;

use crate::support::{check, rng, scripted};

/// Weights of very different sizes, many of them 0.
fn weights(exponents: &[i8]) -> Vec<f64> {
    let weight =
        |&exponent: &i8| if exponent % 3 == 0 { 0.0 } else { 1.7f64.powi(exponent.into()) };
    exponents.iter().map(weight).collect()
}

#[test]
fn a_tree_depends_on_its_present_weights_alone() {
    fn property(first: Vec<i8>, second: Vec<i8>) {
        let (mut tree, mut list) = (WeightTree::new(&[]).unwrap(), weights(&first));
        list.iter().for_each(|&weight| _ = tree.push(weight).unwrap());
        for (index, weight) in (0..list.len()).rev().zip(weights(&second)) {
            tree.set(index, weight).unwrap();
            list[index] = weight;
        }
        assert_eq!(tree, WeightTree::new(&list).unwrap());
        assert!(tree.weights().eq(list));
    }
    check(property as fn(_, _));
}

#[test]
fn takes_give_each_possible_index_once_and_weighted_distinct_gives_the_same() {
    fn property(exponents: Vec<i8>, words: Vec<u64>, count: u8) {
        let list = weights(&exponents);
        let (mut tree, mut mock) = (WeightTree::new(&list).unwrap(), scripted(&words));
        let mut taken = Vec::from_iter(std::iter::from_fn(|| tree.take(&mut mock)));
        let count = taken.len().min(count.into());
        match WeightedDistinct::new(&list, count as u64) {
            Ok(distinct) => assert_eq!(scripted(&words).draw(&distinct), taken[..count]),
            Err(_) => assert_eq!(count, 0),
        }
        taken.sort_unstable();
        assert!(taken.into_iter().eq((0..list.len()).filter(|&index| list[index] > 0.0)));
        assert_eq!(tree.total(), 0.0);
    }
    check(property as fn(_, _, _));
}

#[test]
fn a_few_of_very_many_are_the_same_takes() {
    let mut rng = rng();
    // The last tree is large enough to have its paths fetched ahead.
    for (length, count) in (1..140).map(|count| (5000, count)).chain([(40_000, 2003)]) {
        let list = weights(&Vec::from_iter((0..length).map(|_| rng.int(i8::MIN..=i8::MAX))));
        let (mut tree, mut same) = (WeightTree::new(&list).unwrap(), rng.clone());
        let taken = Vec::from_iter((0..count).map(|_| tree.take(&mut same).unwrap()));
        assert_eq!(rng.draw(&WeightedDistinct::new(&list, count).unwrap()), taken);
        assert_eq!(rng, same);
    }
}

#[test]
fn a_refused_change_leaves_the_tree_as_it_was() {
    let mut tree = WeightTree::new(&[1.0, 2.0, 3.0]).unwrap();
    assert_eq!(tree.set(3, 1.0), Err(WeightError::NoSuchIndex { index: 3 }));
    assert_eq!(tree.set(1, f64::NAN), Err(WeightError::BadWeight { index: 1 }));
    assert_eq!(tree.push(2e250), Err(WeightError::TooHeavy { index: 3 }));
    assert_eq!(tree, WeightTree::new(&[1.0, 2.0, 3.0]).unwrap());
    assert_eq!((tree.get(2), tree.get(3), tree.total()), (Some(3.0), None, 6.0));
    assert_eq!(rng().draw(&WeightTree::new(&[]).unwrap()), None);
}
