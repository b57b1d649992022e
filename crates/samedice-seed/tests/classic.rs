//! The classic derivations against values that others published or printed.

use quickcheck::{Gen, QuickCheck};
use samedice_seed::classic::*;

#[test]
fn fnv1a_gives_its_authors_test_values() {
    assert_eq!(
        ["", "a", "foobar"].map(|text| fnv1a_32(text.as_bytes())),
        [0x811C_9DC5, 0xE40C_292C, 0xBF9C_F968]
    );
    assert_eq!(
        ["", "a", "foobar"].map(|text| fnv1a_64(text.as_bytes())),
        [0xCBF2_9CE4_8422_2325, 0xAF63_DC4C_8601_EC8C, 0x8594_4171_F739_67E8]
    );
}

#[test]
fn the_expansion_gives_the_published_state_and_refuses_what_is_not_finite() {
    assert_eq!(fmix32_expand(42.0), Some([0x92CA_2F0E, 0xAA64_209E, 0x5948_9E0D, 0x87B3_2CAF]));
    assert_eq!(fmix32_expand(-0.0), fmix32_expand(0.0));
    assert_eq!([f64::NAN, f64::NEG_INFINITY].map(fmix32_expand), [None; 2]);
}

#[test]
fn the_fork_gives_what_luau_printed() {
    assert_eq!(fnv_fold_fork(90210.0, b"Npcs"), 3_968_183_531.0);
    assert_eq!(fnv_fold_fork(3_968_183_531.0, b"npc7"), 4_163_018_752.0);
    assert_eq!(fnv_fold_fork(0.0, "日本語".as_bytes()).to_bits(), 0x41EC_C07A_7E40_0000);
}

#[test]
fn the_fork_rounds_down_as_floor_does() {
    fn property(mantissa: i64, scale: u8, name: Vec<u8>) {
        let parent = mantissa as f64 / (1u128 << (scale % 90)) as f64;
        let sum = parent * 2_654_435_761.0 + f64::from(fnv_fold(&name));
        let expected = sum - (sum / 4_294_967_296.0).floor() * 4_294_967_296.0;
        assert_eq!(fnv_fold_fork(parent, &name).to_bits(), expected.to_bits());
    }
    let mut check = QuickCheck::new().rng(Gen::from_size_and_seed(10, 1)).tests(5000);
    check.quickcheck(property as fn(i64, u8, Vec<u8>));
    for parent in [f64::MAX, f64::INFINITY, -f64::NAN] {
        assert_eq!(fnv_fold_fork(parent, b"a").to_bits(), f64::NAN.to_bits());
    }
    assert_eq!(fnv_fold_fork(-1e100, b"a").to_bits(), 0);
}
