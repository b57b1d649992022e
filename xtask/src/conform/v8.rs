//! Cases of V8's `Math.random`.

use anyhow::{Context, Result, bail, ensure};
use samedice::compat::v8::{MathRandom, Mwc1616};
use samedice::generators::Xorshift128Plus;

use super::case::{Case, Reply, unknown_call};
use super::input::{bits, integer, list, number, text};

/// So that a damaged case cannot run for ever.
const LONGEST_SKIP: u64 = 1 << 32;

pub(super) fn run(case: &Case) -> Result<()> {
    match text(&case.init["variant"])? {
        "plain" => {
            let generator = Xorshift128Plus::from_state(state(case)?)?;
            check(case, generator, "next_u64", Xorshift128Plus::next_u64, |word| word.to_string())
        }
        "mwc1616" => {
            let [x, y] = state(case)?.map(u32::try_from);
            check(case, Mwc1616::from_state([x?, y?])?, "random", Mwc1616::random, bits)
        }
        variant => {
            // Node.js wraps a seed to 32 bits.
            let math = MathRandom::new(variant.parse()?, integer(&case.init["seed"])? as i32)?;
            check(case, math, "random", MathRandom::random, bits)
        }
    }
}

fn state(case: &Case) -> Result<[u64; 2]> {
    let word = |word| text(word)?.parse().with_context(|| format!("{word} is not a 64-bit word"));
    match list(&case.init["state"])? {
        [first, second] => Ok([word(first)?, word(second)?]),
        words => bail!("the state must have 2 words, but has {}", words.len()),
    }
}

fn check<G: Clone, T>(
    case: &Case,
    mut generator: G,
    only_op: &str,
    draw: impl Fn(&mut G) -> T,
    spell: impl Fn(T) -> String,
) -> Result<()> {
    let skip = case.init.get("skip").map_or(Ok(0.0), number).context("skip")?;
    let is_count = skip.fract() == 0.0 && (0.0..=LONGEST_SKIP as f64).contains(&skip);
    ensure!(is_count, "skip must be a whole number from 0 to {LONGEST_SKIP}, but is {skip}");
    for _ in 0..skip as u64 {
        draw(&mut generator);
    }
    case.check_entries(&generator, |generator, op, args| {
        if op == only_op && args.is_empty() {
            Ok(Reply::gave(spell(draw(generator))))
        } else {
            unknown_call(op, args)
        }
    })
}
