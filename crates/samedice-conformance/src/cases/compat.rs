//! `compat.txt`: the other systems' draws and saved states.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use samedice::compat::substrate::{self, Xoshiro256};
use samedice::compat::v8::{MathRandom, Mwc1616, Variant};
use samedice::compat::{chloe, luau, roblox, tecs};

use crate::value::{Hex, Shown, Value};
use crate::writer::Writer;

const COUNT: u32 = 500;

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("Each case starts from seed 42, unless it names another start. Calls have their")?;
    out.comment("original names. The originals' own outputs are in reference/.")?;
    luau(out)?;
    roblox(out)?;
    chloe(out)?;
    tecs_random(out)?;
    tecs_world(out)?;
    v8(out)?;
    substrate_draws(out)?;
    substrate_starts(out)
}

/// A generator, and how it shows its state.
#[derive(Clone)]
struct Start<G>(G, fn(&G, &mut fmt::Formatter<'_>) -> fmt::Result);

impl<G> Display for Start<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1(&self.0, f)
    }
}

impl<G: Clone> Start<G> {
    /// `draw` is no closure type of its own, so that cases share their code in a small flash.
    fn run<V: Value>(&self, out: &mut Writer, name: &str, draw: fn(&mut G) -> V) -> fmt::Result {
        out.run(name, self.clone(), COUNT, |start| draw(&mut start.0))
    }
}

fn shuffled(shuffle: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let mut items = Vec::from_iter(1..=8);
    shuffle(&mut items);
    items
}

fn luau(out: &mut Writer<'_>) -> fmt::Result {
    for seed in [42.0, -0.0, 1.5, 1.7e12] {
        let state = luau::Random::new(seed).unwrap().state();
        out.value(format_args!("luau new({}) state", Shown(seed)), state)?;
    }
    let start = Start(luau::Random::new(42.0).unwrap(), Display::fmt);
    start.run(out, "luau nextNumber()", luau::Random::next_number)?;
    start.run(out, "luau nextNumber(0.1,0.3)", |r| r.next_number_between(0.1, 0.3).unwrap())?;
    start.run(out, "luau nextInteger(0,2^31)", |r| r.next_integer(0, 1 << 31).unwrap())?;
    start.run(out, "luau nextInteger(-1,2^52)", |r| r.next_integer(-1, 1 << 52).unwrap())?;

    let state = "00000001000000020000000300ABCDEF";
    let resumed = luau::Random::from_state(state).unwrap();
    out.value(format_args!("luau fromState({state}) state"), resumed.state())?;
    out.rejects("luau fromState(32 zeros)", luau::Random::from_state(&"0".repeat(32)))?;
    out.rejects("luau new(NaN)", luau::Random::new(f64::NAN))
}

fn roblox(out: &mut Writer<'_>) -> fmt::Result {
    for seed in [-1.75, 4_294_967_301.0, 1e300, f64::NAN] {
        let states = [roblox::MathRandom::new(seed).state(), roblox::Random::new(seed).state()];
        out.value(format_args!("roblox randomseed and new({}) states", Shown(seed)), states)?;
    }
    let mut math = Start(roblox::MathRandom::new(42.0), |math, f| math.state().fmt(f));
    math.run(out, "roblox math.random()", roblox::MathRandom::random)?;
    math.run(out, "roblox math.random(-5,5)", |r| i64::from(r.random_between(-5, 5).unwrap()))?;
    out.rejects("roblox math.random(-2^31,2^31-1)", math.0.random_between(i32::MIN, i32::MAX))?;

    let start = Start(roblox::Random::new(42.0), |random, f| random.state().fmt(f));
    start.run(out, "roblox NextNumber(7.1,-2.5)", |r| r.next_number_between(7.1, -2.5))?;
    start.run(out, "roblox NextInteger(1,2^32-2)", |r| r.next_integer(1, (1 << 32) - 2))?;
    start.run(out, "roblox NextInteger(1,2^32-1)", |r| r.next_integer(1, (1 << 32) - 1))?;
    start.run(out, "roblox NextInteger(1e18,NaN)", |r| r.next_integer_f64(1e18, f64::NAN))?;
    start.run(out, "roblox Shuffle(1..8)", |r| shuffled(|items| r.shuffle(items)))?;
    start.run(out, "roblox NextUnitVector()", roblox::Random::next_unit_vector)
}

fn chloe(out: &mut Writer<'_>) -> fmt::Result {
    for seed in [42.0, -1234.5678, 1.7e12, f64::INFINITY] {
        let child = chloe::Rng::new(seed).fork("Npcs").fork("é");
        out.value(format_args!("chloe new({}) fork Npcs/é Seed", Shown(seed)), child.seed())?;
    }
    let start = Start(chloe::Rng::new(42.0), |rng, f| rng.state().fmt(f));
    start.run(out, "chloe float(10)", |r| r.float_up_to(10.0))?;
    start.run(out, "chloe index(7)", |r| r.index(7).unwrap())?;
    start.run(out, "chloe choice(1..3)", |r| *r.choice(&[1i64, 2, 3]).unwrap())?;
    start.run(out, "chloe shuffle(1..4)", |r| r.shuffle(&[1u8, 2, 3, 4]))
}

