//! The `samedice` program.

fn main() {}
