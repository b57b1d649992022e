//! The program, run as a user runs it.

#[path = "program/dumps.rs"]
mod dumps;

#[path = "program/files.rs"]
mod files;

#[path = "program/games.rs"]
mod games;

#[path = "program/loot_values.rs"]
mod loot_values;

#[path = "program/manual.rs"]
mod manual;

use std::io::Read;
use std::process::{Command, Stdio};

use samedice::dist::*;
use samedice::generators::Pcg32;
use samedice::{GeneratorKind, Seed, Streams};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to run the program in.
struct Desk(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samedice"));
        command.current_dir(self.0.path()).args(line.split(' '));
        command
    }

    fn run(&self, line: &str) -> Run {
        let output = self.command(line).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn expect(&self, status: i32, line: &str) -> String {
        let run = self.run(line);
        assert_eq!((run.status, &*run.err), (status, ""), "{line}");
        run.out
    }

    #[track_caller]
    fn assert_refuses(&self, line: &str, cause: &str) {
        let Run { status, out, err } = self.run(line);
        assert_eq!((status, &*out, err.lines().count()), (2, "", 1), "{err}");
        assert!(err.starts_with(&format!("samedice: {cause}")), "{err}");
    }
}

#[track_caller]
fn output(line: &str) -> String {
    Desk::with(&[]).expect(0, line)
}

#[test]
fn seed_follows_the_path_in_the_order_given() {
    assert_eq!(output("seed 42 --fork loot"), "seed:39a000f7c96e133928d8134e6fc31bb1\n");
    let root = Seed::from_input("-7").unwrap();
    let child = root.at([-3, 12]).fork("-1").index(2).fork("b").at([-5]);
    assert_eq!(
        output("seed -7 --at -3,12 --fork -1 --index 2 --fork=b --at -5"),
        format!("{child}\n")
    );
    assert_eq!(output(&format!("seed {child}")), format!("{child}\n"));
    assert_eq!(output("seed -- -isles"), format!("{}\n", Seed::from_text("-isles")));
    for bad in ["seed seed:12", "seed 1 --index -1", "seed 1 --at 1,x", "draw 1 unit -g mt"] {
        assert_eq!(Desk::with(&[]).run(bad).status, 2, "{bad}");
    }
}

#[test]
fn wgsl_prints_the_shader_module() {
    assert_eq!(output("wgsl"), samedice::WGSL);
}

#[test]
fn draw_prints_what_the_library_draws() {
    #[track_caller]
    fn assert_draws<D: Distribution<Output: std::fmt::Debug>, E: std::fmt::Debug>(
        words: &str,
        made: Result<D, E>,
    ) {
        let mut rng: Pcg32 = Seed::new(42).fork("a").generator();
        let lines = rng
            .draw_iter(&made.unwrap())
            .take(20)
            .map(|it| format!("{it:?}\n"))
            .collect::<String>();
        let printed = output(&format!("draw 42 --fork a {words} -n 20 --generator pcg32"));
        assert_eq!(printed, lines.replace(['[', ']', ',', '"'], ""));
    }
    let plain = |words, distribution| assert_draws::<_, ()>(words, Ok(distribution));
    plain("unit", Unit);
    assert_draws("uniform -1e-3 -.0001", Uniform::new(-1e-3..-1e-4));
    assert_draws("int -3 20", UniformInt::new(-3..=20));
    assert_draws(&format!("int 0 {}", u128::MAX), UniformInt::new(0..=u128::MAX));
    assert_draws("normal -170 8", Normal::new(-170.0, 8.0));
    assert_draws("log-normal 1 0.5", LogNormal::new(1.0, 0.5));
    assert_draws("exponential 1e90", Exponential::new(1e90));
    assert_draws("gamma 2.5 4", Gamma::new(2.5, 4.0));
    assert_draws("beta 2 5", Beta::new(2.0, 5.0));
    assert_draws("triangular 2 3 10", Triangular::new(2.0, 3.0, 10.0));
    assert_draws("bernoulli 0.3", Bernoulli::new(0.3));
    assert_draws("geometric 0.3", Geometric::new(0.3));
    assert_draws("poisson 100", Poisson::new(100.0));
    assert_draws("binomial 20 0.3", Binomial::new(20, 0.3));
    assert_draws::<_, ()>("unit-circle", Ok(UnitCircle));
    assert_draws::<_, ()>("unit-disc", Ok(UnitDisc));
    assert_draws::<_, ()>("unit-sphere", Ok(UnitSphere));
    assert_draws::<_, ()>("unit-ball", Ok(UnitBall));
    assert_draws("alias-table 6 3 1", AliasTable::new(&[6.0, 3.0, 1.0]));
    assert_draws("stable-table a=b=1 c=2", StableTable::new([("a=b", 1.0), ("c", 2.0)]));

    assert_eq!(output("draw 42 unit").trim().parse(), Ok(Seed::new(42).rng().unit()));
    assert_eq!(output("draw 42 stable-table \u{1b}[2J=1"), "\\u{1b}[2J\n");
}

