//! Help, and arguments that are wrong.

use crate::home::{DARI, Home, dari, finish};

#[test]
fn a_wrong_argument_is_exit_2_with_its_cause() {
    for (arguments, cause) in [
        ("draw --names a,b,c --winners 9", "from 1 to 3"),
        ("draw --names a,b,c --teams 0", "from 1 to 3"),
        ("draw --names a,b,c --without z", "'z'"),
        ("draw --names a,b,c --prizes x*99999999999", "from 1 to 100000"),
        ("draw --names a,b --prizes x,y --teams 2", "cannot be used with"),
        ("draw --names a,b --height 1001", "from 1 to 1000"),
        ("draw --names a,\u{1b}[2J", "U+001B"),
        ("draw", "--names"),
        ("ladder --names a,b --prizes x", "Names: 2, prizes: 1"),
        ("bridge --length 21", "from 3 to 20"),
        ("bridge --speed warp", "instant"),
        ("odds --players 1", "from 2 to 500"),
        ("brigde", "bridge"),
    ] {
        let run = dari(&format!("--lang en {arguments}"), "");
        run.assert_refused(2, cause);
        assert!(!run.err.contains('\u{1b}'));
    }
}

#[test]
fn help_has_examples_in_the_locales_language() {
    let help =
        |locale: &str| finish(Home::new().command(DARI).arg("--help").env("LC_ALL", locale)).out;
    assert!(help("de_DE.UTF-8").contains("Examples:\n  dari\n"));
    assert!(help("ko_KR.UTF-8").contains("사다리 타기"));
}

#[test]
fn help_groups_the_flags_and_shows_only_those_that_apply() {
    let (draw, verify) =
        (dari("draw --help --lang en", "").out, dari("verify --help --lang en", "").out);
    assert!(
        ["Who plays:", "Rules:", "--seed"].iter().all(|text| draw.contains(text))
            && !draw.contains("--speed"),
        "{draw}"
    );
    assert!(!verify.contains("--seed"), "{verify}");
}

#[test]
fn the_man_page_covers_every_subcommand() {
    let page = dari("man --lang en", "").out;
    assert!(
        [".TH dari 1", "DARI GROUP SAVE", "weight\\-column"].iter().all(|text| page.contains(text)),
        "{page}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_file_name_with_a_space() {
    let home = Home::new();
    std::fs::write(home.path("our class.txt"), "Ida\nSam\n").unwrap();
    let mut bash =
        home.shell_in_terminal("dari completions bash > script; PS1='ready> ' exec bash --norc");
    bash.wait_for("ready>").send(". ./script\rdari draw --names-file our\t\r").wait_for("Sam : ");
}

#[test]
fn the_version_and_completions_are_printed() {
    assert_eq!(dari("--version", "").out, format!("dari {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(dari(&format!("completions {shell}"), "").out.contains("names-file"), "{shell}");
    }
}
