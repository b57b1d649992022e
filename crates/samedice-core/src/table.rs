//! The one list of the generators, and the macros that read it.

/// Calls `reader! { ARGUMENTS ROWS }`. A row is a generator's type, its name, the word that a step
/// makes, and its state.
///
/// A new row goes last: `GeneratorKind::ALL` and the variants' numbers follow this order.
#[doc(hidden)]
#[macro_export]
macro_rules! __generator_table {
    ($($reader:ident)::+ ! { $($arguments:tt)* }) => {
        $($reader)::+! {
            $($arguments)*
            [Xoshiro256StarStar "xoshiro256starstar" u64 [u64; 4]]
            [Xoshiro128StarStar "xoshiro128starstar" u32 [u32; 4]]
            [Xorshift128Plus    "xorshift128plus"    u64 [u64; 2]]
            [SplitMix64         "splitmix64"         u64 [u64; 1]]
            [Pcg32              "pcg32"              u32 [u64; 2]]
            [Pcg64              "pcg64"              u64 [u128; 2]]
            [Philox4x32         "philox4x32"         u32 [u64; 4]]
        }
    };
}

/// `for_each_generator!(G => statement)` runs the statement with `G` as each generator's type.
#[doc(hidden)]
#[macro_export]
macro_rules! __for_each_generator {
    ($alias:ident => $body:expr) => {
        $crate::__generator_table!($crate::__for_each_generator! { @rows $alias => $body, })
    };
    (@rows $alias:ident => $body:expr, $([$type:ident $($_:tt)*])*) => {{
        $({
            type $alias = $crate::generators::$type;
            $body;
        })*
    }};
}

/// `with_generator_type!(kind, G => expression)` evaluates the expression with `G` as the type that
/// a `GeneratorKind` names.
#[doc(hidden)]
#[macro_export]
macro_rules! __with_generator_type {
    ($kind:expr, $alias:ident => $body:expr) => {
        $crate::__generator_table!($crate::__with_generator_type! { @rows $kind, $alias => $body, })
    };
    (@rows $kind:expr, $alias:ident => $body:expr, $([$type:ident $($_:tt)*])*) => {
        match $kind {
            $($crate::GeneratorKind::$type => {
                type $alias = $crate::generators::$type;
                $body
            })*
            #[allow(unreachable_patterns, reason = "other crates see a non-exhaustive enum")]
            _ => unreachable!("every kind is a row of the table"),
        }
    };
}
