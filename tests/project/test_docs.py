"""Runs the commands and the Python that the docs show, each page in a folder of its own."""

import contextlib
import re
import shlex
import shutil
from pathlib import Path

import pytest

from support import DATA, ROOT, cli, link_captures

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.M | re.S)


def commands(block):
    for line in re.findall(r"^\$ (.*)", block.replace("\\\n", " "), re.M):
        status = re.search(r"# exits (\d)", line)
        program, *words = shlex.split(line, comments=True)
        assert program == "waitsim", line
        yield (
            [each for word in words for each in sorted(Path().glob(word) if "*" in word else [word])],
            int(status[1]) if status else 0,
        )


@pytest.mark.parametrize(
    "page", [each for each in PAGES if BLOCK.search(each.read_text())], ids=lambda each: each.name
)
def test_the_examples_of_a_page_run(page, tmp_path):
    blocks = BLOCK.findall(page.read_text())
    shutil.copytree(ROOT / "examples", tmp_path / "work" / "examples")
    shutil.copytree(DATA / "kernels", tmp_path / "work" / "tests" / "data" / "kernels")
    link_captures("".join(block for _, block in blocks), tmp_path / "work")
    names = {"__name__": "docs"}
    with contextlib.chdir(tmp_path / "work"):
        for kind, block in blocks:
            if kind == "python":
                exec(compile(block, page.name, "exec"), names)
                continue
            for words, status in commands(block):
                outcome = cli(*words)
                assert outcome.status == status, (words, outcome.err)


def test_the_report_in_the_readme_is_the_one_that_the_demo_prints():
    block = next(block for kind, block in BLOCK.findall(PAGES[0].read_text()) if kind == "console")
    with contextlib.chdir(ROOT):
        printed = cli(*next(commands(block))[0]).out.splitlines()
    assert [line for line in block.splitlines()[1:] if line not in printed and line != "..."] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda each: each.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()] == []
