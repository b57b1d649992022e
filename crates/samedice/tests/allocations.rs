//! What the docs say about memory.

use allocation_counter::measure;
use samedice::{Draw, Seed, Streams};

fn registry() -> Streams {
    let mut streams = Streams::new(Seed::new(42));
    for system in 0..200 {
        streams.stream(&format!("system {system}")).unit();
    }
    streams
}

#[test]
fn a_warm_frame_of_rollback_allocates_nothing() {
    let mut streams = registry();
    let early = streams.checkpoint();
    let late = streams.id("made after the first checkpoint");
    let cold = measure(|| _ = std::hint::black_box(streams.checkpoint()));
    assert!(cold.count_total > 0);

    let (mut saved, mut copy) = (streams.checkpoint(), streams.checkpoint());
    let mut buffer = vec![0; 16 << 10];
    let warm = measure(|| {
        streams.checkpoint_into(&mut saved);
        copy.clone_from(&saved);
        streams[late].unit();
        streams.stream("system 7").unit();
        streams.restore(&copy);
        streams.restore(&early);
        std::hint::black_box(streams.checksum());
        streams.write_snapshot(&mut buffer).unwrap();
    });
    assert_eq!(warm.count_total, 0);
}

#[test]
fn a_full_trace_grows_no_further() {
    let mut streams = registry();
    streams.tracer().start(100);
    let mut play = |ticks: std::ops::Range<u64>| {
        for tick in ticks {
            streams.tracer().begin_tick(tick);
            streams.stream("system 7").unit();
        }
    };
    play(0..200);
    assert_eq!(measure(|| play(200..5000)).count_total, 0);
}

#[test]
fn distinct_indices_take_memory_by_their_count() {
    let peak = measure(|| _ = Seed::new(42).rng().distinct_indices(usize::MAX, 1000)).bytes_max;
    assert!((4000..100_000).contains(&peak), "{peak}");
}
