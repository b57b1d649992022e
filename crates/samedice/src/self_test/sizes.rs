//! How much each part computes.

/// Enough to meet the rare branches, and a rounding that goes wrong once in some hundred results.
pub(super) const ROUNDS: usize = 1000;

/// The length of a fill. Its values do not depend on the size of its pieces, so a large machine
/// takes one piece that reaches its vector path, and a small one spares its stack.
pub(super) const BULK: usize = 3000;
pub(super) const PIECE: usize =
    if cfg!(all(target_pointer_width = "64", not(target_os = "none"))) { BULK } else { 20 };
