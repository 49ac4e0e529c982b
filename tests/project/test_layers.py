"""Which part may import which."""

import ast

import pytest

from support import ROOT

MAY_IMPORT = {
    "base": (),
    "sim": ("base",),
    "traces": ("base",),
    "models": ("base", "sim"),
    "validate": ("base", "sim", "traces"),
    # The proof knows no time, and nothing below the CU model knows of it.
    "sim/machines": ("base",),
    "sim/isa": ("base",),
    "sim/lanes": ("base", "sim.isa", "sim.machines"),
    "sim/proof": ("base", "sim.isa", "sim.lanes"),
    "sim/cu": ("base", "sim.isa", "sim.lanes", "sim.machines"),
}


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = "waitsim.<relative>" if node.level else node.module
            yield from (f"{package}.{alias.name}" for alias in node.names)


def trespasses(source, folder):
    allowed = tuple(f"waitsim.{each}." for each in (folder.replace("/", "."), *MAY_IMPORT[folder]))
    return [
        name
        for name in imported(source)
        if name.split(".")[0] == "waitsim" and not f"{name}.".startswith(allowed)
    ]


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_part_imports_only_what_lies_below_it(folder):
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    assert {str(file): names for file in files if (names := trespasses(file.read_text(), folder))} == {}


def test_a_trespass_would_be_seen():
    source = "import waitsim\nfrom waitsim import sim\nfrom waitsim.base import files\nfrom .. import api"
    assert trespasses(source, "traces") == ["waitsim", "waitsim.sim", "waitsim.<relative>.api"]
