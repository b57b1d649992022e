//! `samedice bytes`.

use std::io::Write;

use anyhow::Result;

use crate::numbers;
use crate::output::print;
use crate::seed_path::Source;

/// A whole number of words, so that the pieces join up to one long fill.
const PIECE_BYTES: usize = 256 << 10;

/// Write a generator's raw words, little-endian, for a test battery
#[derive(clap::Args)]
#[command(after_help = "Examples:
  samedice bytes 42 --count 1024 > sample.bin
  samedice bytes 42 --generator pcg32 | dieharder -g 200 -d 0")]
pub(crate) struct Bytes {
    #[command(flatten)]
    source: Source,
    /// How many bytes [default: until the pipe closes]
    #[arg(short = 'n', long, allow_negative_numbers = true, value_parser = numbers::count)]
    count: Option<u64>,
}

impl Bytes {
    pub(crate) fn run(self) -> Result<()> {
        let mut rng = self.source.generator();
        let mut buffer = vec![0; PIECE_BYTES];
        let mut left = self.count.map_or(u128::MAX, u128::from);
        print(|out| {
            while left > 0 {
                let piece = &mut buffer[..left.min(PIECE_BYTES as u128) as usize];
                rng.fill_bytes(piece);
                out.write_all(piece)?;
                left -= piece.len() as u128;
            }
            Ok(())
        })
    }
}
