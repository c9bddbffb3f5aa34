//! The checks that need no dari: those of `docs/fairness.md`, and the one that `verify` prints.

use crate::home::Home;

/// macOS has the same program under another name.
const PRELUDE: &str =
    "command -v sha256sum >/dev/null || sha256sum() { shasum -a 256; }; export DARI_LANG=en";

#[test]
fn every_example_on_the_page_prints_what_the_page_says() {
    let blocks: Vec<&str> = include_str!("../../docs/fairness.md")
        .split("```console\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(blocks.len() >= 7 && blocks.iter().all(|block| block.contains("sha256sum")));
    for block in blocks {
        let home = Home::new();
        for (command, output) in format!("\n{block}")
            .split("\n$ ")
            .skip(1)
            .map(|step| step.split_once('\n').unwrap_or((step, "")))
        {
            assert_eq!(
                home.shell(&format!("{PRELUDE}\n{command}")).out.trim_end(),
                output.trim_end(),
                "{command}"
            );
        }
    }
}

#[test]
fn the_shell_line_that_verify_prints_gives_its_tickets() {
    for rules in ["--winners 1", "--teams 2 --apart a,c", "--winners 1 --weights b=9,d=2"] {
        let home = Home::new();
        let verified = home.shell(&format!("dari draw --names a,b,c,d {rules} --seed \"it's 금요일\" --out r.json >/dev/null; dari verify r.json")).out;
        let parts: Vec<&str> = verified.split("\n\n").collect();
        let (computed, mut rails) =
            (home.shell(&format!("{PRELUDE}\n{}", parts[1])).out, Vec::new());
        // Of a rail's several tickets, the first in the sorted list is the smallest.
        let smallest = computed.lines().filter(|line| {
            let rail = line.rsplit(' ').next().unwrap().split(':').next().unwrap();
            !rails.contains(&rail) && {
                rails.push(rail);
                true
            }
        });
        assert!(
            smallest.map(|line| &line[..64]).eq(parts[0].lines().map(|line| &line[..64])),
            "{verified}\n{computed}"
        );
    }
}
