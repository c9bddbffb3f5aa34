//! `dari draw`.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::home::{dari, numbered};

fn won(draw: &Value) -> Vec<&str> {
    draw["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|result| result["prize"].as_str().unwrap())
        .collect()
}

#[test]
fn past_sixty_players_no_ladder_is_printed_and_the_json_keeps_its_rows() {
    let draw = |players: usize, flags: &str| {
        dari(&format!("draw --names {} --winners 1 {flags}", crate::home::numbered(players)), "")
    };
    assert!(draw(60, "").out.contains("|-") && draw(61, "").out.starts_with("p1 : "));
    assert_eq!(draw(61, "--json").json()["rows"].as_array().unwrap().len(), 61);
}

#[test]
fn json_is_one_object_in_the_documented_shape() {
    let run = dari("draw --names pobi,jk --prizes 꽝,5000 --height 2 --seed friday --json", "");
    let expected = json!({
        "seed": "friday", "classic": false, "names": ["pobi", "jk"], "prizes": ["꽝", "5000"],
        "rows": [[true], [true]],
        "results": [{"name": "pobi", "prize": "꽝"}, {"name": "jk", "prize": "5000"}],
    });
    assert_eq!((run.json(), run.out.lines().count(), run.err.as_str()), (expected, 1, ""));
}

#[test]
fn a_seed_gives_the_same_ladder_for_good() {
    let pinned = [(4, "5"), (8, "12"), (30, "30"), (30, "7"), (12, "40 --classic"), (200, "260")]
        .map(|(players, height)| {
            let run = dari(
                &format!(
                    "draw --names {} --height {height} --seed 금요일 --json",
                    numbered(players)
                ),
                "",
            );
            Sha256::digest(run.out)[..4]
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect::<String>()
        });
    assert_eq!(pinned, ["fb9b1c1d", "fa1a0709", "d05465ca", "6413723c", "10a3d345", "2a00951e"]);
}

#[test]
fn ready_made_prizes_and_absentees() {
    let sorted = |flags: &str| {
        let draw = dari(&format!("draw --names {} --json {flags}", numbered(8)), "").json();
        let mut prizes = won(&draw);
        prizes.sort_unstable();
        prizes.join(" ")
    };
    assert_eq!(sorted(""), "1 2 3 4 5 6 7 8");
    assert_eq!(sorted("--without p3 --teams 3"), "1팀 1팀 1팀 2팀 2팀 3팀 3팀");
    assert_eq!(sorted("--without p1,P2,p3,p4 --winners 1"), "꽝 꽝 꽝 당첨");
    assert_eq!(sorted("--prizes 커피*2,꽝*"), "꽝 꽝 꽝 꽝 꽝 꽝 커피 커피");
}

#[test]
fn the_height_changes_no_result_and_a_shuffle_is_told_on_standard_error() {
    let [low, high] = [1, 50].map(|height| {
        dari(&format!("draw --names {} --height {height} --seed x --json", numbered(9)), "")
    });
    assert_eq!(won(&low.json()), won(&high.json()));
    assert!(low.err.contains("섞었습니다") && high.err.is_empty());
}

#[cfg(unix)]
mod in_a_shell {
    use crate::home::{DARI, Home, finish};

    #[test]
    fn the_replay_command_survives_awkward_text() {
        let home = Home::new();
        let awkward = r#"-x,it's,$(id),"a*2","5,000",`ls`,a\b,"q""",!!,~"#;
        let lists = [format!("--names={awkward}"), format!("--prizes={awkward}")];
        for extra in ["--seed=-it's $HOME", "--classic", "--height=2"] {
            let first = finish(home.command(DARI).arg("draw").args(&lists).arg(extra));
            assert!(
                first.out.contains("\n$(id) : ") && first.out.contains(" : a*2\n"),
                "{first:?}"
            );
            assert_eq!(home.shell(first.out.lines().last().unwrap()), first);
        }
    }

    #[test]
    fn a_closed_pipe_is_a_quiet_success() {
        let names = super::numbered(300);
        for command in [
            format!("draw --names {names}"),
            format!("ladder --names {names} --teams 2"),
            "odds --players 200 --height 9 --json".into(),
        ] {
            let run =
                Home::new().shell(&format!("(dari {command}; echo $? >&2) | head -c 1 >/dev/null"));
            assert_eq!(run.err, "0\n", "{command}");
        }
    }
}
