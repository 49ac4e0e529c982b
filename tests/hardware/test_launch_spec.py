"""Buffers, launch files, and where each argument's bytes go."""

import struct
from pathlib import Path

import numpy as np
import pytest

from waitsim import WaitsimError
from waitsim.sim.ir.records import Argument
from waitsim.validation.hardware.buffers import FilledBuffer, parse_buffer
from waitsim.validation.hardware.layout import DEFAULT_BUFFER, lay_out
from waitsim.validation.hardware.spec import launch_toml, read_launch, stated_argument

ARGUMENTS = (
    Argument("flag", 0, 1, "by_value"),
    Argument("half", 2, 2, "by_value"),
    Argument("data", 8, 8, "global_buffer"),
    Argument("count", 16, 4, "by_value"),
    Argument("wide", 24, 8, "by_value"),
    Argument("block", 32, 24, "by_value"),
    Argument(None, 56, 4, "hidden_block_count_x"),
)


def content(text, dtype, seed=0):
    return np.concatenate(list(parse_buffer(text).chunks(seed))).view(dtype)


def laid(values):
    return lay_out(ARGUMENTS, [stated_argument(key, value) for key, value in values.items()])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4096", FilledBuffer(4096, "f32", "random")),
        ("512x64:float16", FilledBuffer(32768, "f16", "random")),
        (" 2 MiB : BF16 : Zeros ", FilledBuffer(2**20, "bf16", "0")),
        ("1_000:uint8:0..0xff", FilledBuffer(1000, "u8", "0..0xff")),
        ("1kb:int64:-5", FilledBuffer(125, "i64", "-5")),
        ("null", None),
    ],
)
def test_a_buffer_is_read_and_written_back(text, expected):
    assert parse_buffer(text) == expected
    assert expected is None or parse_buffer(str(expected)) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a size"),
        ("0", "from one element"),
        ("9999999x9999999", "to 1 TiB"),
        ("7b:f32", "whole number of f32"),
        ("8:f33", "did you mean 'f3"),
        ("8:f32:randon", "did you mean 'random'"),
        ("8:u8:256", "within u8"),
        ("8:f16:1e6", "within f16"),
        ("8:f32:nan", "within f32"),
        ("8:i32:9..1", "must rise"),
        ("8:i32:0.5", "not a value of i32"),
        ("8:i32:0:1", "SIZE"),
        ("absent.npy", "cannot read"),
    ],
)
def test_a_bad_buffer_is_refused(text, message):
    with pytest.raises(WaitsimError, match=message):
        parse_buffer(text)


def test_fills():
    assert np.array_equal(content("3000000:u32:iota", "<u4"), np.arange(3_000_000))
    assert content("2:bf16:ones", "<u2").tolist() == [0x3F80, 0x3F80]
    assert content("2:f32:-0.1", "<f4").tolist() == [np.float32(-0.1)] * 2
    assert set(content("500:i16:-1..2", "<i2").tolist()) == {-1, 0, 1, 2}
    assert content("1:u64:18446744073709551615", "<u8").tolist() == [2**64 - 1]


def test_random_data_is_the_same_each_time_and_differs_between_buffers():
    assert np.array_equal(content("64", "<f4", seed=8), content("64", "<f4", seed=8))
    assert not np.array_equal(content("64", "<f4", seed=8), content("64", "<f4", seed=16))


def test_the_default_data_is_small_and_finite_in_every_float_type():
    data = next(DEFAULT_BUFFER.chunks(0))[:80_000]
    as_bf16 = (data.view("<u2").astype("<u4") << 16).view("<f4")
    assert all(np.abs(values).max() <= 1 for values in (as_bf16, *map(data.view, ("<f2", "<f4", "<f8"))))


def test_a_numpy_file_reaches_the_device_by_rows_and_little_endian():
    np.save("a.npy", np.asfortranarray(np.arange(6, dtype=">i4").reshape(2, 3)))
    assert content("a.npy", "<i4").tolist() == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("data", [b"", b"1,2,3\n", b"\x93NUMPY\x01\x00"])
