//! What `samedice diff --json` prints. As in a snapshot, every 64-bit value is a string.

use samedice::trace::{Comparison, Entry, Parting, Trace};
use samedice::{Note, SavedStream, SnapshotDifference};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

pub(super) fn snapshots<'a>(differences: &'a [SnapshotDifference<'a>]) -> impl Serialize {
    #[derive(Serialize)]
    struct Report<'a> {
        equal: bool,
        #[serde(serialize_with = "one_by_one")]
        differences: &'a [SnapshotDifference<'a>],
    }
    Report { equal: differences.is_empty(), differences }
}

/// One tree for a million differences would take several times the memory of its text.
fn one_by_one<S: Serializer>(list: &[SnapshotDifference<'_>], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(list.iter().map(difference))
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

pub(super) fn traces(comparison: &Comparison<'_>, [left, right]: [&Trace; 2]) -> Value {
    let mut report =
        json!({"equal": true, "parting": null, "left": extent(left), "right": extent(right)});
    match comparison {
        Comparison::Parted(found) => {
            (report["equal"], report["parting"]) = (false.into(), parting(found));
        }
        Comparison::Agreed { is_set_up_skipped: true, .. } => {
            report["set-up-skipped"] = true.into();
        }
        _ => {}
    }
    report
}

fn parting(parting: &Parting<'_>) -> Value {
    json!({
        "tick": parting.tick.map(|tick| tick.to_string()),
        "stream": parting.stream,
        "inherited": parting.is_inherited,
        "left": parting.left.map(entry),
        "right": parting.right.map(entry),
    })
}

fn entry(entry: &Entry) -> Value {
    let (kind, value) = match entry.note() {
        None => ("steps", entry.steps().to_string()),
        Some(Note::Text(text)) => ("text", text.to_string()),
        Some(number @ Note::Int(_)) => ("int", number.to_string()),
        Some(Note::FloatBits(bits)) => ("float", format!("{bits:016x}")),
        Some(newer) => ("other", newer.to_string()),
    };
    let mut object = json!({"file": entry.file(), "line": entry.line(), kind: value});
    if let Some(system) = entry.system() {
        object["system"] = system.into();
    }
    object
}

fn extent(trace: &Trace) -> Value {
    let ticks = trace.ticks().map(|ticks| [ticks.start(), ticks.end()].map(u64::to_string));
    json!({"ticks": ticks, "dropped": trace.dropped().to_string()})
}
