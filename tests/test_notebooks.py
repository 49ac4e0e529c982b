"""Every notebook runs, draws something, and is stored without outputs or logic of its own."""

import ast
import importlib.util
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from support import ROOT, link_captures, unavailable

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
LOGIC = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.For, ast.While, ast.If, ast.comprehension, ast.BinOp)
# All forty, at full size, take minutes.
FEWER_CONFIGS = """
del MATMUL_CONFIGS[2:], ATTENTION_CONFIGS[1:]
MATMUL_ARGS.update(M=1024, N=1024, K=256)
ATTENTION_ARGS.update(heads=4, length=256)
"""


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_answers_its_question_with_plots(path, tmp_path, monkeypatch):
    notebook = nbformat.read(path, as_version=4)
    assert notebook.cells[0].source.splitlines()[0].endswith("?")
    for cell in code_cells(notebook):
        assert not cell.outputs
        assert not any(isinstance(node, LOGIC) for node in ast.walk(ast.parse(cell.source)))

    folder = tmp_path / "project" / "notebooks"
    folder.mkdir(parents=True)
    shutil.copytree(ROOT / "examples", folder.parent / "examples")
    if "triton" in path.stem:
        if importlib.util.find_spec("triton") is None:
            unavailable("needs Triton: pip install -e '.[dev]'")
        monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path / "cache"))
        with open(folder.parent / "examples" / "triton_kernels.py", "a") as kernels:
            kernels.write(FEWER_CONFIGS)
    link_captures("".join(cell.source for cell in code_cells(notebook)), folder.parent)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}}).execute()

    plotting = [cell for cell in code_cells(notebook) if ".plot(" in cell.source]
    assert plotting
    for cell in plotting:
        assert sum("image/png" in output.get("data", {}) for output in cell.outputs) == 1
    outputs = [output for cell in code_cells(notebook) for output in cell.outputs]
    assert not [output.text for output in outputs if output.get("name") == "stderr"]
