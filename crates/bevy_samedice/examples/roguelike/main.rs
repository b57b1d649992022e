//! A headless roguelike, played before and after a patch to its loot file. Every fight and every
//! chest stays as it was, and the new item takes the place of a few drops.
//!
//! `cargo run --example roguelike -- misty isles`

use bevy::prelude::*;
use bevy_samedice::prelude::*;
use bevy_samedice::samedice::games::{Loot, LootDrop};

const LAUNCH: &str = include_str!("launch.ron");
const PATCHED: &str = include_str!("patched.ron");
const TURNS: usize = 60;

struct Sword;
struct Chests;

impl StreamName for Sword {
    const NAME: &str = "sword";
}

impl StreamName for Chests {
    const NAME: &str = "chests";
}

/// The loot file, and the version of it under which this world began.
#[derive(Resource)]
struct Rules {
    loot: Loot,
    version: u32,
}

impl Rules {
    fn roll(&self, table: &str, rng: &mut impl Generator) -> Result<String> {
        let drops = rng.draw(&self.loot.table(table)?.at_version(self.version));
        let words = |drop: &LootDrop| format!("{} x{}", drop.item, drop.count);
        Ok(format!("[{}]", Vec::from_iter(drops.iter().map(words)).join(", ")))
    }
}

#[derive(Resource, Default)]
struct Run {
    floor: u64,
    goblins_born: u64,
    wounds: u32,
    story: Vec<String>,
}

#[derive(Component)]
struct Health(i32);

fn floor_is_clear(goblins: Query<&Health>) -> bool {
    goblins.is_empty()
}

fn descend(mut commands: Commands, streams: Res<WorldStreams>, mut run: ResMut<Run>) {
    run.floor += 1;
    for _ in 0..streams.seed().fork("floors").index(run.floor).rng().int(2..=4) {
        let mut rng = streams.entity_rng("goblins", run.goblins_born);
        commands.spawn((Health(rng.int(6..=14)), rng));
        run.goblins_born += 1;
    }
}

fn open_chest(mut rng: StreamRng<Chests>, rules: Res<Rules>, mut run: ResMut<Run>) -> Result {
    let line = format!("floor {}: a chest of {}", run.floor, rules.roll("chest", &mut *rng)?);
    run.story.push(line);
    Ok(())
}

fn strike(mut rng: StreamRng<Sword>, mut goblins: Query<(&mut Health, &EntityRng)>) {
    if let Some((mut health, _)) = goblins.iter_mut().min_by_key(|(_, own)| own.number()) {
        health.0 -= rng.int(1..=8);
    }
}

fn bite(mut goblins: Query<&mut EntityRng>, mut run: ResMut<Run>) {
    for mut rng in &mut goblins {
        run.wounds += rng.int(0..=2);
    }
}

fn bury(
    mut commands: Commands,
    mut goblins: Query<(Entity, &Health, &mut EntityRng)>,
    rules: Res<Rules>,
    mut run: ResMut<Run>,
) -> Result {
    let by_number = goblins.iter_mut().sort_by_key::<&EntityRng, _>(|rng| rng.number());
    for (goblin, _, mut rng) in by_number.filter(|(_, health, _)| health.0 <= 0) {
        let (drops, wounds) = (rules.roll("goblin", &mut *rng)?, run.wounds);
        run.story.push(format!("  goblin {} falls at {wounds} wounds: {drops}", rng.number()));
        commands.entity(goblin).despawn();
    }
    Ok(())
}

fn play(seed: Seed, loot_file: &str, version: u32) -> Result<Vec<String>> {
    let mut app = App::new();
    let next_floor = (descend, open_chest).chain().run_if(floor_is_clear);
    app.add_plugins(SamedicePlugin::new(seed))
        .insert_resource(Rules { loot: ron::from_str(loot_file)?, version })
        .init_resource::<Run>()
        .add_systems(Update, (next_floor, strike, bite, bury).chain());
    (0..TURNS).for_each(|_| app.update());
    Ok(app.world().resource::<Run>().story.clone())
}

fn main() -> Result {
    let typed = Vec::from_iter(std::env::args().skip(1)).join(" ");
    let seed = if typed.is_empty() { Seed::new(42) } else { Seed::from_input(&typed)? };
    for (before, after) in play(seed, LAUNCH, 0)?.iter().zip(&play(seed, PATCHED, 1)?) {
        println!("{before}");
        if before != after {
            println!("{after} after the patch");
        }
    }
    Ok(())
}

#[test]
fn the_patch_changes_only_what_it_adds_and_spares_old_worlds() -> Result {
    let seed = Seed::new(42);
    let (before, after) = (play(seed, LAUNCH, 0)?, play(seed, PATCHED, 1)?);
    assert_eq!(play(seed, PATCHED, 0)?, before);
    assert!(before != after && before.len() == after.len());
    for (old, new) in before.iter().zip(&after).filter(|(old, new)| old != new) {
        assert_eq!(*new, format!("{}[map x1]", old.split('[').next().unwrap()));
    }
    Ok(())
}
