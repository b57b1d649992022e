//! `catalogue.txt`: the examples of every row of the catalogue.

use core::fmt;

use samedice::dist::__private::{Script, examples};
use samedice::dist::catalogue::{self, Argument, Description};
use samedice::{Distribution, Generator};

use super::scripted::SCRIPTS;
use crate::value::{Shown, Value};
use crate::writer::Writer;
use samedice::__private::Digest;

const COUNT: u32 = 2000;

pub(super) fn write(out: &mut Writer<'_>) -> fmt::Result {
    out.comment("Each case starts the default generator from Seed::new(42), unless it is `on` a")?;
    out.comment("mock that repeats the listed words, as in scripted.txt.")?;
    for row in examples() {
        let description = row.description;
        for (place, &arguments) in row.draws.iter().enumerate() {
            let name = Call(description, arguments);
            let distribution = description.build(arguments).expect("the row says that it draws");
            // Through `dyn`, so that each sampler is in the chip's flash once.
            let draw = |rng: &mut dyn Generator| distribution.draw(rng);
            out.draws(&name, COUNT, |rng| draw(rng))?;
            for words in SCRIPTS.iter().take(if place == 0 { 3 } else { 0 }) {
                let name = format_args!("{name} on {}", Shown(words));
                out.run(name, Script::repeating(words), 1, |mock| draw(mock))?;
            }
        }
        for &arguments in row.refuses {
            out.rejects(Call(description, arguments), description.build(arguments))?;
        }
    }
    Ok(())
}

/// A distribution's name, and then `parameter=value` for each argument.
struct Call(&'static Description, &'static [Argument<'static>]);

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())?;
        for (parameter, argument) in self.0.parameters().iter().zip(self.1) {
            write!(f, " {}=", parameter.name())?;
            match argument {
                Argument::Float(number) => number.write(f),
                Argument::Count(count) => count.write(f),
                Argument::Integer(integer) => integer.write(f),
                Argument::Floats(numbers) => numbers.write(f),
                Argument::Counts(counts) => counts.write(f),
                Argument::Text(text) => text.write(f),
                Argument::Weights(entries) => write_weights(f, entries),
                _ => unimplemented!("a new kind of argument"),
            }?;
        }
        Ok(())
    }
}

fn write_weights(f: &mut fmt::Formatter<'_>, entries: &[(&str, f64)]) -> fmt::Result {
    f.write_str("[")?;
    for (place, (name, weight)) in entries.iter().enumerate() {
        write!(f, "{}{name}:{}", if place == 0 { "" } else { "," }, Shown(weight))?;
    }
    f.write_str("]")
}

fn contents(value: &catalogue::Value) -> &dyn Value {
    match value {
        catalogue::Value::F64(number) => number,
        catalogue::Value::F32(number) => number,
        catalogue::Value::U64(number) => number,
        catalogue::Value::I64(number) => number,
        catalogue::Value::Bool(flag) => flag,
        catalogue::Value::Text(text) => text,
        catalogue::Value::F64s(numbers) => numbers,
        catalogue::Value::U64s(numbers) => numbers,
        _ => unimplemented!("a new kind of value"),
    }
}

impl Value for catalogue::Value {
    fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        contents(self).write(out)
    }

    fn digest(&self, digest: &mut Digest) {
        contents(self).digest(digest);
    }
}
