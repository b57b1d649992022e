//! The compilers as linters, and valgrind.

use std::process::Command;

const WARNINGS: &str = "-Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef \
                        -Wcast-qual -Wvla -Wformat=2 -Wdouble-promotion";

fn compiler(program: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["-g", "-O1"]).args(WARNINGS.split(' '));
    command.arg("-I").arg(super::source().join("include"));
    command
}

pub(super) fn c_compiler() -> Command {
    let mut command = compiler("cc");
    command.args(["-std=c11", "-Wstrict-prototypes", "-Wmissing-prototypes"]);
    command
}

pub(super) fn cpp_compiler() -> Command {
    let mut command = compiler("c++");
    command.args(["-std=c++11", "-Wold-style-cast"]);
    command
}

/// It fails on any bad access, and on any block that is still allocated at the end.
pub(super) fn valgrind() -> Command {
    let mut command = Command::new("valgrind");
    command.args(["--quiet", "--error-exitcode=1", "--leak-check=full"]);
    command.args(["--show-leak-kinds=all", "--errors-for-leak-kinds=all"]);
    command
}
