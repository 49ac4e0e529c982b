"""Prints a benchmark's figures as Markdown, and with --write puts them into the docs."""

import argparse
import os
import re
from pathlib import Path

from waitsim.base.files import write_atomic

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
CAPTURES = Path(os.environ.get("WAITSIM_CAPTURES") or ROOT / "captures")


def capture(name):
    if not (CAPTURES / name).exists():
        raise SystemExit(f"{CAPTURES / name} is missing: run `make captures`, or set WAITSIM_CAPTURES")
    return CAPTURES / name


def parser(description):
    result = argparse.ArgumentParser(description=description)
    result.add_argument("--write", action="store_true", help="also rewrite the figures in the docs")
    return result


def table(header, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows))


def publish(page, name, markdown, write):
    """The figures stand between `<!-- name -->` and `<!-- /name -->` in docs/`page`."""
    print(markdown, end="\n\n")
    if write:
        path = ROOT / "docs" / page
        block = f"<!-- {name} -->\n{markdown}\n<!-- /{name} -->"
        text, found = re.subn(
            f"<!-- {name} -->.*?<!-- /{name} -->", lambda _: block, path.read_text(), flags=re.S
        )
        if found != 1:
            raise SystemExit(f"{path} must have one block named {name}")
        write_atomic(path, text)
