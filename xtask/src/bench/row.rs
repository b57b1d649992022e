//! A piece of work, timed on both sides.

pub(super) const HEADER: &str = "| work | peer | ours | the peer's | ratio |\n";

pub(super) struct Row {
    pub(super) work: String,
    pub(super) peer: String,
    /// Bytes or items in one call.
    pub(super) amount: f64,
    pub(super) counts_bytes: bool,
    pub(super) rounds: Vec<Round>,
}

/// Nanoseconds a call, measured one right after the other.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub(super) ours: f64,
    pub(super) peer: f64,
}

impl Round {
    fn ratio(self) -> f64 {
        self.peer / self.ours
    }
}

impl Row {
    /// The round with the median ratio. A shared machine changes speed from moment to moment, so
    /// only times from the same round compare.
    fn typical(&self) -> Round {
        let mut rounds = self.rounds.clone();
        rounds.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
        rounds[rounds.len() / 2]
    }

    pub(super) fn ratio(&self) -> f64 {
        self.typical().ratio()
    }

    fn speed(&self, time: f64) -> String {
        match time / self.amount {
            each if self.counts_bytes => format!("{:.1} GB/s", 1.0 / each),
            each if each < 1000.0 => format!("{each:.2} ns"),
            each => format!("{:.2} µs", each / 1000.0),
        }
    }
}

pub(super) fn table(rows: &[Row]) -> String {
    let lines = rows.iter().map(|row| {
        let (ours, theirs) = (row.speed(row.typical().ours), row.speed(row.typical().peer));
        format!("| {} | {} | {ours} | {theirs} | {:.2} |\n", row.work, row.peer, row.ratio())
    });
    format!("{HEADER}| --- | --- | ---: | ---: | ---: |\n{}", lines.collect::<String>())
}