fn tecs_random(out: &mut Writer<'_>) -> fmt::Result {
    for seed in [tecs::DEFAULT_SEED, -1.0, 2.5, 1.7e18, f64::NAN] {
        let state = tecs::Random::new(seed).state();
        out.value(format_args!("tecs newRandom({}) state", Shown(seed)), state)?;
    }
    let start = Start(tecs::Random::new(42.0), |random, f| Shown(random.state()).fmt(f));
    start.run(out, "tecs next()", tecs::Random::next_float)?;
    start.run(out, "tecs range(0.1,0.7)", |r| r.range(0.1, 0.7))?;
    start.run(out, "tecs integer(10^15)", |r| r.integer_up_to(10i64.pow(15)).unwrap())?;
    start.run(out, "tecs shuffle(1..8)", |r| shuffled(|items| r.shuffle(items)))?;
    out.rejects("tecs setState(0,0,0,0)", tecs::Random::from_state([0; 4]))
}

fn tecs_world(out: &mut Writer<'_>) -> fmt::Result {
    let saved = |world: &tecs::World| world.save().unwrap().to_json().unwrap();
    let mut world = tecs::World::new();
    world.seed(42.0);
    world.stream("é").unwrap().next_float();
    out.value("tecs save after one draw from é", saved(&world))?;
    for payload in [r#"{"seed":4294967295,"streams":{"a":[1,2,3,4294967295]}}"#, "[]"] {
        let mut world = world.clone();
        assert!(world.load(&tecs::Snapshot::from_json(payload).unwrap()));
        out.value(format_args!("tecs save after that and load({payload})"), saved(&world))?;
    }
    let payload = r#"{"streams":{"a":[1,2,3]}}"#;
    out.rejects(format_args!("tecs load({payload})"), tecs::Snapshot::from_json(payload))
}

fn v8(out: &mut Writer<'_>) -> fmt::Result {
    let mut run = |name: fmt::Arguments<'_>, math: MathRandom| {
        let start = Start(math, |math, f| write!(f, "{}+{}", Shown(math.state()), math.unread()));
        start.run(out, &alloc::fmt::format(name), MathRandom::random)
    };
    for variant in
        [Variant::Sum52, Variant::Top52, Variant::Top53, Variant::Sum53, Variant::Sum53Forward]
    {
        for seed in [139, -1] {
            run(format_args!("v8 {variant} seed {seed}"), MathRandom::new(variant, seed).unwrap())?;
        }
    }
    for variant in [Variant::Sum52Intact, Variant::Top52] {
        let math = MathRandom::from_state(variant, [139, 139], 5).unwrap();
        run(format_args!("v8 {variant} from [139,139]+5"), math)?;
    }
    let start = Start(Mwc1616::from_state([1, 2]).unwrap(), |mwc, f| Shown(mwc.state()).fmt(f));
    start.run(out, "v8 mwc1616 from [1,2]", Mwc1616::random)?;
    out.rejects("v8 top52 seed 0", MathRandom::new(Variant::Top52, 0))
}

fn substrate_draws(out: &mut Writer<'_>) -> fmt::Result {
    use substrate::{Exponential, Poisson, latin_hypercube};

    let start = Start(Xoshiro256::new(42), Display::fmt);
    start.run(out, "substrate next()", Xoshiro256::next_float)?;
    start.run(out, "substrate nextFloatRange(0.1,0.7)", |r| r.next_float_range(0.1, 0.7))?;
    start.run(out, "substrate nextRange(-3,2^40)", |r| r.next_range(-3, 1 << 40).unwrap())?;
    start.run(out, "substrate nextBool(0.3)", |r| r.next_bool(0.3))?;
    start.run(out, "substrate nextBytes(3)", |r| Hex(r.next_bytes(3)))?;
    start.run(out, "substrate nextHex(2)", |r| r.next_hex(2))?;
    start.run(out, "substrate pick(1..3)", |r| *r.pick(&[1i64, 2, 3]).unwrap())?;
    start.run(out, "substrate shuffle(1..8)", |r| shuffled(|items| r.shuffle(items)))?;
    start.run(out, "substrate sample(20,3)", |r| r.sample(20, 3).unwrap())?;
    start.run(out, "substrate nextGaussian(100,15)", |r| r.next_gaussian(100.0, 15.0))?;
    start.run(out, "substrate Exponential(0.1)", |r| Exponential::new(0.1).sample(r))?;
    start.run(out, "substrate Poisson(5)", |r| Poisson::new(5.0).sample(r))?;
    start.run(out, "substrate Poisson(30)", |r| Poisson::new(30.0).sample(r))?;
    out.value("substrate latinHypercube(3,2)", latin_hypercube(&mut Xoshiro256::new(42), 3, 2))
}

fn substrate_starts(out: &mut Writer<'_>) -> fmt::Result {
    let pcg = Start(substrate::Pcg64::with_stream(42, 54), |rng, f| rng.generator().fmt(f));
    pcg.run(out, "substrate PCG64 stream 54 nextInt(1000)", |r| r.next_int(1000))?;
    let splitmix = Start(substrate::SplitMix64::new(42), |rng, f| rng.generator().fmt(f));
    splitmix.run(out, "substrate SplitMix64 next()", substrate::SplitMix64::next_float)?;

    out.value("substrate stringToSeed(dé🎲)", substrate::string_to_seed("dé🎲"))?;
    out.value("substrate seed of rng(-1e30)", substrate::number_to_seed(-1e30).unwrap())?;
    let resumed = Xoshiro256::from_state("A:b:C0:d").unwrap();
    out.value("substrate deserialize(A:b:C0:d) serialize", resumed.state())?;
    out.rejects("substrate deserialize(0:0:0:0)", Xoshiro256::from_state("0:0:0:0"))
}
