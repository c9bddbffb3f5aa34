"""What `.ci/wine` checks. The argument is a folder with dari.exe and the fixtures."""

import json
import os
import pty
import select
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FOLDER = Path(sys.argv.pop())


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
            (self.home / "replay.bat").write_text("@" + first.splitlines()[-1] + "\r\n")
            self.assertEqual(self.run_program("cmd", "/c", f"{self.home.name}\\replay.bat"), first)

    def test_rosters(self):
        (self.home / "명단.csv").write_bytes("번호,성명\r\n1,한가람\r\n2,오누리\r\n3,mina\r\n".encode("cp949"))
        workbooks = [[f"classes.{kind}", "--sheet", "1반"] for kind in ["xlsx", "xls", "ods"]]
        for file in [[f"{self.home.name}\\명단.csv"], *workbooks]:
            self.assertEqual(self.json("draw", "--names-file", *file)["names"], ["한가람", "오누리", "mina"])
        self.dari("draw", "--names-file", "-", typed="??\r\n???\r\n", code=2)

    def test_saved_files(self):
        for kind, start in [("png", b"\x89PNG"), ("csv", b"\xef\xbb\xbf"), ("json", b"{")]:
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
        window, terminal = pty.openpty()
        command = ["wine", "dari.exe", "bridge", "--length", "3", "--seed", "udd1", "--speed", "instant", "--lang", "en"]
        game = subprocess.Popen(command, cwd=FOLDER, env=self.environment, stdin=terminal, stdout=terminal, stderr=terminal)
        self.addCleanup(game.kill)
        output, keys, deadline = b"", list("uuruddq"), time.monotonic() + 60
        while game.poll() is None and time.monotonic() < deadline:
            if select.select([window], [], [], 0.3)[0]:
                output += os.read(window, 65536)
            elif b"Help" in output and keys:
                os.write(window, keys.pop(0).encode())
        self.assertEqual(game.poll(), 0, output[-500:])
        self.assertEqual([record["tries"] for record in self.json("history")], [["UU", "UDD"]])


unittest.main(verbosity=2)
