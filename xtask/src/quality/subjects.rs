//! The streams of words that are tested.

use std::fmt::Write;

use samedice::classic::fnv_fold_fork;
use samedice::dist::Permutation;
use samedice::{AnyGenerator, GeneratorKind, Indexed, Seed};

use super::battery::{Battery, Words};

/// One row of the table.
pub(super) struct Subject {
    pub(super) name: String,
    pub(super) battery: Battery,
    /// A control, or a weakness that the docs state.
    pub(super) must_fail: bool,
    /// Starts the stream from a root number.
    pub(super) start: Box<dyn Fn(u64) -> Words>,
}

impl Subject {
    fn new(name: impl Into<String>, start: impl Fn(u64) -> Words + 'static) -> Self {
        let (name, start) = (name.into(), Box::new(start));
        Self { name, battery: Battery::SmallCrush, must_fail: false, start }
    }
}

pub(super) fn all() -> Vec<Subject> {
    let generators = GeneratorKind::ALL.iter().flat_map(|&kind| generator(kind));
    generators.chain(seed_tree()).chain(by_position()).collect()
}

/// TestU01 looks mostly at the top bits of a word, so the bottom ones get turns at the top.
fn generator(kind: GeneratorKind) -> Vec<Subject> {
    // The known weakness. The bit above it is tested too, to show where it ends.
    let linear_bits = if kind == GeneratorKind::Xorshift128Plus { 2 } else { 0 };
    let single_bits = (0..=linear_bits).map(|bit| Subject {
        battery: Battery::LinearComp,
        must_fail: bit < linear_bits,
        ..view(kind, &format!("bit {bit}"), move |rng| low_bits_reversed(rng) << bit)
    });
    let high = view(kind, "high bits", AnyGenerator::next_u32);
    [high, view(kind, "low bits", low_bits_reversed)].into_iter().chain(single_bits).collect()
}

/// A part of each of a generator's steps.
fn view(
    kind: GeneratorKind,
    name: &str,
    word: impl Fn(&mut AnyGenerator) -> u32 + Copy + Send + 'static,
) -> Subject {
    Subject::new(format!("{kind}, {name}"), move |root| {
        let mut rng = Seed::new(root).any_generator(kind);
        Box::new(move || word(&mut rng))
    })
}

/// The low 32 bits of one step, whatever its width, with bit 0 on top.
fn low_bits_reversed(rng: &mut AnyGenerator) -> u32 {
    let mut low_bytes = [0; 4];
    rng.fill_bytes(&mut low_bytes);
    u32::from_le_bytes(low_bytes).reverse_bits()
}

fn seed_tree() -> [Subject; 6] {
    /// A row holds some thousands of cells, so that a battery sees many rows.
    const GRID_WIDTH: i64 = 4096;
    [
        Subject::new("tree, sibling names", |root| {
            let parent = Seed::new(root).fork("npcs");
            first_outputs_by_name(move |name| parent.fork(name))
        }),
        Subject::new("tree, sibling indices", |root| {
            let parent = Seed::new(root).fork("npcs");
            first_outputs(move |n| parent.index(n))
        }),
        // A repeat starts far away, so that it shares no root with the first run.
        Subject::new("tree, neighbouring roots", |root| {
            first_outputs(move |n| Seed::new((root << 32) + n))
        }),
        Subject::new("tree, grid", |root| {
            let map = Seed::new(root).fork("map");
            first_outputs(move |n| {
                let (column, row) = (n.cast_signed() % GRID_WIDTH, n.cast_signed() / GRID_WIDTH);
                map.at([column - GRID_WIDTH / 2, row - GRID_WIDTH / 2])
            })
        }),
        Subject::new("tree, deep chain", |root| {
            let mut seed = Seed::new(root);
            first_outputs(move |_| {
                seed = seed.fork("next");
                seed
            })
        }),
        // The same names and the same generator as the first row: only the fork is another.
        Subject {
            must_fail: true,
            ..Subject::new("control, FNV-fold sibling names", |root| {
                let parent = fnv_fold_fork(root as f64, b"npcs");
                first_outputs_by_name(move |name| {
                    Seed::new(fnv_fold_fork(parent, name.as_bytes()).to_bits())
                })
            })
        },
    ]
}

fn by_position() -> [Subject; 4] {
    [
        Subject::new("position, first words of Indexed", |root| {
            halves(Indexed::new(Seed::new(root)).rngs(0..).map(|mut rng| rng.next_u64()))
        }),
        Subject::new("position, Permutation of 2^64 - 1", |root| {
            let order = Permutation::new(Seed::new(root), u64::MAX);
            halves((0..).map(move |index| order.get(index)))
        }),
        // Far more items than a battery reads, or it would notice that none comes twice.
        Subject::new("position, Permutation of 2^40, middle bits", |root| {
            let (order, mut indices) = (Permutation::new(Seed::new(root), 1 << 40), 0..);
            Box::new(move || (order.get(indices.next().expect("it never ends")) >> 4) as u32)
        }),
        // The smallest grid with the fewest rounds. TestU01 ignores a word's lowest two bits.
        Subject::new("position, Permutations of 2^30", |root| {
            let mut words = (0..).flat_map(move |n| {
                let order = Permutation::new(Seed::new(root).index(n), 1 << 30);
                (0..64).map(move |index| (order.get(index) << 2) as u32)
            });
            Box::new(move || words.next().expect("it never ends"))
        }),
    ]
}

/// The first `next_u64` from seed 0, then from seed 1, and so on, each as two words.
fn first_outputs(mut nth_seed: impl FnMut(u64) -> Seed + Send + 'static) -> Words {
    halves((0..).map(move |n| nth_seed(n).rng().next_u64()))
}

fn halves(outputs: impl Iterator<Item = u64> + Send + 'static) -> Words {
    let mut halves = outputs.flat_map(|output| [(output >> 32) as u32, output as u32]);
    Box::new(move || halves.next().expect("it never ends"))
}

/// The same for the names `npc0`, `npc1`, and so on.
fn first_outputs_by_name(seed_for: impl Fn(&str) -> Seed + Send + 'static) -> Words {
    let mut name = String::new();
    first_outputs(move |n| {
        name.clear();
        _ = write!(name, "npc{n}");
        seed_for(&name)
    })
}
