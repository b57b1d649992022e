//! What `samedice diff --json` prints. As in a snapshot, every 64-bit value is a string.

use samedice::trace::{Entry, Parting, Trace};
use samedice::{SavedStream, SnapshotDifference};
use serde_json::{Value, json};

pub(super) fn snapshots(differences: &[SnapshotDifference<'_>]) -> String {
    // One tree for a million differences would take several times the memory of its text.
    let list: Vec<String> = differences.iter().map(|it| difference(it).to_string()).collect();
    format!(r#"{{"equal":{},"differences":[{}]}}"#, list.is_empty(), list.join(","))
}

fn difference(difference: &SnapshotDifference<'_>) -> Value {
    let (kind, left, right) = match difference {
        SnapshotDifference::Generator(left, right) => {
            return json!({"kind": "generator", "left": left.name(), "right": right.name()});
        }
        SnapshotDifference::Seed(left, right) => {
            return json!({"kind": "seed", "left": left, "right": right});
        }
        SnapshotDifference::OnlyLeft(left) => ("only-left", Some(left), None),
        SnapshotDifference::OnlyRight(right) => ("only-right", None, Some(right)),
        SnapshotDifference::Position(left, right) => ("position", Some(left), Some(right)),
        SnapshotDifference::State(left, right) => ("state", Some(left), Some(right)),
        newer => return json!({"kind": "other", "text": newer.to_string()}),
    };
    let stream = left.or(right).map(|stream| stream.name);
    json!({"kind": kind, "stream": stream, "left": left.map(saved), "right": right.map(saved)})
}

fn saved(stream: &SavedStream<'_>) -> Value {
    json!({"position": stream.position.to_string(), "state": stream.generator.to_string()})
}

pub(super) fn traces(parting: Option<&Parting<'_>>, [left, right]: [&Trace; 2]) -> String {
    let parting = parting.map(|parting| {
        json!({
            "tick": parting.tick.map(|tick| tick.to_string()),
            "stream": parting.stream,
            "inherited": parting.is_inherited,
            "left": parting.left.map(entry),
            "right": parting.right.map(entry),
        })
    });
    let (left, right) = (extent(left), extent(right));
    json!({"equal": parting.is_none(), "parting": parting, "left": left, "right": right})
        .to_string()
}

fn entry(entry: &Entry) -> Value {
    json!({"file": entry.file(), "line": entry.line(), "steps": entry.steps().to_string()})
}

fn extent(trace: &Trace) -> Value {
    let ticks = trace.ticks().map(|ticks| [ticks.start(), ticks.end()].map(u64::to_string));
    json!({"ticks": ticks, "dropped": trace.dropped().to_string()})
}
