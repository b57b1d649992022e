//! Runs criterion and reads its samples.

use std::collections::HashMap;
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::row::{Round, Row};
use crate::workspace;

pub(super) fn run(suite: Option<&str>, filter: Option<&str>, avx2: bool) -> Result<Vec<Row>> {
    const HELD_TO_AVX2: [(&str, &str); 2] =
        [("SAMEDICE_BENCH_PATH", "AVX2"), ("MKL_ENABLE_INSTRUCTIONS", "AVX2")];
    let samples = tempfile::tempdir()?;
    let (output, writer) = io::pipe()?;
    let mut child = workspace::cargo()
        .env("CRITERION_HOME", samples.path())
        .envs(HELD_TO_AVX2.into_iter().filter(|_| avx2))
        .args(["bench", "--package", "samedice-bench"])
        .args(suite.iter().flat_map(|suite| ["--bench", suite]))
        .args(["--", "--output-format", "bencher"])
        .args(filter)
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;

    let mut ids = Vec::new();
    for line in BufReader::new(output).lines() {
        let line = line?;
        if let Some((id, _)) = line.strip_prefix("test ").and_then(|rest| rest.split_once(" ... "))
        {
            if id.ends_with("/a/ours/0") {
                eprintln!("timing {}", id.split('/').next().unwrap_or(id));
            }
            ids.push(id.to_owned());
        } else if !(line.is_empty()
            || line.contains("bench:")
            || line.contains("Unable to complete"))
        {
            eprintln!("{line}");
        }
    }
    ensure!(child.wait()?.success(), "the benchmarks failed");
    ensure!(!ids.is_empty(), "no benchmark matches");

    let mut times = HashMap::new();
    read_best_times(samples.path(), &mut times)?;
    let mut rows = Vec::new();
    for id in ids {
        let recorded = times.get(&id).and_then(|&time| record(&mut rows, &id, time));
        recorded.with_context(|| format!("cannot read the result of {id}"))?;
    }
    Ok(rows)
}

/// Finds each benchmark's fastest sample. Other work on the machine only ever adds time.
fn read_best_times(folder: &Path, times: &mut HashMap<String, f64>) -> Result<()> {
    if folder.ends_with("new") {
        let read =
            |name| anyhow::Ok(serde_json::from_slice::<Value>(&fs::read(folder.join(name))?)?);
        let id = serde_json::from_value(read("benchmark.json")?["full_id"].take())?;
        let mut sample = read("sample.json")?;
        let calls: Vec<f64> = serde_json::from_value(sample["iters"].take())?;
        let totals: Vec<f64> = serde_json::from_value(sample["times"].take())?;
        let each = totals.iter().zip(calls).map(|(total, calls)| total / calls);
        times.insert(id, each.fold(f64::INFINITY, f64::min));
    } else if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            read_best_times(&entry?.path(), times)?;
        }
    }
    Ok(())
}

/// Takes in one round, whose ID reads `WORK/PEER/8 bytes/CALLER/ours/0`.
fn record(rows: &mut Vec<Row>, id: &str, time: f64) -> Option<()> {
    let [work, peer, amount, caller, side, _round] = id.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_this = |row: &Row| row.work == work && row.peer == peer;
    if !rows.iter().any(is_this) {
        let (amount, unit) = amount.split_once(' ')?;
        rows.push(Row {
            work: work.to_owned(),
            peer: peer.to_owned(),
            amount: amount.parse().ok()?,
            counts_bytes: unit == "bytes",
            callers: Vec::new(),
        });
    }
    let callers = &mut rows.iter_mut().find(|row| is_this(row))?.callers;
    if callers.last().is_none_or(|(name, _)| name != caller) {
        callers.push((caller.to_owned(), Vec::new()));
    }
    let (_, rounds) = callers.last_mut()?;
    if side == "ours" {
        rounds.push(Round { ours: time, peer: f64::NAN });
    } else {
        rounds.last_mut()?.peer = time;
    }
    Some(())
}
