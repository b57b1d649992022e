//! The project's own commands, run as `cargo xtask COMMAND`. Each has a file.

#![forbid(unsafe_code)]

mod bench;
mod bevy;
mod c;
mod conform;
mod cross;
mod footprint;
mod gallery;
mod js;
mod languages;
mod layers;
mod node;
mod numpy;
mod pack;
mod python;
mod quality;
mod relay;
mod released;
mod shaders;
mod site;
mod svg;
mod tables;
mod tool;
mod vectors;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// The project's own commands.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    Bench(bench::Bench),
    Bevy(bevy::Bevy),
    C(c::C),
    Conform(conform::Conform),
    Cross(cross::Cross),
    Footprint(footprint::Footprint),
    Gallery(gallery::Gallery),
    Js(js::Js),
    Languages(languages::Languages),
    Layers(layers::Layers),
    Node(node::Node),
    Numpy(numpy::Numpy),
    Pack(pack::Pack),
    Python(python::Python),
    Quality(quality::Quality),
    Relay(relay::Relay),
    Released(released::Released),
    Shaders(shaders::Shaders),
    Site(site::Site),
    Tables(tables::Tables),
    Vectors(vectors::Vectors),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Bench(command) => command.run(),
        Command::Bevy(command) => command.run(),
        Command::C(command) => command.run(),
        Command::Conform(command) => command.run(),
        Command::Cross(command) => command.run(),
        Command::Footprint(command) => command.run(),
        Command::Gallery(command) => command.run(),
        Command::Js(command) => command.run(),
        Command::Languages(command) => command.run(),
        Command::Layers(command) => command.run(),
        Command::Node(command) => command.run(),
        Command::Numpy(command) => command.run(),
        Command::Pack(command) => command.run(),
        Command::Python(command) => command.run(),
        Command::Quality(command) => command.run(),
        Command::Relay(command) => command.run(),
        Command::Released(command) => command.run(),
        Command::Shaders(command) => command.run(),
        Command::Site(command) => command.run(),
        Command::Tables(command) => command.run(),
        Command::Vectors(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::error::ErrorKind;
    use walkdir::WalkDir;

    use super::*;

    /// With `--help` at its end, a command is read but need not be whole.
    #[test]
    fn every_command_in_the_manual_exists() {
        let pages = WalkDir::new(workspace::root().join("docs")).into_iter().map(Result::unwrap);
        let mut found = 0;
        for page in pages.filter(|it| it.path().extension().is_some_and(|it| it == "md")) {
            for rest in std::fs::read_to_string(page.path()).unwrap().split("cargo xtask").skip(1) {
                let line = rest.split(['`', '#', '\n']).next().unwrap();
                let words = ["xtask"].into_iter().chain(line.split_whitespace()).chain(["--help"]);
                let outcome = Command::try_parse_from(words).err().map(|error| error.kind());
                assert_eq!(outcome, Some(ErrorKind::DisplayHelp), "{line} in {page:?}");
                found += 1;
            }
        }
        assert!(found > 30, "{found}");
    }
}
