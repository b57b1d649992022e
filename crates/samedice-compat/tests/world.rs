//! The handles and snapshots of a tecs world.

#![cfg(feature = "alloc")]

use quickcheck::{Gen, QuickCheck};
use samedice_compat::tecs::{Random, Snapshot, World};

#[test]
fn a_handle_survives_loads_that_add_and_omit_streams() {
    let mut world = World::new();
    let loot = world.id("loot").unwrap();
    let saved = Random::new(5.0);
    assert!(world.load(&Snapshot::new(1.0, [("aaa", Random::default()), ("loot", saved.clone())])));
    assert_eq!(world[loot], saved);

    assert!(world.load(&Snapshot::new(2.0, [("aaa", saved)])));
    let mut fresh = World::new();
    fresh.seed(2.0);
    assert_eq!(&world[loot], fresh.stream("loot").unwrap());
}

#[test]
fn a_handle_from_another_world_is_refused() {
    let (mut first, mut second) = (World::new(), World::new());
    let id = first.id("costarring").unwrap();
    assert_eq!(second.get(id), None);
    second.id("liquid").unwrap();
    assert_eq!(second.get(id), None);
    assert_eq!(second.get_mut(id), None);
}

#[test]
fn an_inactive_world_says_that_it_ignored_a_snapshot() {
    let mut world = World::new();
    assert!(world.stream("").is_err());
    assert!(!world.load(&Snapshot::new(1.0, [("a", Random::default())])));
    assert_eq!(world, World::new());
}

#[test]
fn the_last_stream_of_a_name_counts() {
    let stream = |name, seed| (name, Random::new(seed));
    let snapshot = Snapshot::new(1.0, [stream("b", 1.0), stream("a", 2.0), stream("b", 3.0)]);
    assert_eq!(snapshot, Snapshot::new(1.0, [stream("a", 2.0), stream("b", 3.0)]));
}

#[test]
fn the_order_of_first_use_does_not_show_in_a_snapshot() {
    fn property(seed: f64, names: Vec<Vec<u8>>) -> bool {
        let after_drawing = |names: &mut dyn Iterator<Item = &Vec<u8>>| {
            let mut world = World::new();
            world.seed(seed);
            for name in names.filter(|name| !name.is_empty()) {
                world.stream(name).unwrap().next_float();
            }
            world
        };
        let saved = after_drawing(&mut names.iter()).save().unwrap();
        World::from_snapshot(&saved) == after_drawing(&mut names.iter().rev())
    }
    QuickCheck::new().rng(Gen::from_size_and_seed(8, 1)).quickcheck(property as fn(_, _) -> _);
}

#[test]
fn many_names_in_falling_order_load_over_other_names() {
    let world_of = |prefix: &str| {
        let mut world = World::new();
        for number in (0..100_000).rev() {
            world.id(format!("{prefix}{number:06}")).unwrap();
        }
        world
    };
    let mut world = world_of("b");
    assert!(world.load(&world_of("a").save().unwrap()));
    let saved = world.save().unwrap();
    assert_eq!(saved.streams().len(), 200_000);
    assert!(saved.streams().map(|(name, _)| name).is_sorted());
}
