"""A built wheel holds everything, and works with nothing of the checkout on the path."""

import json
import shutil
import subprocess
import sys
import sysconfig
import zipfile

from support import ROOT

FOLDERS = {"app": "", "validate": "validation/"} | {
    name: f"{name}/" for name in ("base", "sim", "models", "traces")
}


def test_the_wheel_is_whole_and_runs_elsewhere(tmp_path):
    source = tmp_path / "source"
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    expected = {
        f"waitsim/{prefix}{path.relative_to(source / folder).as_posix()}"
        for folder, prefix in FOLDERS.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", source], check=True, capture_output=True
    )
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if name.startswith("waitsim/")} == expected
        wheel.extractall(tmp_path / "site")
    # -S leaves out the hook that points an editable install at the checkout.
    paths = [str(tmp_path / "site"), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    code = f"import sys; sys.path[:0] = {paths!r}; from waitsim.cli.main import main; sys.exit(main())"
    words = ["analyze", ROOT / "examples" / "triple_buffer.s", "--gpu", "mi350x", "--trips", "4", "--json"]
    done = subprocess.run(
        [sys.executable, "-S", "-c", code, *words], cwd=tmp_path, check=True, capture_output=True
    )
    assert json.loads(done.stdout)["gpu"] == "MI350X"
