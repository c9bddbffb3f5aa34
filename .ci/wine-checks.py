"""What `.ci/wine` checks. The argument is a folder with dari.exe and the fixtures."""

import json
import os
import pty
import select
import shutil
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FOLDER = Path(sys.argv.pop())


class Window:
    """A Windows program in a console of its own, as a double click starts it."""

    def __init__(self, words, environment):
        self.window, terminal = pty.openpty()
        termios.tcsetwinsize(terminal, (24, 120))
        streams = dict(stdin=terminal, stdout=terminal, stderr=terminal)
        self.program = subprocess.Popen(["wine", *words], cwd=FOLDER, env=environment, **streams)
        self.terminal = terminal
        self.output = b""

    def read(self):
        """Whether anything came before a short silence."""
        is_ready = select.select([self.window], [], [], 0.3)[0]
        self.output += os.read(self.window, 65536) if is_ready else b""
        return bool(is_ready)

    def wait_until(self, holds):
        deadline = time.monotonic() + 60
        while self.read() or not holds():
            assert time.monotonic() < deadline, self.output[-2000:].decode(errors="replace")

    def wait_for(self, word):
        self.wait_until(lambda: word.encode() in self.output)

    def send(self, text):
        os.write(self.window, text.encode())
        self.wait_until(lambda: True)

    def exit_code(self):
        self.wait_until(lambda: self.program.poll() is not None)
        return self.program.returncode

    def close(self):
        self.program.kill()
        self.program.wait()
        os.close(self.window)
        os.close(self.terminal)


