//! A small seeded world that replays exactly from a save.
//!
//! ```text
//! cargo run --release -p samedice --example replay -- "misty isles"
//! ```

use std::array::from_fn;
use std::error::Error;

use samedice::{Draw, Generator, Seed, Snapshot, Streams};
// With the features of those names, these are also `samedice::games` and `samedice::noise`.
use samedice_games::{Dice, Loot, NewSeedCode, SeedCode, SeedCodeError};
use samedice_noise::{Noise, NoiseSettings, Scatter};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let typed = typed.reduce(|text, word| text + " " + &word);
    play(typed.as_deref().unwrap_or("misty isles"))
}

fn play(typed: &str) -> Result<()> {
    let world = seed_box(typed)?;
    println!("The world {typed:?} is {world}.\n");
    print_map(world)?;

    let mut game = Game::new(world)?;
    game.live("\nThe journey begins.", 1..=3);
    let save = game.dice.snapshot().to_json();
    println!("\nSaved, in {} bytes of JSON.", save.len());
    let first = game.live("\nPlaying on:", 4..=6);

    let mut loaded = Game::new(Seed::new(0))?;
    loaded.dice.load(&Snapshot::from_json(&save)?)?;
    let again = loaded.live("\nLoaded into a new game:", 4..=6);
    assert_eq!(again, first);
    println!("  The same three days.");

    loaded.dice.load(&Snapshot::from_json(&save)?)?;
    loaded.open_chest();
    let greedy = loaded.live("\nLoaded again, with one extra loot roll:", 4..=6);
    for (greedy, first) in greedy.iter().zip(&first) {
        assert_eq!((greedy.weather, greedy.wolves), (first.weather, first.wolves));
    }
    println!("  The loot moved up by one. The weather and the wolves did not.");

    fill_in_bulk(world);
    println!("For another world, try the code {}.", world.fork("next").rng().draw(&NewSeedCode));
    Ok(())
}

/// A seed code in any spelling, or else a number or any text.
fn seed_box(typed: &str) -> Result<Seed> {
    match typed.parse::<SeedCode>() {
        Ok(code) => return Ok(code.seed()),
        Err(error @ SeedCodeError::FailedCheck) if typed.contains('-') => {
            println!("Taken as plain text, since {error}.");
        }
        Err(_) => (),
    }
    Ok(Seed::from_input(typed).map_err(|error| error.to_string())?)
}

/// Land and camps depend on their place alone, so the map is the same however it is explored.
fn print_map(world: Seed) -> Result<()> {
    const WIDTH: usize = 72;
    const HEIGHT: usize = 16;
    let hills = NoiseSettings::new().frequency(0.05).octaves(4);
    let height = Noise::with_settings(world.fork("height"), hills)?;
    // A character is about twice as tall as it is wide.
    let height_at = |column: usize, row: usize| height.at([column as f64, 2.0 * row as f64]);
    let terrain = |height| match height {
        ..0.0 => '~',
        ..0.1 => '.',
        ..0.27 => 'T',
        _ => '^',
    };
    let mut map: [[char; WIDTH]; HEIGHT] =
        from_fn(|row| from_fn(|column| terrain(height_at(column, row))));

    let camps = Scatter::new(world.fork("camps"), 9.0)?;
    for camp in camps.points([0.0, 0.0], [WIDTH as f64, 2.0 * HEIGHT as f64])? {
        let [x, y] = camp.position;
        let cell = &mut map[y as usize / 2][x as usize];
        if *cell != '~' {
            *cell = '#';
        }
    }
    map.iter().for_each(|row| println!("  {}", String::from_iter(row)));
    println!("  ~ sea   . shore   T forest   ^ hills   # camp");
    Ok(())
}

const LOOT: &str = r#"{
    "chest": {
        "gold": { "chance": 1, "count": "3d20" },
        "rope": 5,
        "potion": { "weight": 4, "count": "1-3" },
        "weapon": { "weight": 3, "table": "weapons" }
    },
    "weapons": { "sling": 3, "sword": 1 }
}"#;

struct Game {
    dice: Streams,
    wolves: Dice,
    loot: Loot,
}

#[derive(Debug, PartialEq)]
struct Day {
    weather: &'static str,
    wolves: i64,
    loot: String,
}

impl Game {
    fn new(world: Seed) -> Result<Self> {
        let (wolves, loot) = ("3d4dl1".parse()?, serde_json::from_str(LOOT)?);
        Ok(Self { dice: Streams::new(world), wolves, loot })
    }

    fn open_chest(&mut self) -> String {
        let chest = self.loot.table("chest").expect("the file has that table");
        let drops = self.dice.stream("loot").draw(&chest);
        Vec::from_iter(drops.iter().map(|drop| format!("{} x{}", drop.item, drop.count))).join(", ")
    }

    fn live(&mut self, heading: &str, days: std::ops::RangeInclusive<u32>) -> Vec<Day> {
        println!("{heading}");
        let live_a_day = |number| {
            let weather = self.dice.stream("weather").pick(&["sun", "rain", "fog", "snow"]);
            let weather = *weather.expect("there are four kinds");
            let wolves = self.dice.stream("wolves").draw(&self.wolves);
            let loot = self.open_chest();
            println!("  day {number}: {weather:<4}  {wolves} wolves  {loot}");
            Day { weather, wolves, loot }
        };
        days.map(live_a_day).collect()
    }
}

fn fill_in_bulk(world: Seed) {
    let (mut filled, mut looped) = (world.fork("noise").rng(), world.fork("noise").rng());
    let mut words = vec![0; 1 << 20];
    filled.fill_u64(&mut words);
    assert!(words.iter().all(|&word| word == looped.next_u64()));
    let path = samedice::fill_path();
    println!("\nFilled 8 MiB on the {path} path, with the very words that a loop gives.");
}

#[test]
fn any_typed_seed_replays() {
    for typed in ["misty isles", "-7", "seed:61c8864680b583eb0000000000000000"] {
        play(typed).unwrap();
    }
    assert!(play(" ").is_err());
    assert_eq!(seed_box("7k3qm x9d2m").unwrap(), Seed::from_text("7K3QM-X9D2M"));
}
