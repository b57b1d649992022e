//! The ratios against other libraries, as bars on a logarithmic axis.

use std::f64::consts::LN_2;
use std::fmt::Write;

use samedice::dist::math;

use super::row::Row;
use crate::svg;

const WIDTH: f64 = 900.0;
const TOP: f64 = 56.0;
const LINE: f64 = 17.0;
/// Where a ratio of 1 lies, and how far a doubling moves.
const PARITY: f64 = 530.0;
const DOUBLING: f64 = 56.0;

pub(super) fn draw(rows: &[&Row]) -> String {
    let rows: Vec<_> = rows.iter().filter(|row| !row.peer.starts_with("our ")).collect();
    let bottom = TOP + LINE * rows.len() as f64;
    let title = "The peer's time over ours (above 1, samedice is faster)";
    let mut body = svg::text([12.0, 22.0], " font-size='15'", title) + "\n";
    for doublings in -2..=5 {
        let ratio = f64::from(1 << (doublings + 2)) / 4.0;
        let (x, colour) = (position(ratio), if doublings == 0 { "#444" } else { "#ddd" });
        let rule = svg::stroke(colour, 1.0, &format!("M{x:.1} {TOP}V{bottom}"));
        let label = svg::text([x, TOP - 6.0], " text-anchor='middle'", &ratio.to_string());
        _ = writeln!(body, "{rule}{label}");
    }
    for (line, row) in rows.iter().enumerate() {
        let (y, end, ratio) =
            (TOP + LINE * (line as f64 + 0.5), position(row.ratio()), row.ratio());
        let colour = if ratio < 1.0 { "#d9730d" } else { "#2a6fb0" };
        let name = format!("{} vs {}", row.work, row.peer);
        let label = svg::text([position(0.25) - 8.0, y + 4.0], " text-anchor='end'", &name);
        let bar = svg::stroke(colour, 11.0, &format!("M{PARITY} {y}H{end:.1}"));
        let value = svg::text([end.max(PARITY) + 5.0, y + 4.0], "", &format!("{ratio:.2}"));
        _ = writeln!(body, "{label}{bar}{value}");
    }
    svg::document(WIDTH, bottom + 12.0, &body)
}

fn position(ratio: f64) -> f64 {
    PARITY + DOUBLING * math::ln(ratio) / LN_2
}
