//! What a registry costs, beside the bare work.

use std::hint::black_box;

use samedice::{DefaultRng, Draw, FixedStreams, Seed, Streams};
use samedice_bench::{Amount, Suite};

const STREAMS: usize = 200;

fn main() {
    let suite = &mut Suite::default();
    let mut streams = Streams::new(Seed::new(1));
    for system in 0..STREAMS {
        streams.stream(&format!("system {system}")).next_u64();
    }
    handles(suite, &streams);
    checkpoints(suite, &mut streams);
    checksum(suite);
}

fn handles(suite: &mut Suite, streams: &Streams) {
    let id = black_box(streams.find("system 7").expect("it was made"));
    let (bare, sides) = (Seed::new(1).rng(), black_box(20u32));
    suite.compare_draws(
        "next_u64 through a stream handle",
        (streams.clone(), move |streams| streams[id].next_u64()),
        "our bare generator",
        (bare.clone(), |rng| rng.next_u64()),
    );
    suite.compare_draws(
        "die roll through a stream handle",
        (streams.clone(), move |streams| streams[id].int(1..=sides)),
        "our bare generator",
        (bare, move |rng| rng.int(1..=sides)),
    );
}

fn checkpoints(suite: &mut Suite, streams: &mut Streams) {
    let states: Vec<DefaultRng> = streams.iter().map(|(_, it)| it.generator().clone()).collect();
    let mut copy = states.clone();
    let mut plain_copy = || black_box(&mut copy[..]).clone_from_slice(black_box(&states));
    let mut checkpoint = streams.checkpoint();
    suite.compare(
        &format!("save a checkpoint of {STREAMS} streams"),
        Amount::Items(1),
        || black_box(&*streams).checkpoint_into(black_box(&mut checkpoint)),
        "a plain copy",
        &mut plain_copy,
    );
    suite.compare(
        &format!("restore a checkpoint of {STREAMS} streams"),
        Amount::Items(1),
        || black_box(&mut *streams).restore(black_box(&checkpoint)),
        "a plain copy",
        &mut plain_copy,
    );
}

/// A fixed registry has no room to remember where its streams start, so it hashes every name.
fn checksum(suite: &mut Suite) {
    let names: [&str; 1000] = std::array::from_fn(|system| &*format!("system {system}").leak());
    let mut streams = Streams::new(Seed::new(1));
    for id in names.map(|name| streams.id(name)).into_iter().step_by(100) {
        streams[id].next_u64();
    }
    let mut fixed = FixedStreams::new(Seed::new(1), names);
    fixed.load(&streams.snapshot()).expect("the names are the same");
    assert_eq!(streams.checksum(), fixed.checksum());
    suite.compare(
        "checksum of 1,000 streams, of which 10 were used",
        Amount::Items(1),
        || black_box(&streams).checksum(),
        "hashing every name",
        || black_box(&fixed).checksum(),
    );
}
