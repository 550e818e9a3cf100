#!/usr/bin/env python3
"""licences.py PACKAGE TARGET: prints the licence of all that is linked into a native program."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

RUNTIME = """Rust's standard library is under the MIT and Apache-2.0 licences, and musl, in a static
Linux program, is under the MIT licence, copyright Rich Felker and others. The web app's own libraries
are on its About page."""
NAMES = ("LICEN", "COPYING", "NOTICE")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def main() -> None:
    package, target = sys.argv[1:]
    tree = cargo("tree", "-p", package, "--target", target, "-e", "normal,no-proc-macro", "--prefix", "none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    holders: dict[str, list[str]] = {}
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if name in linked and crate["source"]:
            files = sorted(Path(crate["manifest_path"]).parent.iterdir())
            texts = [it.read_text("utf-8") for it in files if it.is_file() and it.name.upper().startswith(NAMES)]
            for text in texts or [crate["license"]]:
                holders.setdefault(text.strip(), []).append(name)
    parts = [f"Dominoes\n\n{Path('LICENSE').read_text('utf-8')}", RUNTIME]
    parts += [f"{', '.join(names)}\n\n{text}" for text, names in holders.items()]
    sys.stdout.buffer.write(f"\n\n{'=' * 72}\n\n".join(parts).encode())


if __name__ == "__main__":
    main()
