"""Seeded damage to each kind of file. Only WaitsimError may escape, and what is read must be sound."""

import json
import random
import shutil

import numpy as np
import pytest

from synthetic_capture import write_capture, write_counters, write_csv, write_kernel_trace
from waitsim import WaitsimError, read_capture
from waitsim.traces.manifest import MANIFEST_NAME, Manifest
from waitsim.traces.wave_json import parse_wave

ROUNDS = 250
LAUNCH = "ui_output_agent_1_dispatch_1"
WAVE = f"{LAUNCH}/se0_sm0_sl0_wv0.json"
JSON_FILES = [WAVE, f"{LAUNCH}/code.json", f"{LAUNCH}/filenames.json", MANIFEST_NAME]
CSV_FILES = [f"stats_{LAUNCH}.csv", "a_kernel_trace.csv", "a_counter_collection.csv", "a_agent_info.csv"]
PIECES = [
    *(bytes([byte]) for byte in b'[]{},:"- .0e\n\r\0\xff;\\'),
    b"null",
    b"9" * 19,
    b"9" * 5000,
    b"[" * 3000,
]
VALUES = [
    None,
    True,
    -1,
    0,
    1.5,
    2**31,
    2**63 - 1,
    10**30,
    float("nan"),
    "",
    "x",
    "\ud800",
    "²",
    [],
    [[]],
    {},
]


@pytest.fixture
def tree(tmp_path):
    out = write_capture(tmp_path / "out" / LAUNCH, stats=True).parent
    write_kernel_trace(out / "a_kernel_trace.csv")
    write_counters(out / "a_counter_collection.csv", [("SQ_WAVES", 60)])
    write_csv(out / "a_agent_info.csv", ("Gpu_Id", "Name"), [(1, "gfx942")])
    manifest = Manifest(kernel="kernel", workgroup=(64, 1, 1), args={8: 1}, command=("a",))
    (out / MANIFEST_NAME).write_text(manifest.to_json())
    return out


def damaged(data, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice(
            [b"", rng.choice(PIECES), rng.choice(PIECES), data[rng.randrange(at + 1) : at][-40:]]
        )
        data = data[:at] + piece + data[at + rng.choice([0, 1, 1, 7]) :]
    return data


def with_a_wrong_value(node, rng):
    if not isinstance(node, dict | list) or not node or rng.random() < 0.1:
        return rng.choice(VALUES)
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    node[key] = with_a_wrong_value(node[key], rng)
    return node


def is_sound(path):
    """True if it reads, False if it is refused."""
    try:
        capture = read_capture(path)
    except WaitsimError as error:
        assert len(str(error)) < 1000
        return False
    assert all(capture.listing[row].is_instruction for wave in capture.waves for row in wave.rows)
    assert len(capture.row_cycles()) == len(capture.listing)
    return True


@pytest.mark.parametrize("name", JSON_FILES + CSV_FILES)
def test_damaged_bytes(tree, name):
    rng, data = random.Random(name), (tree / name).read_bytes()
    read = 0
    for _ in range(ROUNDS):
        (tree / name).write_bytes(damaged(data, rng))
        read += is_sound(tree / name if name.startswith("stats") else tree)
    assert read == ROUNDS if name.startswith("a_") else 0 < read < ROUNDS


@pytest.mark.parametrize("name", JSON_FILES)
def test_wrong_values(tree, name):
    rng, text = random.Random(name), (tree / name).read_text()
    read = 0
    for _ in range(ROUNDS):
        (tree / name).write_text(json.dumps(with_a_wrong_value(json.loads(text), rng)))
        read += is_sound(tree)
    assert 0 < read < ROUNDS


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar"])
def test_damaged_archives(tree, tmp_path, kind):
    file = tmp_path / shutil.make_archive(str(tmp_path / "packed"), kind, tree)
    rng, data = random.Random(kind), file.read_bytes()
    read = 0
    for _ in range(ROUNDS):
        at = rng.randrange(len(data))
        file.write_bytes(data[:at] + bytes([rng.randrange(256)]) + data[at + 1 :])
        read += is_sound(file)
    assert read < ROUNDS


def test_the_fast_parser_reads_only_what_json_reads(tree):
    rng, data = random.Random(1), (tree / WAVE).read_bytes()
    start, end = data.index(b'"instructions"'), data.index(b'"simd"')
    compared = 0
    for _ in range(20 * ROUNDS):
        changed = data[:start] + damaged(data[start:end], rng) + data[end:]
        try:
            records = np.concatenate(list(parse_wave(changed, "wave")[1]))
        except WaitsimError:
            continue
        assert records.tolist() == json.loads(changed)["wave"]["instructions"]
        compared += 1
    assert compared > 100
