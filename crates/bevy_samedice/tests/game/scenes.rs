//! Saving a world as a scene, in RON.

use std::any::TypeId;

use bevy::asset::{AssetPath, LoadFromPath, UntypedHandle};
use bevy::world_serialization::serde::WorldDeserializer;
use bevy::world_serialization::{DynamicWorld, DynamicWorldBuilder};
use serde::de::DeserializeSeed;

use crate::horde::{Born, Gold, Health, Siege};
use crate::*;

#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component)]
struct Dungeon {
    seed: EntitySeed,
    traps: Vec<EntityRng>,
}

struct NoAssets;

impl LoadFromPath for NoAssets {
    fn load_from_path_erased(&mut self, _: TypeId, path: AssetPath<'static>) -> UntypedHandle {
        panic!("the scene asks for {path}")
    }
}

fn game(seed: Seed) -> App {
    let mut app = horde::app(seed);
    app.add_systems(Update, horde::systems())
        .register_type::<(Born, Gold, Siege, Health, Dungeon)>();
    app
}

fn save(app: &App) -> String {
    let types = app.world().resource::<AppTypeRegistry>().read();
    let builder = DynamicWorldBuilder::from_world(app.world(), &types);
    let entities = app.world().iter_entities().map(|entity| entity.id());
    builder.extract_entities(entities).extract_resources().build().serialize(&types).unwrap()
}

fn load(app: &mut App, text: &str) -> Result<(), String> {
    let types = app.world().resource::<AppTypeRegistry>().clone();
    let reader = WorldDeserializer { type_registry: &types.read(), load_from_path: &mut NoAssets };
    let mut ron = ron::Deserializer::from_str(text).unwrap();
    let scene: DynamicWorld = reader.deserialize(&mut ron).map_err(|error| error.to_string())?;
    scene.write_to_world(app.world_mut(), &mut default()).map_err(|error| error.to_string())
}

#[test]
fn a_saved_world_resumes_with_the_same_draws() {
    let mut original = game(SEED);
    (0..5).for_each(|_| original.update());
    let mut resumed = game(Seed::new(7));
    word::<Loot>(&mut resumed);
    load(&mut resumed, &save(&original)).unwrap();
    for _ in 0..10 {
        assert_eq!(horde::outcome(&mut resumed), horde::outcome(&mut original));
        original.update();
        resumed.update();
    }
    assert_eq!(word::<Loot>(&mut resumed), word::<Loot>(&mut original));
}

#[test]
fn seeds_and_generators_go_through_as_components_and_as_fields() {
    let mut trap = EntityRng::new(SEED, u64::MAX);
    trap.next_u64();
    let saved = (Dungeon { seed: SEED.fork("crypt").into(), traps: vec![trap] }, EntitySeed(SEED));
    let (mut original, mut resumed) = (game(SEED), game(SEED));
    original.world_mut().spawn(saved.clone());
    load(&mut resumed, &save(&original)).unwrap();
    let world = resumed.world_mut();
    let loaded = world.query::<(&Dungeon, &EntitySeed)>().single(world).unwrap();
    assert_eq!(loaded, (&saved.0, &saved.1));
}

/// Saves must keep opening, so this text never changes.
const STORED: &str = include_str!("stored.scn.ron");

#[test]
fn a_stored_scene_opens_with_either_line_ending() {
    for text in [STORED.to_owned(), STORED.replace('\n', "\r\n")] {
        let mut app = app(Seed::new(7));
        load(&mut app, &text).unwrap();
        let (mut loot, mut goblin) = (SEED.fork("loot").rng(), EntityRng::new(SEED, 17));
        loot.next_u64();
        goblin.next_u64();
        assert_eq!(word::<Loot>(&mut app), loot.next_u64());
        let world = app.world_mut();
        let loaded = world.query::<(&EntityRng, &EntitySeed)>().single(world).unwrap();
        assert_eq!(loaded, (&goblin, &EntitySeed(SEED)));
    }
}

#[test]
fn a_damaged_scene_says_why_and_changes_nothing() {
    let state = "bce4fd652e3508e94ab4185ecd8611a6c599462b5f92b7ae65f95939975be2fd";
    for (sound, damaged, cause) in [
        ("version: 1", "version: 9", "newer"),
        ("seed:b9d4", "seed:b9", "seed"),
        (r#"position: "1""#, r#"position: "-1""#, "position"),
        (state, &"0".repeat(64), "zero"),
        ("number: 17", "numbr: 17", "numbr"),
    ] {
        let mut app = app(Seed::new(7));
        word::<Loot>(&mut app);
        let before = checksum_with_entities(&mut app);
        let error = load(&mut app, &STORED.replace(sound, damaged)).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(checksum_with_entities(&mut app), before);
    }
}
