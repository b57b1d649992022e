//! A piece of work, timed on both sides.

pub(super) struct Row {
    pub(super) work: String,
    pub(super) peer: String,
    /// Bytes or items in one call.
    pub(super) amount: f64,
    pub(super) counts_bytes: bool,
    /// Each caller's name and rounds.
    pub(super) callers: Vec<(String, Vec<Round>)>,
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
    /// The round with the median ratio, of the caller for which that is lowest. A shared machine
    /// changes speed from moment to moment, so only times from the same round compare.
    fn typical(&self) -> Round {
        let by_ratio = |a: &Round, b: &Round| a.ratio().total_cmp(&b.ratio());
        let medians = self.callers.iter().map(|(_, rounds)| {
            let mut rounds = rounds.clone();
            rounds.sort_by(by_ratio);
            rounds[rounds.len() / 2]
        });
        medians.min_by(by_ratio).expect("a row has a caller")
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

    /// Its line of a table, without the line break.
    pub(super) fn line(&self) -> String {
        let (ours, theirs) = (self.speed(self.typical().ours), self.speed(self.typical().peer));
        format!("| {} | {} | {ours} | {theirs} | {:.2} |", self.work, self.peer, self.ratio())
    }
}

/// How each table of rows begins.
pub(super) const HEADER: &str = "| work | peer | ours | the peer's | ratio |";

pub(super) fn table(rows: &[Row]) -> String {
    let lines = rows.iter().map(|row| row.line() + "\n");
    format!("{HEADER}\n| --- | --- | ---: | ---: | ---: |\n{}", lines.collect::<String>())
}