#[test]
fn draw_names_a_bad_parameter() {
    let desk = Desk::with(&[]);
    desk.assert_refuses("draw 1 normal 0 -1", "std_dev must be from 0 to 1e100");
    desk.assert_refuses("draw 1 normal 0", "this distribution takes MEAN STD-DEV");
    desk.assert_refuses("draw 1 poisson many", "MEAN cannot be \"many\"");
    desk.assert_refuses("draw 1 stable-table sword", "\"sword\" is not NAME=WEIGHT");
}

#[test]
fn every_distribution_of_the_catalogue_can_be_typed() {
    use catalogue::Argument;
    let word = |argument: &Argument<'_>| match argument {
        Argument::Float(number) => format!("{number:?}"),
        Argument::Count(count) => count.to_string(),
        Argument::Integer(integer) => integer.to_string(),
        Argument::Floats(list) => format!("{list:?}").replace(['[', ']', ' '], ""),
        Argument::Counts(list) => format!("{list:?}").replace(['[', ']', ' '], ""),
        Argument::Weights(list) => list.iter().map(|it| format!("{}={},", it.0, it.1)).collect(),
        Argument::Text(text) => (*text).to_owned(),
        other => unimplemented!("{other:?}"),
    };
    for row in __private::examples() {
        let words: String = row.draws[0].iter().map(|it| format!(" {}", word(it))).collect();
        let built = row.description.build(row.draws[0]).unwrap();
        let expected = (&mut Seed::new(42).rng() as &mut dyn Generator).draw(&built);
        let line = format!("draw 42 {}{words}", row.description.name());
        assert_eq!(output(&line), format!("{expected}\n"), "{line}");
    }
}

#[test]
fn what_people_type_is_read_as_they_mean_it() {
    for [typed, plain] in [
        ["draw 1 unit --count 1e3", "draw 1 unit -n 1000"],
        ["draw 1 unit -n 1_000", "draw 1 unit -n 1000"],
        ["draw 1 binomial 1.5e6 0.5", "draw 1 binomial 1500000 0.5"],
        ["draw 1 int -1e30 120e-1", "draw 1 int -1000000000000000000000000000000 12"],
        ["draw 1 Normal 1_000 1 -g PCG32", "draw 1 normal 1000 1 -g pcg32"],
        ["draw 1 LOG_NORMAL 0 1", "draw 1 lognormal 0 1"],
        ["draw 1 stable-table a=1,b=2 c=3, -n 20", "draw 1 stable-table a=1 b=2 c=3 -n 20"],
        ["draw 1 alias-table 1,2 3 -n 20", "draw 1 alias-table 1 2 3 -n 20"],
        ["seed -1e-3 --index 9007199254740993.0", "seed --index 9007199254740993 -- -1e-3"],
        ["seed 1 --fork -x", "seed 1 --fork=-x"],
    ] {
        assert_eq!(output(typed), output(plain), "{typed}");
    }
    assert_eq!(output("draw 1 stable-table a,b=1"), "a,b\n");
    assert_eq!(output("seed 1 --fork=--help"), format!("{}\n", Seed::new(1).fork("--help")));

    let desk = Desk::with(&[]);
    desk.assert_refuses("draw 42 unit --fork --count=3", "--fork needs a value, but --count is");
    desk.assert_refuses("seed 42 --fork --help", "--fork needs a value");
    desk.assert_refuses("inspect -- -1", "-1: ");
    desk.assert_refuses("draw 1 binomial 2.5 0.5", "N cannot be \"2.5\": it must be a whole");
    desk.assert_refuses("draw 1 int 0 1e999999999999", "MAX cannot be");
    assert!(desk.run("draw 1 stable-table a=1,b=-2").err.contains("the entry \"b\""));
    assert_eq!(desk.run("seed -1 --fork").status, 2);
    for line in ["draw 1 \u{1b}[2J", "seed 1 --\u{1b}[2J", "seed 1 --index \u{1b}[2J"] {
        assert!(desk.run(line).err.contains("\\u{1b}[2J"), "{line:?}");
    }
}