def test_a_file_that_is_not_an_array_is_refused(data):
    Path("a.npy").write_bytes(data)
    with pytest.raises(WaitsimError, match=r"a\.npy: not an array"):
        parse_buffer("a.npy")


def test_each_scalar_lies_at_its_offset_in_its_size_and_hidden_ones_are_left_out():
    layout = laid({"flag": True, "half": 1.5, "0x10": -2, "wide": 0.25, 36: np.float32(3), 48: "null"})
    assert layout.kernarg == struct.pack("<Bxe4x8xi4xd4xf16x", 1, 1.5, -2, 0.25, 3.0)
    assert layout.buffers == {8: DEFAULT_BUFFER, 48: None}
    assert (layout.defaulted, layout.missing) == ((8,), ())


def test_the_later_value_counts_whether_given_by_name_or_offset():
    layout = laid({"count": 1, 16: 2, "wide": "64:u8", 24: 7})
    assert layout.scalars == {16: 2, 24: 7}
    assert list(layout.buffers) == [8]
    assert layout.missing == (0, 2, 32)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("cuont", 1, "did you mean 'count'"),
        (12, 1, "no argument starts at offset 12; it lies inside the one at 8"),
        (20, 1, r"no argument starts at offset 20; the offsets are 0 \(flag, 1 bytes\)"),
        (56, 1, "no argument starts"),
        ("count", 2**32, "does not fit in the 32 bits"),
        ("count", -(2**31) - 1, "does not fit"),
        ("half", 1e9, "does not fit in the 16 bits"),
        ("flag", 0.5, "does not fit"),
        ("data", 4096, "is a pointer"),
        ("count", "64", "not a pointer"),
        (52, "64", "not a pointer"),
        ("data", np.array([]), "is empty"),
        ("data", np.array(["text"]), "must hold numbers"),
        ("data", [1, 2], "not a list"),
    ],
)
def test_a_bad_argument_is_refused(key, value, message):
    with pytest.raises(WaitsimError, match=message):
        laid({key: value})


def test_a_launch_file_reads_back_as_written_even_when_saved_by_windows():
    text = launch_toml({"kernel": 'k"', "grid": [4, 2], "lds_bytes": None}, {16: 1e-5, 24: None}, {8: "null"})
    Path("launch.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    stated, values = read_launch("launch.toml")
    assert stated == {"kernel": 'k"', "grid": (4, 2, 1)}
    assert [(each.key, each.value) for each in values] == [("16", 1e-5), ("8", None)]


def test_a_launch_file_takes_tables_and_files_beside_it():
    Path("in").mkdir()
    np.save("in/a.npy", np.ones(3))
    Path("in/l.toml").write_text(
        'workgroup = "16x4"\n[buffers]\n0 = "a.npy"\n8 = {fill = 2, size = [4, 8]}\n'
    )
    stated, values = read_launch("in/l.toml")
    assert stated == {"workgroup": (16, 4, 1)}
    assert (values[0].value.size_bytes, values[1].value) == (24, FilledBuffer(32, "f32", "2"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gird = 4", "did you mean 'grid'"),
        ("format_version = 2", "format_version is 2"),
        ("grid = [1, 2, 3, 4]", "grid must be"),
        ("workgroup = 0", "workgroup must be"),
        ("grid = true", "grid must be"),
        ("lds_bytes = -1", "lds_bytes must be"),
        ("kernel = 3", "kernel must be"),
        ("args = [1]", "must be a table"),
        ("[args]\ngrid = 4", "move it above"),
        ('[args]\n0 = "64:f32"', r"under \[buffers\]"),
        ('[buffers]\n0 = {size = 4, dtpye = "f32"}', "did you mean 'dtype'"),
        ('[buffers]\n0 = {dtype = "f32"}', "size is missing"),
        ("\ngrid = = 4", r"l\.toml:2: not valid TOML"),
    ],
)
def test_a_bad_launch_file_is_refused_by_name(text, message):
    Path("l.toml").write_text(text)
    with pytest.raises(WaitsimError, match=message) as error:
        read_launch("l.toml")
    assert (error.value.path, error.value.line) == ("l.toml", text.count("\n") + 1)
