"""One ui_output folder: its listing, its waves, and what can be wrong with them."""

import json
import re

import pytest

from synthetic_capture import PROGRAM, SyntheticWave, contents, edit_json, write_capture
from waitsim import WaitsimError, limits, read_capture
from waitsim.traces import wave_json
from waitsim.traces.reader import read_listing

FIRST, SECOND = "se0_sm0_sl0_wv0.json", "se0_sm1_sl0_wv0.json"


@pytest.fixture
def folder(tmp_path):
    waves = [SyntheticWave(stalls={3: 8, 4: 500}), SyntheticWave(simd=1, begin=1004)]
    return write_capture(tmp_path / "capture", waves=waves)


def edit_wave(folder, change):
    edit_json(folder / FIRST, lambda document: change(document["wave"]))


def replace_in(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def refusal(folder):
    with pytest.raises(WaitsimError) as caught:
        read_capture(folder)
    return str(caught.value)


def test_a_load_issues_after_its_stall_and_a_wait_is_released_four_cycles_before_it_ends(folder):
    capture = read_capture(folder)
    wave = capture.waves[0]
    assert wave.rows.tolist() == [1, 2, 3, 4, 5, 6, 7]
    assert wave.offered.tolist() == [1000, 1004, 1008, 1020, 1524, 1528, 1532]
    assert wave.issued.tolist() == [1000, 1004, 1016, 1520, 1524, 1528, 1532]
    assert capture.row_cycles().tolist() == [0, 0, 8, 16, 508, 8, 8, 8]
    assert (wave.cu, wave.cycles, capture.kernel, capture.notes) == (1, 536, "kernel", ())
    assert repr(capture) == "<Capture capture: arch unknown, 8 rows, 2 waves, 14 instructions>"


def test_an_eight_column_listing_has_no_stall_or_idle(tmp_path):
    row = read_capture(write_capture(tmp_path, columns=8)).listing[3]
    assert (row.text, row.address, row.source) == (PROGRAM[2], 0x100C, "kernel.py:3")
    assert (row.hits, row.latency_cycles, row.stall_cycles, row.idle_cycles) == (2, 8, None, None)


def test_columns_follow_the_header_if_it_names_them_all(folder):
    replace_in(folder / "code.json", "Stall, Idle", "Idle, Stall")
    assert read_capture(folder).listing[3].idle_cycles == 8
    replace_in(folder / "code.json", "Idle, Stall", "Stall, Idle cycles")
    row = read_capture(folder).listing[3]
    assert (row.stall_cycles, row.idle_cycles) == (8, 0)


def test_rows_index_the_listing_when_it_has_no_symbol_row(folder):
    edit_json(folder / "code.json", lambda document: document["code"].pop(0))
    capture = read_capture(folder)
    assert tuple(capture.listing[row].text for row in capture.waves[0].rows) == PROGRAM


def test_a_barrier_recorded_as_arrival_and_release_is_one_barrier(tmp_path):
    write_capture(tmp_path, waves=[SyntheticWave(rows=[4, 5, 5, 6, 7], stalls={5: 40})])
    (wave,) = read_capture(tmp_path).waves
    assert wave.rows.tolist() == [4, 5, 6, 7]
    assert wave.issued.tolist() == [1000, 1088, 1092, 1096]


RESAVED = {
    "indented": lambda document: json.dumps(document, indent=2).encode(),
    "spaced": lambda document: json.dumps(document).encode(),
    "tabs and CRLF": lambda document: json.dumps(document, indent="\t").replace("\n", "\r\n").encode(),
    "BOM": lambda document: json.dumps(document).encode("utf-8-sig"),
    "UTF-16": lambda document: json.dumps(document, indent=1).encode("utf-16"),
    "keys reversed": lambda document: json.dumps(dict(reversed(document.items()))).encode(),
    "floats": lambda document: re.sub(r"(?<=[\[ ])(\d+)(?=[,\]])", r"\1.0", json.dumps(document)).encode(),
    "a decoy key": lambda document: json.dumps({"x": {"instructions": [[1] * 5]}, **document}).encode(),
}


@pytest.mark.parametrize("save", RESAVED.values(), ids=RESAVED)
def test_resaved_json_reads_the_same(folder, save):
    expected = contents(read_capture(folder))
    for file in folder.iterdir():
        file.write_bytes(save(json.loads(file.read_text())))
    assert contents(read_capture(folder)) == expected


@pytest.mark.parametrize("count", [8191, 8192, 8193, 20_000])
@pytest.mark.parametrize("indent", [None, 1])
def test_long_waves_never_go_through_python_lists(tmp_path, monkeypatch, count, indent):
    rows = [1 + index % 6 for index in range(count - 1)] + [7]
    file = write_capture(tmp_path, waves=[SyntheticWave(rows=rows, begin=2**40)]) / FIRST
    if indent:
        file.write_text(json.dumps(json.loads(file.read_text()), indent=indent))
    monkeypatch.delattr(wave_json, "_parse_slowly")
    (wave,) = read_capture(tmp_path).waves
    assert wave.rows.tolist() == rows
    assert wave.issued.tolist() == list(range(2**40, 2**40 + 4 * count, 4))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[1008,6,8,12,3]", "[1008,6,8,12,99]", "row 99, which is not an instruction"),
        ("[1008,6,8,12,3]", "[1008,6,8,12,4294967299]", "row 4294967299"),
        ("[1008,6,8,12,3]", "[1008,6,8,12,-1]", "instruction 2 is"),
        ("12,3],[1020,", "12],[3,1020,", "instruction 2 is [1008, 6, 8, 12], not five"),
        ("[1008,6,8,12,3]", "[1008,6,8.5,12,3]", "instruction 2 is"),
        ("[1008,6,8,12,3]", "[1008,6,null,12,3]", "instruction 2 is"),
        ("[1008,6,8,12,3]", "[1008,6,true,12,3]", "instruction 2 is"),
        ("[1008,6,8,12,3]", "[1008,6,8,4294967308,3]", "lasts over"),
        ("[1008,6,8,12,3]", f"[{10**25},6,8,12,3]", "instruction 2 is"),
        ("[1008,6,8,12,3]", "[10 08,6,8,12,3]", "not valid JSON"),
        ("[1008,6,8,12,3]", "[1008,6,,12,3]", "not valid JSON"),
        ('"begin":1000,', "", '"begin" is missing'),
        ('"end":1536', '"end":10', "before it begins"),
        ('"simd":0', '"instructions":[[1,1,1,1,1]],"simd":0', "given twice"),
        ('"wave":', '"other":', "not a wave"),
    ],
)
def test_a_malformed_wave_is_refused(folder, old, new, message):
    replace_in(folder / FIRST, old, new)
    assert message in refusal(folder)
    assert FIRST in refusal(folder)


