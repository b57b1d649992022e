//! Every row of the catalogue refuses its parameters, or draws what the row allows from any words.

use samedice_dist::__private::{Examples, Script, draw_checked, examples};
use samedice_dist::catalogue::{Argument, Parameter, ParameterKind, Value};
use samedice_dist::{AnyDistribution, DefaultRng, Draw, Seed, UniformInt, math};

/// Sets of arguments that each row is offered.
const TRIES: usize = 1500;

#[track_caller]
fn assert_sound(distribution: &AnyDistribution, mut words: Script<'_>, draws: usize) {
    for _ in 0..draws {
        let (value, is_allowed) = draw_checked(distribution, &mut words);
        let is_finite = match &value {
            Value::F64s(coordinates) => coordinates.iter().all(|x| x.is_finite()),
            single => single.as_f64().is_none_or(f64::is_finite),
        };
        assert!(is_allowed && is_finite, "{distribution:?} gave {value:?} from {words:?}");
        if matches!(value, Value::Text(text) if text.len() > 1000) {
            break;
        }
    }
}

pub(crate) fn every_example() -> impl Iterator<Item = AnyDistribution> {
    examples().flat_map(|row| row.draws.iter().map(|it| row.description.build(it).unwrap()))
}

/// Any bit pattern, but more often a parameter's own ends, or a number at which a method changes.
fn number(rng: &mut DefaultRng, parameter: &Parameter) -> f64 {
    let (min, max) = parameter.limits().into_inner();
    let ends = [min, max, min.next_up(), max.next_down(), min.next_down(), max.next_up()];
    let switches = [0.0, -0.0, 5e-324, 1e-100, 1e-12, 0.5, 1.0, 2.0, 28.0, 30.0, 300.0, 1e15];
    match rng.int(0..10) {
        0 => f64::from_bits(rng.next_u64()),
        1 => *rng.pick(&[f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX]).unwrap(),
        2..5 => *rng.pick(&ends).unwrap(),
        5..7 => *rng.pick(&switches).unwrap(),
        _ => {
            math::exp(rng.float(-40.0..40.0))
                * if min < 0.0 && rng.chance(0.5) { -1.0 } else { 1.0 }
        }
    }
}

fn count(rng: &mut DefaultRng, parameter: &Parameter) -> u64 {
    if rng.chance(0.5) { rng.next_u64() >> rng.int(0..64) } else { number(rng, parameter) as u64 }
}

/// An argument of the parameter's kind. The few bytes of a list are leaked.
fn argument(rng: &mut DefaultRng, parameter: &Parameter) -> Argument<'static> {
    let places = 0..rng.int(0..=4);
    match parameter.kind() {
        ParameterKind::Float => Argument::Float(number(rng, parameter)),
        ParameterKind::Count => Argument::Count(count(rng, parameter)),
        ParameterKind::Integer => Argument::Integer(count(rng, parameter).cast_signed()),
        ParameterKind::Floats => {
            Argument::Floats(Vec::from_iter(places.map(|_| number(rng, parameter))).leak())
        }
        ParameterKind::Counts => {
            Argument::Counts(Vec::from_iter(places.map(|_| count(rng, parameter))).leak())
        }
        ParameterKind::Weights => {
            let entry = |place: usize| (["a", "b", "c", "a"][place], number(rng, parameter));
            Argument::Weights(Vec::from_iter(places.map(entry)).leak())
        }
        ParameterKind::Text => {
            let letters = ['\0', 'a', 'é', '\u{D7FF}', '\u{E000}', char::MAX];
            Argument::Text(String::from_iter(places.map(|_| rng.pick(&letters).unwrap())).leak())
        }
        kind => unimplemented!("arguments of the kind {kind:?}"),
    }
}

/// An example with some or all of its arguments replaced, so that rules between them often hold.
pub(crate) fn arguments(rng: &mut DefaultRng, row: &Examples) -> Vec<Argument<'static>> {
    let (example, keep) = (*rng.pick(row.draws).unwrap(), *rng.pick(&[0.0, 0.5]).unwrap());
    let pairs = row.description.parameters().iter().zip(example);
    pairs.map(|(it, &kept)| if rng.chance(keep) { kept } else { argument(rng, it) }).collect()
}

#[test]
fn any_parameters_are_refused_or_sampled_soundly() {
    for row in examples() {
        let rng = &mut Seed::from_text(row.description.name()).rng();
        let mut accepted = 0;
        for _ in 0..TRIES {
            if let Ok(distribution) = row.description.build(&arguments(rng, &row)) {
                let words = [(); 24].map(|()| match rng.int(0..8) {
                    0 => rng.next_u64() >> rng.int(0..64),
                    1 => !(rng.next_u64() >> rng.int(0..64)),
                    _ => rng.next_u64(),
                });
                assert_sound(&distribution, Script::then_random(&words), 16);
                accepted += 1;
            }
        }
        assert!(accepted > TRIES / 20, "{} took only {accepted}", row.description.name());
    }
}

#[test]
fn the_extreme_words_give_sound_values() {
    // 1023 sends both ziggurats to their edges, and the last two are next to 1/2.
    let extremes = [0, u64::MAX, 1023, 1 << 63, (1 << 63) - 1];
    for distribution in every_example() {
        for pattern in 0..extremes.len().pow(4) {
            let word = |place| extremes[pattern / extremes.len().pow(place) % extremes.len()];
            assert_sound(&distribution, Script::then_random(&[0, 1, 2, 3].map(word)), 4);
        }
    }
}

#[test]
fn a_mock_that_repeats_itself_never_hangs_a_draw() {
    for words in [&[0][..], &[u64::MAX], &[0, u64::MAX], &[1, 2, 3], &[1023, 0]] {
        every_example().for_each(|it| assert_sound(&it, Script::repeating(words), 1));

        let mut mock = Script::repeating(words);
        assert!(mock.draw(&UniformInt::new(0..=1000u128 << 60).unwrap()) <= 1000 << 60);
        let mut deck: Vec<u8> = (0..52).collect();
        mock.shuffle(&mut deck);
        deck.sort_unstable();
        assert!(deck.into_iter().eq(0..52));
    }
}
