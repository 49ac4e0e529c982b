"""Which part may import which."""

import ast
import collections
import graphlib

import pytest

from support import ROOT

# Each layer may import only those before it.
LAYERS = [
    "base",
    "sim/target",
    "sim/ir",
    "sim/asm",
    "sim/launch",
    "sim/execute",
    "sim/proof",
    "sim/timing",
    "sim/transform",
    "sim/advice",
    "traces",
    "models",
    "validate",
    "app/views",
    "app/api",
    "app/cli",
]
NEVER = {
    "traces": [layer for layer in LAYERS if layer.startswith("sim/")],
    "sim/proof": ["sim/execute"],  # the simulator's values may be stand-ins, and the proof's may not
    "sim/timing": ["sim/proof"],
}


def module_of(path):
    top, *rest = path.with_suffix("").parts
    parts = ["waitsim", *{"app": [], "validate": ["validation"]}.get(top, [top]), *rest]
    return ".".join(parts).removesuffix(".__init__")


SOURCES = {
    module_of(file.relative_to(ROOT)): file
    for top in ("app", "base", "sim", "traces", "models", "validate")
    for file in (ROOT / top).rglob("*.py")
}


def imported(source):
    """The project's modules that this text imports: at the top, late, or for types."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            package = "waitsim.<relative>" if node.level else node.module
            names += [name if (name := f"{package}.{a.name}") in SOURCES else package for a in node.names]
    return [name for name in dict.fromkeys(names) if name.split(".")[0] == "waitsim"]


def trespasses(source, layer):
    below = [other for other in LAYERS[: LAYERS.index(layer) + 1] if other not in NEVER.get(layer, ())]
    allowed = tuple(f"{module_of((ROOT / other).relative_to(ROOT))}." for other in below)
    return [name for name in imported(source) if not f"{name}.".startswith(allowed)]


@pytest.mark.parametrize("layer", [layer for layer in LAYERS if (ROOT / layer).is_dir()])
def test_a_layer_imports_only_what_lies_below_it(layer):
    found = {str(file): trespasses(file.read_text(), layer) for file in (ROOT / layer).rglob("*.py")}
    assert found
    assert {file: names for file, names in found.items() if names} == {}


def test_every_module_is_in_a_layer():
    outside = [
        name for name, file in SOURCES.items() if not any(file.is_relative_to(ROOT / it) for it in LAYERS)
    ]
    assert sorted(outside) == ["waitsim", "waitsim.__main__", "waitsim.sim"]


def test_no_modules_import_each_other():
    graph = {name: imported(file.read_text()) for name, file in SOURCES.items()}
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(SOURCES)


def test_a_trespass_would_be_seen():
    source = "import waitsim\nfrom waitsim.sim import ir\nfrom waitsim.base import files\nfrom .. import api"
    assert trespasses(source, "traces") == ["waitsim", "waitsim.sim.ir", "waitsim.<relative>"]


def test_no_class_name_is_defined_twice():
    names = collections.Counter(
        node.name
        for file in SOURCES.values()
        for node in ast.parse(file.read_text()).body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
