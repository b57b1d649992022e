//! Small charts, and a sheet of them, as SVG.

use std::fmt::Write;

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
pub(super) fn bars(title: &str, counts: &[u32], labels: &[(f64, String)]) -> Panel {
    let tallest = f64::from(counts.iter().copied().max().unwrap_or(1));
    let step = PLOT_WIDTH / counts.len() as f64;
    let mut shapes = format!("<path stroke='{INK}' stroke-width='{:.1}' d='", 0.8 * step);
    for (place, &count) in counts.iter().enumerate() {
        let (x, height) = (step * (place as f64 + 0.5), BAR_HEIGHT * f64::from(count) / tallest);
        _ = write!(shapes, "M{x:.1} {BAR_HEIGHT}v-{height:.1}");
    }
    _ = write!(shapes, "'/><path stroke='#444' d='M0 {BAR_HEIGHT}H{PLOT_WIDTH}'/>");
    for (share, label) in labels {
        let (x, y) = (PLOT_WIDTH * share, BAR_HEIGHT + 16.0);
        _ = write!(
            shapes,
            "<path stroke='#444' d='M{x:.1} {BAR_HEIGHT}v4'/>\
             <text x='{x:.1}' y='{y}' text-anchor='middle' font-size='11' fill='#444'>{label}</text>"
        );
    }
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
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' font-family='sans-serif'>\n\
         <rect width='100%' height='100%' fill='white'/>\n",
        WIDTH * COLUMNS as f64,
        row_height * panels.len().div_ceil(COLUMNS) as f64,
    );
    for (place, Panel { title, shapes, .. }) in panels.iter().enumerate() {
        let x = MARGIN + WIDTH * (place % COLUMNS) as f64;
        let y = TOP + row_height * (place / COLUMNS) as f64;
        _ = writeln!(
            svg,
            "<g transform='translate({x} {y})'><text y='-10' font-size='13'>{title}</text>{shapes}</g>"
        );
    }
    svg + "</svg>\n"
}
