//! Has the linker put the code of a start and of the first screens side by side.
//!
//! Linux reads a program in 64 KiB at a time, so that code would otherwise bring along all the
//! workbook and picture code that lies between it. `.ci/hot-code.py` makes the list. An outdated
//! one costs memory and nothing else.

use std::path::Path;
use std::{env, fs, io};

const HOT_CODE: &str = "assets/hot-code.txt";
/// The list is made on valgrind's processor, and a real one takes other paths through these.
const BY_PROCESSOR: &str = "*(.text.*4sha2* .text.*chacha20*)";
const COLD_TABLES: &str =
    "*(.rodata.*encoding_rs* .rodata.*chardetng* .rodata.*crc32* .rodata.*unifont* .rodata.*zmij*)";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={HOT_CODE}");
    let variable = |name: &str| env::var(name).unwrap_or_default();
    // GNU ld and LLD, the two defaults, read such a script. A linker of the user's choice may not.
    let has_own_linker = !variable("RUSTC_LINKER").is_empty()
        || variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("TARGET") != "x86_64-unknown-linux-gnu"
        || variable("PROFILE") != "release"
        || has_own_linker
    {
        return Ok(());
    }

    let sections: String = fs::read_to_string(HOT_CODE)?
        .lines()
        .map(|function| format!("*(.text*.{function})\n"))
        .collect();
    let script = Path::new(&variable("OUT_DIR")).join("hot-code.ld");
    fs::write(
        &script,
        format!(
            "SECTIONS {{ .text.hot : {{\n{sections}{BY_PROCESSOR} }} }} INSERT BEFORE .text;\n\
         SECTIONS {{ .rodata.cold : {{ {COLD_TABLES} }} }} INSERT AFTER .rodata;\n"
        ),
    )?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    Ok(())
}
