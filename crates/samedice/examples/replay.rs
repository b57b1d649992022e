//! A small seeded world that replays exactly from a save.
//!
//! ```text
//! cargo run --release --example replay -- "misty isles"
//! ```

use std::error::Error;

use samedice::dist::StableTable;
use samedice::{Draw, Generator, Seed, Snapshot, Streams};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let typed = typed.reduce(|text, word| text + " " + &word);
    play(typed.as_deref().unwrap_or("misty isles"))
}

fn play(typed: &str) -> Result<()> {
    let world = Seed::from_input(typed).map_err(|error| error.to_string())?;
    println!("The world {typed:?} is {world}.\n");
    print_map(world);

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
    Ok(())
}

/// Each cell has a seed of its own, so the map is the same in whatever order it is explored.
fn print_map(world: Seed) {
    let terrain = world.fork("terrain");
    let noise = |x, y| terrain.at([x, y]).rng().unit();
    for y in -5..5 {
        let row = (-30..30).map(|x| {
            let nearby = (-3..=3).flat_map(|dx| (-1..=1).map(move |dy| noise(x + dx, y + dy)));
            match nearby.sum::<f64>() / 21.0 {
                ..0.47 => '~',
                ..0.53 => '.',
                ..0.59 => 'T',
                _ => '^',
            }
        });
        println!("  {}", String::from_iter(row));
    }
}

struct Game {
    dice: Streams,
    loot: StableTable<&'static str>,
}

#[derive(Debug, PartialEq)]
struct Day {
    weather: &'static str,
    wolves: u8,
    loot: String,
}

impl Game {
    fn new(world: Seed) -> Result<Self> {
        let loot = [("a rope", 5.0), ("a potion", 4.0), ("a map", 2.0), ("a sword", 1.0)];
        Ok(Self { dice: Streams::new(world), loot: StableTable::new(loot)? })
    }

    fn open_chest(&mut self) -> String {
        let dice = self.dice.stream("loot");
        format!("{} and {} gold", dice.draw(&self.loot), dice.int(1..=99))
    }

    fn live(&mut self, heading: &str, days: std::ops::RangeInclusive<u32>) -> Vec<Day> {
        println!("{heading}");
        let live_a_day = |number| {
            let weather = self.dice.stream("weather").pick(&["sun", "rain", "fog", "snow"]);
            let weather = *weather.expect("there are four kinds");
            let wolves = self.dice.stream("wolves").int(2..=9);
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
}
