"""A clone stands alone, and `make captures` fetches the rest. Here it fetches from a local repository."""

import json
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import support
import waitsim
from support import CAPTURE_LIST, ROOT, program
from synthetic_capture import PROGRAM, SyntheticWave, write_capture

LAUNCH = "ui_output_agent_1_dispatch_2"
OUTSIDE = re.compile(r"""\.\./shared|parent / ["']shared|`shared` folder""")


def git(folder, *words):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    command = [program("git"), "-C", folder, *identity, *words]
    return subprocess.run(command, check=True, capture_output=True, text=True, env=environment).stdout.strip()


@dataclass
class Mirror:
    root: Path
    entries: dict

    @property
    def captures(self):
        return self.root / "captures"

    def make_captures(self, *names):
        (self.root / "list.json").write_text(json.dumps(self.entries))
        words = shlex.join([*names, f"--host={self.root.as_uri()}", f"--list={self.root / 'list.json'}"])
        return subprocess.run(
            [program("make"), "-s", "-C", ROOT, "captures", f"PYTHON={sys.executable}", f"FETCH={words}"],
            env=os.environ | {"WAITSIM_CAPTURES": str(self.captures), "GIT_ALLOW_PROTOCOL": "file"},
            capture_output=True,
            text=True,
        )

    def fetched(self):
        return sorted(path.name for path in self.captures.iterdir())


@pytest.fixture
def mirror(tmp_path):
    """A repository with a capture of two engines and two workgroups each, in a folder and in an archive."""
    repository = tmp_path / "owner" / "traces"
    waves = [
        SyntheticWave(engine, simd, begin=1000 + 500 * group, stalls={4: 100 * group + 40 * engine})
        for engine in range(2)
        for group in range(2)
        for simd in range(2)
    ]
    folder = write_capture(repository / "run [1]" / LAUNCH, waves=waves, stats=True)
    for file in (folder / "code.json", folder.with_name(f"stats_{LAUNCH}.csv")):
        file.write_text(file.read_text().replace("kernel.py", "/home/author/kernels/kernel.py"))
    for name in ("wstates0.json", "se0_perfcounter.json", "source_0_kernel.py", "occupancy.json"):
        (folder / name).write_text("{}")
    shutil.make_archive(repository / "all", "zip", repository, "run [1]")
    (repository / "large.zip").write_text("version https://git-lfs.github.com/spec/v1\n")
    git(repository, "init")
    git(repository, "config", "uploadpack.allowFilter", "true")
    git(repository, "add", ".")
    git(repository, "commit", "-m", "Add a trace")
    commit = git(repository, "rev-parse", "HEAD")
    git(repository, "rm", "-r", ".")
    git(repository, "commit", "-m", "Remove it")

    def entry(path):
        return {
            "origin": {"repo": "owner/traces", "commit": commit, "path": path, "licence": "MIT"},
            "kept": {"workgroups": 1, "engine": 1, "waves": "sm0_sl0_wv1 sm1_sl0_wv1", "stats": True},
            "waves_kept": 2,
            "mean_wave_cycles": 4 * len(PROGRAM) + 140,
        }

    return Mirror(
        tmp_path, {"plain": entry(f"run [1]/{LAUNCH}"), "zipped": entry(f"all.zip!run [1]/{LAUNCH}")}
    )


def test_captures_are_fetched_at_their_commit_and_trimmed(mirror):
    done = mirror.make_captures()
    assert done.returncode == 0, done.stderr
    assert mirror.fetched() == ["plain", "zipped"]
    for folder in mirror.captures.iterdir():
        assert {path.name for path in folder.iterdir()} == {
            *("code.json", "filenames.json", "occupancy.json", "stats.csv"),
            *("se1_sm0_sl0_wv1.json", "se1_sm1_sl0_wv1.json"),
        }
        capture = waitsim.read_capture(folder)
        assert [(wave.engine, wave.begin) for wave in capture.waves] == [(1, 1500)] * 2
        assert [note for note in capture.notes if "occupancy.json" not in note] == []  # this one is empty
        assert capture.listing[1].source == "kernel.py:1"
        assert waitsim.read_capture(folder / "stats.csv").listing == capture.listing


def test_only_what_is_named_and_missing_is_fetched(mirror):
    assert mirror.make_captures("zipped").returncode == 0
    assert mirror.fetched() == ["zipped"]
    (mirror.captures / "zipped" / "notes.txt").write_text("mine")
    assert mirror.make_captures().returncode == 0
    assert (mirror.captures / "zipped" / "notes.txt").read_text() == "mine"
    shutil.rmtree(mirror.root / "owner")
    assert "2 of 2 captures" in mirror.make_captures().stdout
    assert "does not list zippy" in mirror.make_captures("zippy").stderr


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        ("origin", {"commit": "1" * 40}, "git fetch failed"),
        ("origin", {"path": "elsewhere"}, "the commit has no elsewhere/code.json"),
        ("origin", {"path": f"large.zip!{LAUNCH}"}, "large.zip is stored with Git LFS"),
        ("kept", {"waves": "sm0_sl0_wv0 sm1_sl0_wv0"}, "its waves live 68 cycles, and the list says 168"),
    ],
)
def test_a_capture_that_cannot_be_had_leaves_nothing_and_stops_no_other(mirror, part, change, cause):
    mirror.entries["plain"][part] |= change
    done = mirror.make_captures()
    assert done.returncode != 0
    assert f"plain: {cause}" in done.stderr
    assert mirror.fetched() == ["zipped"]


def test_every_listed_capture_has_its_credit_and_whole_workgroups():
    for name, entry in CAPTURE_LIST.items():
        origin, kept = entry["origin"], entry["kept"]
        assert re.fullmatch(r"[\w.-]+/[\w.-]+ [0-9a-f]{40}", f"{origin['repo']} {origin['commit']}"), name
        assert origin["licence"] in ("MIT", "Apache-2.0"), name
        work_items = math.prod(map(int, entry["workgroup"].split("x")))
        assert entry["waves_kept"] == kept["workgroups"] * work_items // 64, name
        assert entry["waves_kept"] in (0, len(set(kept["waves"].split()))), name


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_test_without_its_capture_says_what_to_run(ci, outcome, tmp_path, monkeypatch):
    monkeypatch.setattr(support, "CAPTURES", tmp_path)
    monkeypatch.setenv("CI", ci)
    for need in (lambda: support.public_capture("layernorm"), support.public_captures):
        with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="make captures") as raised:
            need()
        assert raised.type is outcome.Exception


def test_nothing_points_outside_the_clone():
    folders = "app base bench docs examples models notebooks sim tests traces validate"
    files = [ROOT / "README.md", ROOT / "Makefile", ROOT / "pyproject.toml"]
    files += [path for folder in folders.split() for path in (ROOT / folder).rglob("*") if path.is_file()]
    files = [path for path in files if path.suffix != ".pyc" and not path.samefile(__file__)]
    assert [path for path in files if OUTSIDE.search(path.read_text(errors="replace"))] == []
    assert [path for path in files if path.name == "filenames.json"] == [], "captures are never committed"
