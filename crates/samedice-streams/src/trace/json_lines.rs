//! A trace as JSON Lines: a header, and then one entry a line.

use alloc::borrow::Cow;
use alloc::string::String;

use samedice_core::__private::parse_hex;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::error::Category;

use super::{Entry, Trace, TraceError};
use crate::json::{TRACE_FORMAT, first_value, is_trace, without_bom};
use crate::snapshot::text::parse_decimal;

pub(super) const VERSION: u64 = 1;

impl Trace {
    /// The trace as JSON Lines: a header, and then one entry a line.
    ///
    /// ```
    /// use samedice_streams::{Seed, Streams, trace::Trace};
    ///
    /// let mut streams = Streams::new(Seed::new(42));
    /// streams.tracer().start(1000);
    /// streams.stream("loot").next_u64();
    ///
    /// let trace = streams.tracer().trace();
    /// assert_eq!(&Trace::from_json_lines(&trace.to_json_lines())?, trace);
    /// # Ok::<(), samedice_streams::trace::TraceError>(())
    /// ```
    #[must_use]
    pub fn to_json_lines(&self) -> String {
        let mut text = json_line(&Header {
            format: TRACE_FORMAT.into(),
            version: VERSION,
            ticks: self.ticks().map(|ticks| [Decimal(*ticks.start()), Decimal(*ticks.end())]),
            dropped: Decimal(self.dropped),
            entries: Decimal(self.entries.len() as u64),
        });
        text.extend(self.entries().map(|entry| json_line(&Line::of(entry))));
        text
    }

    /// Reads what [`to_json_lines`](Self::to_json_lines) wrote, whatever the white space and the
    /// order of fields, and with or without a byte-order mark.
    ///
    /// # Errors
    /// If the text is malformed, foreign or newer.
    pub fn from_json_lines(text: &str) -> Result<Self, TraceError> {
        let text = without_bom(text);
        check_version(text)?;
        let mut values = serde_json::Deserializer::from_str(text);
        let header = Header::deserialize(&mut values).map_err(fault)?;
        let ticks = header.ticks.map(|[first, last]| first.0..=last.0);
        let mut trace = Self { ticks, dropped: header.dropped.0, ..Self::default() };
        for _ in 0..header.entries.0 {
            trace.entries.push_back(Line::deserialize(&mut values).map_err(fault)?.into_entry());
        }
        values.end().map_err(|_| TraceError::TrailingText)?;
        if trace.is_in_order() { Ok(trace) } else { Err(TraceError::TicksOutOfOrder) }
    }

    fn is_in_order(&self) -> bool {
        let last_tick = self.ticks().map(|ticks| Some(*ticks.end()));
        self.ticks().is_none_or(|ticks| !ticks.is_empty())
            && self.entries().map(Entry::tick).chain(last_tick).is_sorted()
    }
}

/// Looks at the format and the version alone, as a newer header may hold anything else.
fn check_version(text: &str) -> Result<(), TraceError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: core::num::NonZeroU64,
    }
    if !is_trace(text) {
        return Err(TraceError::NotATrace);
    }
    match first_value::<Versioned>(text).map_err(fault)?.version.get() {
        VERSION => Ok(()),
        version => Err(TraceError::Newer { version }),
    }
}

fn fault(error: serde_json::Error) -> TraceError {
    let (line, column) = (error.line(), error.column());
    match error.classify() {
        Category::Eof => TraceError::Truncated,
        Category::Data => TraceError::BadField { line, column },
        Category::Syntax | Category::Io => TraceError::NotJson { line, column },
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a line is texts and numbers") + "\n"
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    format: String,
    version: u64,
    // Naming the function makes the field required: it may be null, but not absent.
    #[serde(deserialize_with = "Option::deserialize")]
    ticks: Option<[Decimal; 2]>,
    dropped: Decimal,
    /// Shows a file that was cut between two lines.
    entries: Decimal,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line<'a> {
    #[serde(deserialize_with = "Option::deserialize")]
    tick: Option<Decimal>,
    stream: Cow<'a, str>,
    file: Cow<'a, str>,
    line: u32,
    steps: Decimal,
    before: Hex,
    after: Hex,
}

impl<'a> Line<'a> {
    fn of(entry: &'a Entry) -> Self {
        Self {
            tick: entry.tick.map(Decimal),
            stream: entry.stream().into(),
            file: entry.file().into(),
            line: entry.line,
            steps: Decimal(entry.steps),
            before: Hex(entry.before),
            after: Hex(entry.after),
        }
    }

    fn into_entry(self) -> Entry {
        Entry {
            tick: self.tick.map(|tick| tick.0),
            stream: self.stream.into_owned(),
            file: self.file.into_owned().into(),
            line: self.line,
            steps: self.steps.0,
            before: self.before.0,
            after: self.after.0,
        }
    }
}

/// A count as a string, because JavaScript would round a number.
struct Decimal(u64);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = parse_decimal(&String::deserialize(deserializer)?);
        number.map(Self).ok_or_else(|| D::Error::custom("expected decimal digits"))
    }
}

/// A hash as 16 hex digits.
struct Hex(u64);

impl Serialize for Hex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:016x}", self.0))
    }
}

impl<'de> Deserialize<'de> for Hex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut bytes = [0; 8];
        parse_hex(&String::deserialize(deserializer)?, &mut bytes)
            .ok_or_else(|| D::Error::custom("expected 16 hex digits"))?;
        Ok(Self(u64::from_be_bytes(bytes)))
    }
}
