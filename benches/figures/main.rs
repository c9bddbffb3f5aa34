//! The figures of `docs/performance.md`, measured on release binaries. It needs Linux's `/proc`.
//!
//! `cargo bench` takes the peers, `ttyper` and `rust-sadari-cli`, from the path.

#[cfg(target_os = "linux")]
mod piped;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod table;

#[cfg(target_os = "linux")]
fn main() {
    println!("| Measure | dari | Against | Its figure | Ratio |\n|---|--:|---|--:|--:|");
    screen::measure();
    piped::measure();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("[ERROR] The benchmark reads /proc. Run it on Linux.");
}