#[test]
fn a_histogram_counts_the_samples_that_would_be_printed() {
    let samples = output("draw 1 int 1 3 -n 10");
    let bars = output("draw 1 int 1 3 -n 10 --histogram");
    assert_eq!(bars.lines().count(), 3);
    for (bar, face) in bars.lines().zip(["1", "2", "3"]) {
        let percent = 10 * samples.matches(face).count();
        assert!(bar.starts_with(&format!("{face}  {percent}.00% █")), "{bars}");
    }
    let widest = "uniform -1.7e308 1.7e308";
    let odd = ["normal 5 0", "normal 1e15 0.1", "uniform 0 1e-320", "int 0 1e30", "chance 0.3"];
    for words in odd.into_iter().chain([widest, "log-normal 0 30", "gamma 1e-5 1", "poisson 1e15"])
    {
        let bars = output(&format!("draw 1 {words} --histogram -n 1000"));
        let percents = bars.split_whitespace().filter_map(|word| word.strip_suffix('%'));
        let total: f64 = percents.map(|percent| percent.parse::<f64>().unwrap()).sum();
        assert!((total - 100.0).abs() < 1e-9 && bars.lines().count() < 36, "{words}:\n{bars}");
    }
    assert_eq!(output("draw 1 unit --histogram -n 0"), "");
    Desk::with(&[]).assert_refuses("draw 1 unit-disc --histogram", "a histogram needs single");
}

#[test]
fn a_refused_value_is_quoted_as_it_was_typed() {
    for line in ["seed 1 --index -1", "draw 1 unit -n -1", "bytes 1 --count -1"] {
        let Run { err, .. } = Desk::with(&[]).run(line);
        assert!(err.contains("invalid value '-1'"), "{err}");
    }
}

#[test]
fn bytes_are_one_long_fill() {
    for &kind in GeneratorKind::ALL {
        let mut expected = vec![0; 600_001];
        Seed::new(42).any_generator(kind).fill_bytes(&mut expected);
        let line = format!("bytes 42 -g {kind} --count 600001");
        assert!(Desk::with(&[]).command(&line).output().unwrap().stdout == expected, "{kind}");
    }
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let desk = Desk::with(&[]);
    for line in ["bytes 1", "draw 1 unit -n 18446744073709551615"] {
        let mut child =
            desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    }
}

#[test]
fn self_test_passes() {
    assert!(output("self-test").starts_with("ok"));
}

const HOSTILE: &str = "é\u{1b}[2J\u{9b}\n";

fn game(loot_steps: u128) -> Streams {
    let mut streams = Streams::new(Seed::new(42));
    streams.tracer().start(3);
    for tick in 0..4 {
        streams.tracer().begin_tick(tick);
        streams.stream("game.loot").advance(if tick == 3 { loot_steps - 3 } else { 1 });
    }
    streams.stream(HOSTILE).next_u64();
    streams
}

