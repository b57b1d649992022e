//! Small charts, and a sheet of them, as SVG.

use std::fmt::Write;

use crate::svg;

const COLUMNS: usize = 3;
const WIDTH: f64 = 300.0;
/// The room left and right of a chart, and above and below it.
const MARGIN: f64 = 20.0;
const TOP: f64 = 32.0;
const BOTTOM: f64 = 26.0;
const PLOT_WIDTH: f64 = WIDTH - 2.0 * MARGIN;
const BAR_HEIGHT: f64 = 130.0;
const INK: &str = "#2a6fb0";

/// A chart, drawn with its origin at the top left.
pub(super) struct Panel {
    title: String,
    height: f64,
    shapes: String,
}

/// A bar for each count. A label's place is a share of the axis, from 0 to 1.
pub(super) fn bars(title: &str, counts: &[u64], labels: &[(f64, String)]) -> Panel {
    let tallest = counts.iter().copied().max().unwrap_or(1) as f64;
    let step = PLOT_WIDTH / counts.len() as f64;
    let (mut bars, mut axis) = (String::new(), format!("M0 {BAR_HEIGHT}H{PLOT_WIDTH}"));
    for (place, &count) in counts.iter().enumerate() {
        let (x, height) = (step * (place as f64 + 0.5), BAR_HEIGHT * count as f64 / tallest);
        _ = write!(bars, "M{x:.1} {BAR_HEIGHT}v-{height:.1}");
    }
    let mut shapes = svg::stroke(INK, 0.8 * step, &bars);
    for (share, label) in labels {
        let place = [PLOT_WIDTH * share, BAR_HEIGHT + 16.0];
        _ = write!(axis, "M{:.1} {BAR_HEIGHT}v4", place[0]);
        shapes += &svg::text(place, " text-anchor='middle' font-size='11' fill='#444'", label);
    }
    shapes += &svg::stroke("#444", 1.0, &axis);
    Panel { title: title.to_owned(), height: BAR_HEIGHT, shapes }
}

/// Points of the square from -1 to 1, over a grid with `cells` cells a side.
pub(super) fn dots(title: &str, points: &[[f64; 2]], cells: u32, radius: f64) -> Panel {
    let mut shapes = String::from("<path stroke='#ddd' d='");
    for line in 0..=cells {
        let at = PLOT_WIDTH * f64::from(line) / f64::from(cells);
        _ = write!(shapes, "M{at:.1} 0V{PLOT_WIDTH}M0 {at:.1}H{PLOT_WIDTH}");
    }
    let size = 2.0 * radius;
    _ = write!(shapes, "'/><path stroke='{INK}' stroke-width='{size}' stroke-linecap='round' d='");
    for [x, y] in points {
        let [x, y] = [1.0 + x, 1.0 - y].map(|along| along * PLOT_WIDTH / 2.0);
        _ = write!(shapes, "M{x:.1} {y:.1}h0");
    }
    Panel { title: title.to_owned(), height: PLOT_WIDTH, shapes: shapes + "'/>" }
}

/// Panels of one height, in rows.
pub(super) fn sheet(panels: &[Panel]) -> String {
    let row_height = TOP + panels[0].height + BOTTOM;
    let mut body = String::new();
    for (place, Panel { title, shapes, .. }) in panels.iter().enumerate() {
        let x = MARGIN + WIDTH * (place % COLUMNS) as f64;
        let y = TOP + row_height * (place / COLUMNS) as f64;
        let title = svg::text([0.0, -10.0], "", title);
        _ = writeln!(body, "<g transform='translate({x} {y})'>{title}{shapes}</g>");
    }
    let rows = panels.len().div_ceil(COLUMNS);
    svg::document(WIDTH * COLUMNS as f64, row_height * rows as f64, &body)
}
