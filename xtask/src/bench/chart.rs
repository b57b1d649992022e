//! The ratios against other crates, as bars on a logarithmic axis.

use std::f64::consts::LN_2;
use std::fmt::Write;

use samedice::dist::math;

use super::row::Row;

const WIDTH: f64 = 900.0;
const TOP: f64 = 56.0;
const LINE: f64 = 17.0;
/// Where a ratio of 1 lies, and how far a doubling moves.
const PARITY: f64 = 470.0;
const DOUBLING: f64 = 56.0;

pub(super) fn draw(rows: &[Row]) -> String {
    let rows: Vec<_> = rows.iter().filter(|row| is_another_crate(&row.peer)).collect();
    let bottom = TOP + LINE * rows.len() as f64;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{}' \
         font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='12' y='22' font-size='15'>The peer's time over ours (above 1, samedice is faster)</text>\n",
        bottom + 12.0
    );
    for doublings in -1..=6 {
        let ratio = f64::from(1 << (doublings + 1)) / 2.0;
        let (x, colour) = (position(ratio), if doublings == 0 { "#444" } else { "#ddd" });
        _ = writeln!(svg, "<path d='M{x:.1} {TOP}V{bottom}' stroke='{colour}'/>");
        _ = writeln!(svg, "<text x='{x:.1}' y='{}' text-anchor='middle'>{ratio}</text>", TOP - 6.0);
    }
    for (line, row) in rows.iter().enumerate() {
        let (y, end, ratio) =
            (TOP + LINE * (line as f64 + 0.5), position(row.ratio()), row.ratio());
        let colour = if ratio < 1.0 { "#d9730d" } else { "#2a6fb0" };
        let (label, value, baseline) = (position(0.5) - 8.0, end.max(PARITY) + 5.0, y + 4.0);
        _ = writeln!(
            svg,
            "<text x='{label}' y='{baseline}' text-anchor='end'>{} <tspan fill='#777'>vs {}</tspan></text>\
             <path d='M{PARITY} {y}H{end:.1}' stroke='{colour}' stroke-width='11'/>\
             <text x='{value:.1}' y='{baseline}'>{ratio:.2}</text>",
            row.work, row.peer
        );
    }
    svg + "</svg>\n"
}

fn is_another_crate(peer: &str) -> bool {
    ["rand", "fastrand", "vrd"].iter().any(|name| peer.starts_with(name))
}

fn position(ratio: f64) -> f64 {
    PARITY + DOUBLING * math::ln(ratio) / LN_2
}
