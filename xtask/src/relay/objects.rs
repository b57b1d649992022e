//! An object of each type that a save may hold, which every language must read and write as JSON.

use anyhow::{Context, Result, ensure};
use samedice::Seed;
use samedice::dist::__private::examples;
use samedice::dist::{AnyDistribution, ByQuantile, Permutation, Sobol, WeightTree};
use samedice::games::{Bag, Pity, StableBag};
use samedice::noise::{
    Cellular, IntNoise, IntNoiseSettings, Noise, NoiseSettings, Scatter, ScatterLayers,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

struct Object {
    /// Its class in Python and JavaScript.
    class: &'static str,
    json: String,
    /// Reads JSON as this object's type, and writes it again.
    rewrite: fn(&str) -> serde_json::Result<String>,
}

fn object<T: Serialize + DeserializeOwned>(class: &'static str, value: T) -> Result<Object> {
    Ok(Object {
        class,
        json: serde_json::to_string(&value)?,
        rewrite: |json| serde_json::to_string(&serde_json::from_str::<T>(json)?),
    })
}

fn all() -> Result<Vec<Object>> {
    // The float is one that must be written as text.
    let (seed, long) = (Seed::new(42), 0.1 + 0.2);
    let layers = [(Scatter::new(seed, 1.0)?, long), (Scatter::new(seed.index(1), long)?, 0.0)];
    let mut objects = vec![
        object("Bag", Bag::from_piles([3, 1], [2]))?,
        object("Cellular", Cellular::new(seed))?,
        object("IntNoise", IntNoise::new(seed, IntNoiseSettings::new(64, 1000))?)?,
        object("Noise", Noise::with_settings(seed, NoiseSettings::new().frequency(long))?)?,
        object("Permutation", Permutation::new(seed, 9))?,
        object("Permutation", Permutation::new(seed, u64::MAX))?,
        object("Pity", Pity::guaranteed(long, 9)?.with_misses(4))?,
        object("Scatter", Scatter::new(seed, long)?)?,
        object("ScatterLayers", ScatterLayers::new(layers)?)?,
        object("Sobol", Sobol::new(seed, 3)?)?,
        object("Sobol", Sobol::unscrambled(3)?)?,
        object("StableBag", StableBag::from_piles(["é".to_owned()], ["b".to_owned()]))?,
        object("WeightTree", WeightTree::new(&[long, 0.0, 2.0])?)?,
    ];
    for row in examples() {
        for arguments in row.draws {
            let distribution = row.description.build(arguments)?;
            if let Ok(mirrored) = distribution.by_quantile(true) {
                let owned: ByQuantile<AnyDistribution> =
                    serde_json::from_value(serde_json::to_value(mirrored)?)?;
                objects.push(object("ByQuantile", owned)?);
            }
            objects.push(object(row.description.type_name(), distribution)?);
        }
    }
    Ok(objects)
}

/// A line for each object: its class, a space and its JSON.
pub(super) fn lines() -> Result<String> {
    Ok(all()?.iter().map(|it| format!("{} {}\n", it.class, it.json)).collect())
}

/// Fails unless Rust reads each line as the object in its place.
pub(super) fn check(copies: &str) -> Result<()> {
    let (objects, count) = (all()?, copies.lines().count());
    ensure!(count == objects.len(), "it wrote {count} of the {} objects", objects.len());
    for (Object { json, rewrite, .. }, copy) in objects.iter().zip(copies.lines()) {
        let read = rewrite(copy).with_context(|| format!("Rust cannot read {copy}"))?;
        ensure!(read == *json, "{json} came back as {copy}");
    }
    Ok(())
}
