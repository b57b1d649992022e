//! Rollback.

mod support;

use samedice_seed::Seed;
use samedice_streams::{StreamError, Streams};
use support::*;

#[test]
fn a_restore_replays_the_same_future() {
    fn property(before: Vec<Move>, after: Vec<Move>, reseed: bool) {
        let mut streams = played(&before);
        let mut reused = played(&after).checkpoint();
        streams.checkpoint_into(&mut reused);
        let mut copied = Streams::new(Seed::new(7)).checkpoint();
        copied.clone_from(&reused);
        let checkpoints = [streams.checkpoint(), reused.clone(), reused, copied];

        let future = play(&mut streams, &after);
        for checkpoint in checkpoints {
            if reseed {
                streams.reseed(Seed::new(7));
            }
            streams.restore(&checkpoint);
            assert_eq!(streams, played(&before));
            assert_eq!(play(&mut streams, &after), future);
        }
    }
    check(property as fn(_, _, _));
}

#[test]
fn a_stream_first_used_after_the_checkpoint_restarts_and_keeps_its_handle() {
    let mut streams = Streams::new(SEED);
    let checkpoint = streams.checkpoint();
    let late = streams.id("late");
    let first = streams[late].next_u64();
    streams.restore(&checkpoint);
    assert_eq!((streams[late].position(), streams[late].next_u64()), (0, first));
}

#[test]
fn a_foreign_checkpoint_is_refused() {
    let mut streams = played(&[(0, 1), (1, 1)]);
    for moves in [&[(1, 1)][..], &[(2, 1), (1, 1)], &[(1, 1), (0, 1)], &[(0, 1), (1, 1), (2, 1)]] {
        let foreign = played(moves).checkpoint();
        assert_eq!(streams.try_restore(&foreign), Err(StreamError::ForeignCheckpoint));
    }
    assert_eq!(streams, played(&[(0, 1), (1, 1)]));
}
