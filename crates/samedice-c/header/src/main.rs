//! Prints `samedice.h`, for clang-format to lay out.

mod constructors;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let header = include_str!("../samedice.h.in")
        .replace("$version", env!("CARGO_PKG_VERSION"))
        .replace("$declarations", &declarations()?)
        .replace("$constructors", &constructors::all());
    let mut lines = header.lines();
    while let Some(line) = lines.next() {
        match line.strip_prefix("/// # ") {
            Some(heading) => {
                println!("// {:=<97}\n", format!("{heading} "));
                // The empty line, or empty comment, under it.
                lines.next();
            }
            None => println!("{line}"),
        }
    }
    Ok(())
}

/// The library's types and functions, with their doc comments.
fn declarations() -> Result<String, Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let bindings = cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(folder.join("cbindgen.toml"))?)
        .with_src(folder.join("../src/lib.rs"))
        .generate()?;
    let mut text = Vec::new();
    bindings.write(&mut text);

    // Shorter names for constants, and no keyword before a name that has a typedef.
    let text = String::from_utf8(text)?
        .replace("SAMEDICE_STATUS_", "SAMEDICE_")
        .replace("SAMEDICE_ARGUMENT_KIND_", "SAMEDICE_ARGUMENT_")
        .replace("typedef struct ", "typedef\tstruct\t")
        .replace("struct samedice_", "samedice_")
        .replace('\t', " ");
    Ok(text)
}
