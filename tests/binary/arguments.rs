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
fn no_korean_help_has_the_parsers_english() {
    let commands = "bridge ladder draw group verify odds history completions man help";
    let actions = "save list show undo edit restart remove help";
    let mut pages = vec![String::new()];
    pages.extend(commands.split(' ').map(String::from));
    pages.extend(actions.split(' ').map(|action| format!("group {action}")));
    for page in pages {
        let help = dari(&format!("{page} --help"), "").out;
        assert!(help.contains(&format!("사용법: dari {page}")), "{help}");
        let english = "Usage Print Options OPTIONS Commands COMMAND Arguments possible default LIST FILE NAME";
        assert!(!english.split(' ').any(|word| help.contains(word)), "{help}");
        assert!(!help.contains("응모권"), "{help}");
        assert_eq!(dari(&format!("help {page}"), "").out, help);
    }
    assert_eq!(dari("group help save", "").out, dari("group save --help", "").out);
    dari("help brigde", "").assert_refused(2, "bridge");
}

#[test]
fn the_short_help_leaves_out_the_rare_flags_and_says_so() {
    let short = dari("draw -h --lang en", "").out;
    let long = dari("draw --help --lang en", "").out;
    assert!(short.contains("--teams") && !short.contains("--outright"), "{short}");
    assert!(short.contains("dari draw --help"), "{short}");
    assert!(long.contains("--outright") && !long.contains("pass"), "{long}");
}

#[test]
fn a_file_in_place_of_a_subcommand_hides_neither_a_subcommand_nor_a_typo() {
    let home = Home::new();
    for name in ["class", "history"] {
        std::fs::write(home.path(name), "Ida\nSam\n").unwrap();
    }
    std::fs::write(home.path("broken.xlsx"), b"PK\x03\x04").unwrap();
    let run = |arguments: &str| home.run(&format!("--lang en {arguments}"), "");
    run("class").assert_refused(2, "dari draw --names-file");
    run("absent.csv").assert_refused(1, "absent.csv: The file cannot be read");
    run("broken.xlsx").assert_refused(1, "broken.xlsx: ");
    run("class history").assert_refused(2, "'class' is not a known argument");
    run("brigde --length 3").assert_refused(2, "Did you mean bridge?");
    assert_eq!(run("history --json").json(), serde_json::json!([]));
}

#[test]
fn the_man_page_covers_every_subcommand() {
    let page = dari("man --lang en", "").out;
    assert!(
        [
            ".TH dari 1",
            "DARI GROUP SAVE",
            ".SH EXAMPLES",
            "EXIT STATUS",
            "DARI_HOME",
            "weight\\-column"
        ]
        .iter()
        .all(|text| page.contains(text)),
        "{page}"
    );
    assert!(!page.contains("(1)"), "it points to another page: {page}");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_file_name_with_a_space() {
    let home = Home::new();
    std::fs::write(home.path("our class.txt"), "Ida\nSam\n").unwrap();
    let mut bash =
        home.shell_in_terminal("dari completions bash > script; PS1='ready> ' exec bash --norc");
    bash.wait_for("ready>").send(". ./script\rdari draw --names-file our\t\r").wait_for("Sam : ");
    bash.send("dari draw --names a,b --teams ou\t\r")
        .wait_for("ready> dari draw --names a,b --teams ou\n[ERROR]");
}

#[test]
fn the_version_and_completions_are_printed() {
    assert_eq!(dari("--version", "").out, format!("dari {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(dari(&format!("completions {shell}"), "").out.contains("names-file"), "{shell}");
    }
    assert!(dari("completions powershell --lang ko", "").out.is_ascii());
}
