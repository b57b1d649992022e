//! One game on any number of threads.

use std::env;
use std::process::Command;

use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder};

use crate::*;

/// Runs `play` once for each number of threads, and gives what it returned. Bevy has one pool for
/// a whole process, so this starts the calling test anew each time. There it gives `None`.
pub(crate) fn in_own_process<const N: usize>(
    test: &str,
    thread_counts: [usize; N],
    play: impl FnOnce() -> String,
) -> Option<[String; N]> {
    const THREADS: &str = "BEVY_SAMEDICE_TEST_THREADS";
    if let Ok(threads) = env::var(THREADS) {
        let threads = threads.parse().unwrap();
        let pool =
            ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(threads).build());
        assert_eq!(pool.thread_num(), threads);
        println!("<<{}>>", play());
        return None;
    }
    Some(thread_counts.map(|threads| {
        let mut again = Command::new(env::current_exe().unwrap());
        again.args([test, "--exact", "--nocapture"]).env(THREADS, threads.to_string());
        let output = again.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let printed = String::from_utf8(output.stdout).unwrap();
        printed.split_once("<<").unwrap().1.split_once(">>").unwrap().0.to_owned()
    }))
}

fn play(mut app: App) -> String {
    app.add_systems(Update, horde::systems());
    for _ in 0..40 {
        app.update();
    }
    let outcome = horde::outcome(&mut app);
    assert!(outcome.alive > 3000 && outcome.dead > 3000, "{outcome:?}");
    format!("{outcome:?}")
}

#[test]
fn any_number_of_threads_gives_one_checksum() {
    let test = "threads::any_number_of_threads_gives_one_checksum";
    let Some(outcomes) = in_own_process(test, [1, 2, 3, 8], || play(horde::app(SEED))) else {
        return;
    };
    // Here the entities have other IDs too.
    let mut app = horde::app(SEED);
    app.world_mut().spawn_batch([(); 100]);
    assert_eq!(outcomes, [&play(app); 4].map(String::clone));
    assert_ne!(outcomes[0], play(horde::app(Seed::new(43))));
}
