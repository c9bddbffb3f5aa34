"""Prints the licence notices of the crates that are linked into dari. The argument is the target."""

import json
import subprocess
import sys
from pathlib import Path

NOTICE_NAMES = ("licen", "unlicense", "copying", "copyright", "notice", "ofl")
RULE = "=" * 78


def cargo(*arguments):
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_crates(target):
    """Macros and build scripts run in the compiler, so they are left out."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [crate for crate in packages if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def own_notices(crate):
    folder = Path(crate["manifest_path"]).parent
    files = [path for path in sorted(folder.iterdir()) if path.is_file() and path.name.lower().startswith(NOTICE_NAMES)]
    return [path.read_text(encoding="utf-8").strip() for path in files]


def notices(crate, crates):
    """A crate that was published without its notices has those of its repository."""
    siblings = [other for other in crates if crate["repository"] and other["repository"] == crate["repository"]]
    for source in [crate, *siblings]:
        if texts := own_notices(source):
            return texts
    if crate["license"] == "BSL-1.0":  # It asks for no notice with a compiled program.
        return []
    if "Apache-2.0" in crate["license"].split(" OR "):
        return ["Used under the Apache License 2.0, whose text this file gives for other crates."]
    sys.exit(f"{crate['name']} {crate['version']} comes with no licence file, so its notice would be missing.")


def main():
    crates = linked_crates(sys.argv[1])
    # Many crates have the same text, which is printed once for all of them.
    holders = {}
    print("dari contains these Rust crates. Their licences and notices follow the list.")
    print("The source of each is on crates.io, under its name and version.\n")
    for crate in crates:
        title = f"{crate['name']} {crate['version']}"
        print(f"{title}: {crate['license']}")
        for text in notices(crate, crates):
            holders.setdefault(text, []).append(title)
    for text, titles in holders.items():
        print("", RULE, *titles, RULE, "", text, sep="\n")


main()
