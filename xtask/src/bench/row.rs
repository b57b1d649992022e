//! A piece of work, timed on both sides.

pub(super) const HEADER: &str = "| work | peer | ours | the peer's | ratio |\n";

pub(super) struct Row {
    pub(super) work: String,
    pub(super) peer: String,
    /// Bytes or items in one call.
    pub(super) amount: f64,
    pub(super) counts_bytes: bool,
    /// Nanoseconds a call.
    pub(super) our_time: f64,
    pub(super) peer_time: f64,
}

impl Row {
    pub(super) fn ratio(&self) -> f64 {
        self.peer_time / self.our_time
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
        let (ours, theirs) = (row.speed(row.our_time), row.speed(row.peer_time));
        format!("| {} | {} | {ours} | {theirs} | {:.2} |\n", row.work, row.peer, row.ratio())
    });
    format!("{HEADER}| --- | --- | ---: | ---: | ---: |\n{}", lines.collect::<String>())
}
