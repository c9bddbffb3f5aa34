//! The figures of `docs/performance.md`, measured on release binaries. It needs Linux's `/proc`.
//!
//! `cargo bench` takes the peers, `ttyper` and `rust-sadari-cli`, from the path.

#[cfg(target_os = "linux")]
mod groups;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod piped;
#[cfg(target_os = "linux")]
mod program;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod rosters;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod seasons;
#[cfg(target_os = "linux")]
mod table;

#[cfg(target_os = "linux")]
fn main() {
    println!("| Measure | dari | Against | Its figure | Ratio | Target |");
    println!("|---|--:|---|--:|--:|---|");
    let parts: [(&str, fn()); 7] = [
        ("screen", screen::measure),
        ("history", history::measure),
        ("groups", groups::measure),
        ("seasons", seasons::measure),
        ("piped", piped::measure),
        ("pictures", pictures::measure),
        ("rosters", rosters::measure),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("[ERROR] The benchmark reads /proc. Run it on Linux.");
}