class UnderWine(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp(prefix="우리 반 ", dir=FOLDER))
        self.environment = dict(os.environ, DARI_HOME=self.home.name, DARI_LANG="ko")

    def run_program(self, *words, typed="", code=0):
        run = subprocess.run(["wine", *words], cwd=FOLDER, env=self.environment, input=typed.encode(), capture_output=True, timeout=120)
        self.assertEqual(run.returncode, code, run.stderr.decode(errors="replace"))
        return run.stdout.decode()

    def dari(self, *arguments, **options):
        return self.run_program("dari.exe", *arguments, **options)

    def json(self, *arguments):
        return json.loads(self.dari(*arguments, "--json"))

    def open(self, *words):
        window = Window(words, dict(self.environment, DARI_LANG="en"))
        self.addCleanup(window.close)
        return window

    def in_cmd(self, line):
        (self.home / "line.bat").write_text(f"@{line}\r\n")
        return self.run_program("cmd", "/c", f"{self.home.name}\\line.bat")

    def test_the_specs_ladder_by_lines(self):
        lines = (FOLDER / "ladder.txt").read_text().splitlines(keepends=True)
        typed = "".join(line[2:] for line in lines if line.startswith("> ")).replace("\n", "\r\n")
        shown = "".join(line for line in lines if not line.startswith("> "))
        self.assertEqual(self.dari("ladder", "--classic", "--seed", "spec294", typed=typed), shown)

    def test_a_seed_gives_the_same_draw_as_elsewhere(self):
        results = self.json("draw", "--names", "가,나,다,라", "--seed", "friday")["results"]
        self.assertEqual([result["prize"] for result in results], ["1", "3", "2", "4"])

    def test_cmd_replays_awkward_text(self):
        for seed in ["it's", "a&b", '100% "sure" ^_^ $x!']:
            first = self.dari("draw", "--names", "a b,c|d,<e>", "--winners", "1", "--lang", "en", "--seed", seed)
            self.assertEqual(self.in_cmd(first.splitlines()[-1]), first)

    def test_cmd_runs_an_example_with_quotes(self):
        example = next(line for line in self.dari("ladder", "-h", "--lang", "en").splitlines() if line.endswith('miss*"'))
        drawn = json.loads(self.in_cmd(example.strip().replace("ladder", "draw") + " --json"))
        self.assertEqual(sorted(result["prize"] for result in drawn["results"]), ["coffee", "miss", "miss", "miss"])

    def test_a_replay_too_long_for_cmd_names_the_file_or_the_record(self):
        names = [f"participant{number:03}" for number in range(300)]
        (FOLDER / "weighted.csv").write_text("name,weight\n" + "".join(f"{name},2\n" for name in names))
        self.environment["DARI_LANG"] = "en"
        draw = ["draw", "--winners", "1"]
        first = self.dari(*draw, "--names-file", "weighted.csv", "--column", "name", "--weight-column", "weight")
        self.assertIn('--names-file "weighted.csv"', first.splitlines()[-1])
        self.assertEqual(self.in_cmd(first.splitlines()[-1]), first)
        typed = self.dari(*draw, "--names", ",".join(names), "--weights", ",".join(f"{name}=2" for name in names))
        self.assertIn("dari verify", typed.splitlines()[-1])

    def test_rosters(self):
        (self.home / "명단.csv").write_bytes("번호,성명\r\n1,한가람\r\n2,오누리\r\n3,mina\r\n".encode("cp949"))
        workbooks = [[f"classes.{kind}", "--sheet", "1반"] for kind in ["xlsx", "xls", "ods"]]
        for file in [[f"{self.home.name}\\명단.csv"], *workbooks]:
            self.assertEqual(self.json("draw", "--names-file", *file)["names"], ["한가람", "오누리", "mina"])
        self.dari("draw", "--names-file", "-", typed="??\r\n???\r\n", code=2)

    def test_saved_files(self):
        for kind, start in [("png", b"\x89PNG"), ("gif", b"GIF89a"), ("xlsx", b"PK"), ("csv", b"\xef\xbb\xbf"), ("json", b"{")]:
            self.dari("draw", "--names", "a,b,c", "--teams", "2", "--leaders", "--out", f"{self.home.name}\\결과.{kind}")
            self.assertTrue((self.home / f"결과.{kind}").read_bytes().startswith(start))
        self.assertIn("확인됨", self.dari("verify", f"{self.home.name}\\결과.json"))
        self.dari("draw", "--names", "CON,a:b,..\\x", "--santa", "--out", f"{self.home.name}\\notes")
        self.assertEqual(sorted(os.listdir(self.home / "notes")), ["01-CON.txt", "02-a_b.txt", "03-___x.txt"])

    def test_stored_files_open_and_a_torn_line_loses_no_other(self):
        shutil.copy(FOLDER / "groups-v1.json", self.home / "groups.json")
        (self.home / "history.jsonl").write_bytes((FOLDER / "history-v1.jsonl").read_bytes() + b'{"v":1,"ti')
        self.dari("draw", "--group", "3학년 2반", "--winners", "1", "--no-repeat")
        self.assertEqual(len(self.json("group", "show", "3학년 2반")["waiting"]), 2)
        self.assertEqual(len(self.json("history")), 7)
        self.dari("history", "--clear")
        self.assertEqual(self.json("history"), [])

    def test_groups_of_version_1_become_routines_and_the_old_file_stays(self):
        shutil.copy(FOLDER / "groups-v1.json", self.home / "groups.json")
        before = self.json("group", "show", "3학년 2반")
        self.assertEqual(before["waiting"], ["이서연", "박도윤", "최지우"])
        self.dari("draw", "--group", "3학년 2반", "--for", "청소", "--winners", "2", "--no-repeat")
        self.assertEqual(json.loads((self.home / "groups.json").read_bytes())["v"], 3)
        self.assertEqual((self.home / "groups.v1.json").read_bytes(), (FOLDER / "groups-v1.json").read_bytes())
        self.assertEqual(self.json("group", "show", "3학년 2반"), dict(before, routines=["청소"]))

    def test_each_routine_has_its_own_round_and_can_be_undone(self):
        def waiting():
            return [len(self.json("group", "show", "g", "--for", name)["waiting"]) for name in ["발표", "청소"]]

        self.dari("group", "save", "g", "--names", "가,나,다,라,마")
        self.dari("draw", "--group", "g", "--for", "발표", "--winners", "1", "--no-repeat")
        self.dari("draw", "--group", "g", "--for", "청소", "--winners", "2", "--no-repeat")
        self.dari("draw", "--group", "g", "--for", "청소")
        self.assertEqual(waiting(), [4, 1])
        self.dari("group", "undo", "g", "--for", "청소")
        self.assertEqual(waiting(), [4, 3])

    def test_eight_writers_and_their_readers_lose_nothing(self):
        self.dari("group", "save", "g", "--names", ",".join(f"p{n}" for n in range(25)))

        def lesson(_):
            self.dari("draw", "--group", "g", "--winners", "1", "--no-repeat")
            self.json("group", "show", "g")
            self.json("history")

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lesson, range(24)))
        group = self.json("group", "show", "g")
        self.assertEqual((sum(group["wins"].values()), len(group["waiting"]), len(self.json("history"))), (24, 1, 24))

    def test_a_full_screen_game_takes_keys_and_is_stored(self):
        game = self.open("dari.exe", "bridge", "--length", "3", "--seed", "udd1", "--speed", "instant")
        game.wait_for("Help")
        for key in "uuruddq":
            game.send(key)
        self.assertEqual(game.exit_code(), 0)
        self.assertEqual([record["tries"] for record in self.json("history")], [["UU", "UDD"]])

    def test_a_file_opens_when_dropped_on_the_program_or_on_its_window(self):
        (self.home / "Ann's class.csv").write_text("name\nXXXX\nQQQQ\n")
        path = "Z:" + str(self.home / "Ann's class.csv").replace("/", "\\")
        self.open("dari.exe", path).wait_for("QQQQ")
        menu = self.open("dari.exe")
        menu.wait_for("Help")
        # This is how VS Code pastes it for PowerShell.
        menu.send("& '" + path.replace("'", "''") + "'")
        menu.wait_for("QQQQ")

    def test_an_error_keeps_its_own_window_open_until_enter(self):
        window = self.open("dari.exe", "missing.xlsx")
        window.wait_for("window.")
        self.assertIn(b"[ERROR]", window.output)
        self.assertIsNone(window.program.poll())
        window.send("\r")
        self.assertEqual(window.exit_code(), 1)

    def test_an_error_in_a_shell_and_a_success_wait_for_nothing(self):
        self.assertEqual(self.open("cmd", "/c", "dari.exe missing.xlsx").exit_code(), 1)
        self.assertEqual(self.open("dari.exe", "--version").exit_code(), 0)
        self.dari("draw", "--names-file", "missing.xlsx", code=1)


unittest.main(verbosity=2)