@pytest.mark.parametrize("name", [FIRST, "code.json", "filenames.json"])
def test_a_file_cut_off_anywhere_says_so(folder, name):
    data = (folder / name).read_bytes()
    for length in range(1, len(data), 3):
        (folder / name).write_bytes(data[:length])
        assert f"{name}:1: the file is cut off; copy it again" in refusal(folder), length


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda document: document.update(code=None), "(null): no wave of the launch ran on the traced CU"),
        (lambda document: [row.extend([0, 0, []]) for row in document["code"]], "PC sampling"),
        (lambda document: document["code"][2].pop(), "row 2 is"),
        (lambda document: document["code"][2].__setitem__(6, "many"), "row 2: hit is 'many'"),
        (lambda document: document.pop("code"), 'has no "code"'),
    ],
)
def test_a_useless_listing_is_refused(folder, change, message):
    edit_json(folder / "code.json", change)
    assert message in refusal(folder)


@pytest.mark.parametrize(
    ("content", "message"),
    [("", "the file is empty"), ("version https://git-lfs.github.com/spec/v1\n", "git lfs pull")],
)
def test_a_placeholder_is_named(folder, content, message):
    (folder / FIRST).write_text(content)
    assert message in refusal(folder)


def test_an_rdna_trace_is_refused(folder):
    edit_json(folder / "filenames.json", lambda document: document.update(gfxip=11, gfxv="navi"))
    assert "RDNA" in refusal(folder)


def test_the_file_size_limit_names_its_flag(folder):
    with limits(max_file_mb=0):
        assert "--max-file-mb" in refusal(folder)


def test_a_missing_wave_is_noted_and_a_stale_one_ignored(folder):
    (folder / SECOND).rename(folder / "se0_sm3_sl0_wv7.json")
    capture = read_capture(folder)
    missing, stale = capture.notes
    assert [wave.simd for wave in capture.waves] == [0]
    assert f"1 wave file listed in filenames.json but missing ({SECOND})" in missing
    assert "left by an earlier run" in stale


def test_without_filenames_every_wave_file_is_read(folder):
    expected = contents(read_capture(folder))
    (folder / "filenames.json").unlink()
    capture = read_capture(folder)
    assert contents(capture) == expected
    assert "filenames.json is missing" in capture.notes[0]


@pytest.mark.parametrize(
    ("change", "note", "instructions"),
    [
        (lambda wave: wave["instructions"].pop(), "trace stops before the wave ends", 13),
        (lambda wave: wave.update(instructions=None), "without instructions", 7),
        (lambda wave: wave.update(instructions=[]), "without instructions", 7),
        (lambda wave: wave["instructions"][2].__setitem__(4, 0), "could not place", 13),
        (lambda wave: wave["instructions"][2].__setitem__(0, 1001), "go backwards", 14),
        (lambda wave: wave.update(end=9000), "another begin or end", 14),
    ],
)
def test_an_odd_wave_is_noted(folder, change, note, instructions):
    edit_wave(folder, change)
    capture = read_capture(folder)
    assert len(capture.notes) == 1
    assert note in capture.notes[0]
    assert capture.instructions == instructions


def test_the_listing_reads_without_touching_a_wave(folder):
    (folder / FIRST).write_text("{")
    assert len(read_listing(folder).listing) == 8


def test_one_engine_is_read_alone(tmp_path):
    write_capture(tmp_path, waves=[SyntheticWave(engine=engine) for engine in (10, 0, 2)])
    assert read_capture(tmp_path).engines == (0, 2, 10)
    (tmp_path / FIRST).write_text("{")
    assert read_capture(tmp_path, engine=2).engines == (2,)
    with pytest.raises(WaitsimError, match="pick --engine from 0, 2, 10"):
        read_capture(tmp_path, engine=1)


MFMA, STORE = "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]", PROGRAM[5]
GEMM = ["s_cmp_eq_u32 s2, 0", MFMA, *["s_nop 0"] * 60, STORE, "s_endpgm"]


@pytest.mark.parametrize(
    ("paths", "early"),
    [
        ([[1, 64]], True),
        ([[1, 63, 64]], True),  # it only clears its output
        ([[1, 64], range(1, 65)], False),
        ([[1, 2, 2, 2, 63, 64]], False),  # most rows are for edge cases
        ([[1]], False),  # the trace stopped, not the wave
    ],
)
def test_left_early(tmp_path, paths, early):
    waves = [SyntheticWave(simd=simd, rows=list(rows)) for simd, rows in enumerate(paths)]
    capture = read_capture(write_capture(tmp_path, GEMM, waves))
    assert capture.left_early() == early
    assert any("left early" in note and "--att-target-cu" in note for note in capture.notes) == early
