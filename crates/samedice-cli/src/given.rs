//! `--given`: values from the game, for dice and loot.

use anyhow::{Context, Result, bail, ensure};
use samedice::games::{Value, Values};

/// The most numbers in a range.
const MAX_STEPS: usize = 1001;

#[derive(clap::Args)]
pub(crate) struct Given {
    /// A value for @NAME: a number, true, false or a text. Repeat it for each value
    #[arg(long = "given", value_name = "NAME=VALUE", value_parser = pair)]
    pairs: Vec<(String, Written)>,
}

#[derive(Clone)]
enum Written {
    One(Value<'static>),
    Range(Vec<f64>),
}

/// The one value that was given as a range.
pub(crate) struct Sweep<'a> {
    pub(crate) name: &'a str,
    pub(crate) numbers: &'a [f64],
}

impl Given {
    pub(crate) const fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    pub(crate) fn values(&self) -> Result<Values<'static>> {
        let (values, sweep) = self.values_and_sweep()?;
        ensure!(sweep.is_none(), "--given takes a range only for loot --odds, with no comparison");
        Ok(values)
    }

    pub(crate) fn values_and_sweep(&self) -> Result<(Values<'static>, Option<Sweep<'_>>)> {
        let (mut values, mut sweep) = (Values::new(), None);
        for (name, written) in &self.pairs {
            ensure!(values.get(name).is_none(), "--given has {name} twice");
            let value = match written {
                Written::One(value) => value.clone(),
                Written::Range(_) if sweep.is_some() => bail!("only one value can be a range"),
                Written::Range(numbers) => sweep.insert(Sweep { name, numbers }).numbers[0].into(),
            };
            values.set(name.clone(), value);
        }
        Ok((values, sweep))
    }
}

fn pair(text: &str) -> Result<(String, Written)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE, such as luck=3")?;
    let quoted = ['"', '\''].iter().find_map(|&it| value.strip_prefix(it)?.strip_suffix(it));
    let written = if let Some(text) = quoted {
        Written::One(text.to_owned().into())
    } else if let Ok(flag) = value.trim().to_ascii_lowercase().parse::<bool>() {
        Written::One(flag.into())
    } else if let Some(number) = number(value) {
        Written::One(number.into())
    } else if let Some(numbers) = range(value) {
        Written::Range(numbers?)
    } else {
        Written::One(value.to_owned().into())
    };
    Ok((name.trim().trim_start_matches('@').into(), written))
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|_| text.contains(|it: char| it.is_ascii_digit()))
}

/// `FIRST..LAST`, or `FIRST..LAST:STEP`.
fn range(text: &str) -> Option<Result<Vec<f64>>> {
    let (first, rest) = text.split_once("..")?;
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    Some(steps(number(first)?, number(last.trim_start_matches('='))?, number(step)?))
}

fn steps(first: f64, last: f64, step: f64) -> Result<Vec<f64>> {
    let is_sound = first <= last && step > 0.0 && (last - first + step).is_finite();
    ensure!(is_sound, "a range goes upwards, as in 0..10, or 0..1:0.25 with its step");
    let count = ((last - first) / step + 1e-9) as usize;
    ensure!(
        count < MAX_STEPS,
        "a range has at most {MAX_STEPS} numbers; give a larger step after a colon"
    );
    // Three steps of 0.1 must be the 0.3 that a condition compares with.
    let decimals =
        [first, step].map(|it| it.to_string().split_once('.').map_or(0, |it| it.1.len()));
    let decimals = decimals[0].max(decimals[1]);
    (0..=count)
        .map(|it| Ok(format!("{:.decimals$}", first + it as f64 * step).parse::<f64>()? + 0.0))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_range_is_refused_or_rises() {
        for input in crate::damage::inputs(b"@luck=-1.5..=2e1:0.25") {
            if let Ok((_, Written::Range(numbers))) = pair(&String::from_utf8_lossy(&input)) {
                let is_sound = numbers.is_sorted() && numbers.iter().all(|it| it.is_finite());
                let has_room = (1..=MAX_STEPS).contains(&numbers.len());
                assert!(is_sound && has_room, "{}", input.escape_ascii());
            }
        }
    }
}
