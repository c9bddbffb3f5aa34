//! Plain games and reports, through pipes.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use crate::pty::status_field;
use crate::table::{DARI, alone, compared, interleaved, numbered};

fn spawn(program: &str, arguments: &str) -> Child {
    let mut command = Command::new(program);
    command
        .args(arguments.split_whitespace())
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    command.spawn().unwrap()
}

/// The output, and the milliseconds from the start to the exit.
pub fn run(program: &str, arguments: &str, input: &str) -> (Vec<u8>, f64) {
    let start = Instant::now();
    let mut child = spawn(program, arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{program} {arguments}");
    (output.stdout, start.elapsed().as_secs_f64() * 1e3)
}

pub fn measure() {
    let game: String = "20\n"
        .chars()
        .chain("DDDUUUDUUUUUDUDUDUDD".chars().flat_map(|letter| [letter, '\n']))
        .collect();
    let mut programs = [(DARI, "bridge --seed friday"), ("/bin/cat", "")];
    let [ours, cat] =
        interleaved(501, &mut programs, |(program, arguments)| run(program, arguments, &game).1);
    compared("A piped 20-step game", ours, "cat", cat, "ms").print_with_target("≤ 2");

    // Only the JSON holds the ladder of so many players.
    let mut draws = [500, 158].map(|players| format!("draw --json --names {}", numbered(players)));
    let [large, small] = interleaved(101, &mut draws, |arguments| run(DARI, arguments, "").1);
    compared("A draw of 500 players", large, "158 players", small, "ms").print_with_target("≤ 15");
    alone(
        "Peak memory, a draw of 500 × 1,000",
        peak_mebibytes(&format!("draw --json --names {} --height 1000", numbered(500))),
        "MiB",
    )
    .print_with_target("< 32 MiB");
    let [odds] = interleaved(3, &mut ["odds --players 500 --height 1000"], |arguments| {
        run(DARI, arguments, "").1
    });
    alone("Odds of 500 × 1,000", odds, "ms").print_with_target("seconds");
    bare_patches(4, 5, "≤ 1 %", "");
    bare_patches(8, 12, "0", "0");
}

/// The full pipe holds the process back, so its peak can be read up to its last write.
pub fn peak_mebibytes(arguments: &str) -> f64 {
    let mut child = spawn(DARI, arguments);
    let mut output = child.stdout.take().unwrap();
    let mut peak = 0;
    let process = format!("/proc/{}", child.id());
    // The output is 2.5 MB or more, and this stops well before the process can end.
    for _ in 0..32 {
        output.read_exact(&mut [0; 1 << 16]).unwrap();
        peak = status_field(process.as_ref(), "VmHWM");
    }
    std::io::copy(&mut output, &mut std::io::sink()).unwrap();
    assert!(child.wait().unwrap().success());
    peak as f64 / 1024.0
}

fn bare_patches(players: usize, height: usize, empty_target: &str, unjoined_target: &str) {
    const DRAWS: usize = 5000;
    let mut empty = 0;
    let mut unjoined = 0;
    for seed in 0..DRAWS {
        let json = run(
            DARI,
            &format!("draw --names {} --height {height} --seed {seed} --json", numbered(players)),
            "",
        )
        .0;
        let draw: serde_json::Value = serde_json::from_slice(&json).unwrap();
        let rows: Vec<Vec<bool>> = serde_json::from_value(draw["rows"].clone()).unwrap();
        empty += rows.iter().filter(|row| !row.contains(&true)).count();
        unjoined += (0..players - 1).filter(|&gap| rows.iter().all(|row| !row[gap])).count();
    }
    let share = |count: usize, each: usize| 100.0 * count as f64 / (DRAWS * each) as f64;
    alone(&format!("Empty rows at {players}×{height}"), share(empty, height), "%")
        .print_with_target(empty_target);
    alone(
        &format!("Neighbours without a rung at {players}×{height}"),
        share(unjoined, players - 1),
        "%",
    )
    .print_with_target(unjoined_target);
}
