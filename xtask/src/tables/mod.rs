//! `cargo xtask tables`: works out the ziggurats of the normal and exponential distributions.

mod fixed;
#[path = "../../../crates/samedice-dist/src/weighted/vose.rs"]
mod vose;

use std::fmt::Write;

use anyhow::Result;

use self::fixed::Fixed;
use crate::workspace;

/// Each layer holds one of this many equal shares of the area.
const SHARES: u128 = 1024;

/// The sampler wants its widths divided by this.
const WIDTH_SCALE: f64 = (1u64 << 53) as f64;

const FOLDER: &str = "crates/samedice-dist/src/ziggurat";

/// Write the ziggurat tables of samedice-dist.
#[derive(clap::Args)]
pub(crate) struct Tables {
    /// Write nothing; fail on any difference
    #[arg(long)]
    check: bool,
}

impl Tables {
    pub(crate) fn run(self) -> Result<()> {
        for curve in [Curve::normal(), Curve::exponential()] {
            let file = format!("{FOLDER}/{}_table.rs", curve.name);
            workspace::refresh(&file, &curve.source(), self.check, "tables")?;
        }
        Ok(())
    }
}

/// A density that falls from 1 at 0.
struct Curve {
    name: &'static str,
    density: fn(Fixed) -> Fixed,
    area_up_to: fn(Fixed) -> Fixed,
    area: Fixed,
}

impl Curve {
    fn normal() -> Self {
        fn density(x: Fixed) -> Fixed {
            (x * x / 2).exp_negative()
        }
        Self {
            name: "normal",
            density,
            // The density times x + x^3 / 3 + x^5 / (3 * 5) + ...
            area_up_to: |x| {
                let (mut sum, mut term) = (Fixed::ZERO, density(x) * x);
                for odd in (3..400).step_by(2) {
                    (sum, term) = (sum + term, term * x * x / odd);
                }
                sum
            },
            area: Fixed::bisect(Fixed::ONE, Fixed::whole(2), |root| root * root <= Fixed::PI / 2),
        }
    }

    fn exponential() -> Self {
        Self {
            name: "exponential",
            density: Fixed::exp_negative,
            area_up_to: |x| Fixed::ONE - x.exp_negative(),
            area: Fixed::ONE,
        }
    }

    /// The widths of as many layers as fit, from the bottom up, and then 0.
    fn widths(&self) -> Vec<Fixed> {
        let mut widths = Vec::new();
        let (mut limit, mut floor) = (Fixed::whole(10), Fixed::ZERO);
        while let Some(width) = self.widest_layer(limit, floor) {
            widths.push(width);
            (limit, floor) = (width, (self.density)(width));
        }
        widths.push(Fixed::ZERO);
        widths
    }

    /// Two rectangles on `floor` reach the curve and hold one share. This finds the wider.
    fn widest_layer(&self, limit: Fixed, floor: Fixed) -> Option<Fixed> {
        let holds_a_share = |x| x * (self.density)(x) >= x * floor + self.area / SHARES;
        let mut trials = (1..1024).rev().map(|step| limit / 1024 * Fixed::whole(step));
        Some(Fixed::bisect(trials.find(|&x| holds_a_share(x))?, limit, holds_a_share))
    }

    /// The area of the tail, and then of each overhang from the bottom up.
    fn edge_areas(&self, widths: &[Fixed]) -> Vec<f64> {
        let tail = self.area - (self.area_up_to)(widths[0]);
        let overhangs = widths.array_windows().map(|&[right, left]| {
            let below = (right - left) * (self.density)(right);
            (self.area_up_to)(right) - (self.area_up_to)(left) - below
        });
        std::iter::once(tail).chain(overhangs).map(Fixed::to_f64).collect()
    }

    fn source(&self) -> String {
        let widths = self.widths();
        let scaled = widths.iter().map(|x| format!("{:e}", x.to_f64() / WIDTH_SCALE));
        let heights = widths.iter().map(|&x| format!("{:e}", (self.density)(x).to_f64()));
        let edges = vose::columns(&self.edge_areas(&widths));
        [
            format!("//! The {} ziggurat. Written by `cargo xtask tables`.\n", self.name),
            array("WIDTHS", "f64", scaled),
            array("HEIGHTS", "f64", heights),
            array("EDGES", "u64", edges.iter().map(|column| format!("{column:#018x}"))),
        ]
        .join("\n")
    }
}

fn array(name: &str, item_type: &str, items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.collect();
    let mut text = format!("pub(super) static {name}: [{item_type}; {}] = [\n", items.len());
    for row in items.chunks(4) {
        _ = writeln!(text, "    {},", row.join(", "));
    }
    text + "];\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_tables_are_up_to_date() {
        Tables { check: true }.run().unwrap();
    }

    #[test]
    fn the_layers_and_edges_make_up_the_whole_area() {
        for (curve, layers) in [(Curve::normal(), 1021), (Curve::exponential(), 1020)] {
            let widths = curve.widths();
            assert_eq!(widths.len() - 1, layers);
            let edges: f64 = curve.edge_areas(&widths).iter().sum();
            let shares = edges / (curve.area / SHARES).to_f64();
            assert!((layers as f64 + shares - SHARES as f64).abs() < 1e-13, "{}", curve.name);
        }
    }
}
