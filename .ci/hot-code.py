#!/usr/bin/env python3
"""Remakes assets/hot-code.txt: the functions that a start and the first screens run. It needs valgrind."""

import fcntl
import json
import os
import pty
import re
import select
import struct
import subprocess
import tempfile
import termios
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RIGHT, DOWN, CTRL_C = "\x1b[C", "\x1b[B", "\x03"
RUNS = [
    ("", [DOWN] * 6 + [CTRL_C]),
    ("bridge --length 8 --seed friday --speed instant --no-save", [*"urur", CTRL_C]),
    ("ladder --names a,b,c,d --prizes w,x,y,z --no-save", ["\r", "s", RIGHT, CTRL_C]),
    ("bridge --plain --seed udd1", ["3\n", "U\n", "D\n", "D\n"]),
]


def functions_run(program, arguments, keys, folder):
    window, terminal = pty.openpty()
    fcntl.ioctl(window, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    profile = Path(folder, "profile")
    valgrind = ["valgrind", "-q", "--tool=callgrind", "--demangle=no", "--compress-strings=no", f"--callgrind-out-file={profile}"]
    environment = dict(os.environ, DARI_HOME=folder, TERM="xterm-256color", COLORTERM="truecolor", LC_ALL="C.UTF-8")
    run = subprocess.Popen([*valgrind, program, *arguments.split()], stdin=terminal, stdout=terminal, env=environment, start_new_session=True)
    select.select([window], [], [])
    for key in keys:
        while select.select([window], [], [], 1)[0]:
            os.read(window, 65536)
        os.write(window, key.encode())
    run.wait()
    return re.findall(r"^fn=([\w$.]+)", profile.read_text(), re.MULTILINE)


def without_hashes(symbol):
    """Hashes change with every compiler and every version of a dependency."""
    return re.sub(r"Cs\w{10,11}_(?=\d)", "Cs*_", re.sub(r"17h[0-9a-f]{16}E.*", "17h*", symbol))


def unstripped(*command):
    cargo = ["cargo", *command, "--message-format=json", "--config=profile.release.package.dari.strip=false"]
    built = map(json.loads, subprocess.check_output(cargo, cwd=ROOT).splitlines())
    return next(item["executable"] for item in built if item.get("executable") and item["target"]["name"] == "dari")


hot = set()
# The benchmark's binary has the features of the dev-dependencies too, and is inlined differently.
for command in [("build", "--release"), ("bench", "--no-run")]:
    program = unstripped(*command)
    own = set(subprocess.check_output(["nm", "--defined-only", "--format=just-symbols", program], text=True).split())
    with tempfile.TemporaryDirectory() as folder:
        hot |= {without_hashes(symbol) for run in RUNS for symbol in functions_run(program, *run, folder) if symbol in own}
(ROOT / "assets/hot-code.txt").write_text("".join(f"{symbol}\n" for symbol in sorted(hot)))
