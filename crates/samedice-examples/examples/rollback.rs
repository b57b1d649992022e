//! A tiny game under the sync test of ggrs, and the hunt for a desync in it.
//!
//! ```text
//! cargo run --example rollback --features trace
//! ```
//!
//! The sync test rolls back on every frame, plays the frames again, and compares checksums. The
//! game passes. Then we plant a draw that depends on something outside the game's state, and let
//! the traces name its line.

use std::error::Error;

use ggrs::{Config, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};
use samedice::trace::{Comparison, Trace};
use samedice::{Checkpoint, Draw, Seed, Streams};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FRAMES: u32 = 200;

fn main() -> Result<()> {
    if sync_test(false)?.is_some() {
        return Err("the sound game lost its sync".into());
    }
    println!("The game stayed in sync for {FRAMES} frames, with a rollback on each.\n");

    let Desync { frame, played, replayed } = sync_test(true)?.ok_or("the bug did no harm")?;
    println!("With the planted bug, ggrs says that frame {frame} differs. The traces say why:\n");
    let Comparison::Parted(parting) = played.compare(&replayed) else {
        return Err("the traces agree".into());
    };
    println!("{parting}");

    let source: Vec<&str> = include_str!("rollback.rs").lines().map(str::trim).collect();
    let suspects = [parting.left, parting.right].into_iter().flatten().map(|entry| entry.line());
    let quoted: String =
        suspects.map(|line| format!("\n{line}: {}", source[line as usize - 1])).collect();
    println!("{quoted}");
    assert!(quoted.contains("// The stray draw."));
    Ok(())
}

struct Duel {
    frame: u32,
    health: [i32; 2],
    dice: Streams,
    /// A timer for a bird's call. It is not saved, so a rollback does not wind it back.
    updates: u32,
    has_bug: bool,
}

#[derive(Clone)]
struct SavedDuel {
    frame: u32,
    health: [i32; 2],
    dice: Checkpoint,
}

impl Duel {
    fn advance(&mut self, attacks: [bool; 2]) {
        self.dice.tracer().begin_tick(self.frame.into());
        self.updates += 1;
        if self.has_bug && self.updates.is_multiple_of(299) {
            let _pitch = self.dice.stream("combat").unit(); // The stray draw.
        }
        for (player, _) in attacks.iter().enumerate().filter(|(_, attacks)| **attacks) {
            self.health[1 - player] -= self.dice.stream("combat").int(1..=6);
        }
        if self.dice.stream("potions").chance(0.1) {
            self.health = self.health.map(|health| health + 10);
        }
        self.frame += 1;
    }

    fn checksum(&self) -> u128 {
        let [a, b] = self.health.map(|health| u128::from(health.cast_unsigned()));
        a << 96 | b << 64 | u128::from(self.dice.checksum())
    }

    fn handle(&mut self, request: GgrsRequest<Netcode>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let dice = self.dice.checkpoint();
                let saved = SavedDuel { frame: self.frame, health: self.health, dice };
                cell.save(frame, Some(saved), Some(self.checksum()));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                let saved = cell.data().expect("ggrs loads only what was saved");
                (self.frame, self.health) = (saved.frame, saved.health);
                self.dice.restore(&saved.dice);
            }
            GgrsRequest::AdvanceFrame { inputs } => self.advance([inputs[0].0, inputs[1].0]),
        }
    }
}

struct Netcode;

impl Config for Netcode {
    type Input = bool;
    type InputPredictor = PredictRepeatLast;
    type State = SavedDuel;
    type Address = ();
}

/// The traces from before and after the rollback that changed a frame's checksum.
struct Desync {
    frame: ggrs::Frame,
    played: Trace,
    replayed: Trace,
}

fn sync_test(has_bug: bool) -> Result<Option<Desync>> {
    let builder = SessionBuilder::<Netcode>::new().with_num_players(2)?.with_check_distance(3);
    let mut session = builder.start_synctest_session()?;
    let dice = Streams::new(Seed::new(42));
    let mut duel = Duel { frame: 0, health: [500; 2], dice, updates: 0, has_bug };
    duel.dice.tracer().start(10_000);

    let mut thumbs = Seed::from_text("the players").rng();
    let mut played = Trace::default();
    for _ in 0..FRAMES {
        for player in 0..2 {
            session.add_local_input(player, thumbs.chance(0.6))?;
        }
        match session.advance_frame() {
            Ok(requests) => {
                played.clone_from(duel.dice.tracer().trace());
                requests.into_iter().for_each(|request| duel.handle(request));
            }
            Err(GgrsError::MismatchedChecksum { mismatched_frames, .. }) => {
                let replayed = duel.dice.tracer().trace().clone();
                return Ok(Some(Desync { frame: mismatched_frames[0], played, replayed }));
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(None)
}

#[test]
fn the_game_stays_in_sync_and_the_stray_draw_is_traced_to_its_line() {
    main().unwrap();
}