#[test]
fn inspect_reads_a_file_however_it_was_saved() {
    let snapshot = game(41).snapshot();
    let indented = format!("\u{FEFF}{:#}\n", json!(snapshot)).replace('\n', "\r\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| indented.encode_utf16().flat_map(order).collect();
    let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
    for bytes in
        [snapshot.to_bytes(), snapshot.to_json().into(), indented.clone().into(), little, big]
    {
        let desk = Desk::with(&[("save", &bytes)]);
        let (text, json) = (desk.expect(0, "inspect save"), desk.expect(0, "inspect save --json"));
        assert!(text.contains("\n  game.loot: 41 steps, xoshiro256starstar:"), "{text}");
        assert!(text.contains("\n  é\\u{1b}[2J\\u{9b}\\n: 1 step, "), "{text}");
        assert!(!json.trim_end().contains(char::is_control), "{json}");
        assert_eq!(samedice::Snapshot::from_json(&json).unwrap(), snapshot);
    }
}

#[test]
fn diff_compares_snapshots_of_either_form() {
    let (host, guest) = (game(41).snapshot(), game(42).snapshot());
    let desk = Desk::with(&[
        ("host.json", host.to_json().as_bytes()),
        ("host.dice", &host.to_bytes()),
        ("guest.dice", &guest.to_bytes()),
    ]);
    assert_eq!(desk.expect(0, "diff host.json host.dice"), "");
    assert_eq!(
        desk.expect(0, "diff host.json host.dice --json"),
        "{\"equal\":true,\"differences\":[]}\n"
    );
    assert_eq!(desk.expect(1, "diff host.json guest.dice"), "game.loot: 41 steps against 42\n");
    let report: Value = desk.expect(1, "diff --json host.json guest.dice").parse().unwrap();
    let first = &report["differences"][0];
    assert_eq!([&first["kind"], &first["stream"]], ["position", "game.loot"]);
    assert_eq!([&first["left"]["position"], &first["right"]["position"]], ["41", "42"]);
}

#[test]
fn diff_compares_traces() {
    let [host, guest] = [41, 42].map(|steps| game(steps).tracer().trace().to_json_lines());
    let shifted = host.replace("\"line\":", "\"line\":1");
    let desk = Desk::with(&[
        ("host", host.as_bytes()),
        ("guest", guest.as_bytes()),
        ("shifted", shifted.as_bytes()),
        ("blank", samedice::trace::Trace::default().to_json_lines().as_bytes()),
        ("save", &game(41).snapshot().to_bytes()),
    ]);
    assert!(desk.expect(0, "diff host host").contains("host has dropped its oldest entries (2)"));
    let text = desk.expect(1, "diff host guest");
    assert!(
        text.starts_with("the traces part in tick 3, at game.loot\n  left:  38 steps at "),
        "{text}"
    );
    let report: Value = desk.expect(1, "diff host guest --json").parse().unwrap();
    let parting = &report["parting"];
    assert_eq!(
        [&parting["tick"], &parting["right"]["steps"], &parting["left"]["file"]],
        ["3", "39", file!()]
    );
    assert_eq!(report["left"], json!({"dropped": "2", "ticks": ["2", "3"]}));

    desk.expect(1, "diff host shifted");
    desk.expect(0, "diff host shifted --ignore-sites");
    assert!(desk.expect(0, "inspect host").starts_with("ticks    2 to 3\n"));
    desk.assert_refuses(
        "diff host save",
        "host and save: one is a snapshot, and the other a trace",
    );
    desk.assert_refuses(
        "diff host blank",
        "host and blank: the right trace is empty; no tick is held",
    );
}

#[test]
fn a_bad_file_gets_one_line_with_its_name_and_the_cause() {
    let (bytes, json) = (game(41).snapshot().to_bytes(), game(41).snapshot().to_json());
    let desk = Desk::with(&[
        ("good", &bytes),
        ("empty", b""),
        ("picture", b"\x89PNG\r\n"),
        ("cut", &bytes[..60]),
        ("newer", json.replace(":1,", ":2,").as_bytes()),
        ("latin1", &json.chars().map(|character| character as u8).collect::<Vec<_>>()),
    ]);
    std::fs::File::create(desk.0.path().join("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    for cause in [
        "empty: the file is empty",
        "picture: not a samedice snapshot or trace",
        "cut: the snapshot is cut short",
        "newer: the snapshot is newer than this release",
        "latin1: the text is neither UTF-8",
        "huge: the file is over the limit of 256 MiB",
        "missing: ",
    ] {
        let (name, _) = cause.split_once(':').unwrap();
        desk.assert_refuses(&format!("inspect {name}"), cause);
        desk.assert_refuses(&format!("diff good {name}"), cause);
    }
    desk.assert_refuses("inspect two\nlines", "two\\nlines: ");
}
