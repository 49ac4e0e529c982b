import json

import pytest

import waitsim
from support import cli, data_file


def test_the_command_gives_lds_bytes_and_fits():
    result = cli(
        "budget", "tile=128x128x32", "dtype=f16", "load=direct", "stages=2", "--gpu", "gfx950", "--json"
    )
    assert (result.status, result.json["lds_bytes"], result.json["fits"]) == (0, 32768, True)


@pytest.mark.parametrize(
    ("name", "layout", "padding_bytes"),
    [
        ("iree_matmul_gfx950_128x128x32_s2_direct.s", {}, 0),
        ("iree_matmul_gfx950_128x128x32_s3_direct.s", {}, 0),
        # 128 rows of A and 32 of B, each with 8 bytes more.
        ("iree_matmul_gfx942_128x128x32_s2.s", {"lds": "padded", "pad": 8, "rhs": "kn"}, 1280),
        ("gluon_ring_gemm_gfx950_128x128x64_b3_relaxed.s", {}, 0),
        ("triton_gemm_gfx942_256x256x64_s2_w8_pingpong.s", {}, 0),
    ],
)
def test_it_gives_what_compilers_allocated(name, layout, padding_bytes):
    entry = json.loads(data_file("kernels/index.json").read_text())[name]
    config = entry["config"]
    result = waitsim.budget(
        tile=(config["BM"], config["BN"], config["BK"]),
        stages=config.get("stages") or config["BUFS"],
        load="direct" if config["async"] else "registers",
        waves=entry["waves"],
        gpu=entry["arch"],
        **layout,
    )
    assert (result.lds_bytes, result.footprint.padding_bytes) == (entry["lds_bytes"], padding_bytes)
    assert result.footprint.vgprs == pytest.approx(entry["vgprs"], rel=0.25)


def test_the_report_explains_iree_padding():
    assert "17,664" in cli("budget", "load=registers", "--gpu", "gfx942").out
    report = cli("budget", "load=registers", "lds=padded", "pad=8", "rhs=kn", "--gpu", "gfx942").out
    assert "1 buffer x (8,192 lhs + 8,192 rhs) + 1,280 padding" in report


@pytest.mark.parametrize(
    ("parameters", "lds_bytes"),
    [
        ({"stages": 0}, 16384),
        ({"stages": 1}, 16384),
        ({"stages": 4, "load": "registers"}, 16384),
        ({"stages": 1, "rhs_operands": 2}, 3 * 8192),
        ({"stages": 1, "dtype": "f32", "rhs_dtype": "fp8"}, 16384 + 4096),
        ({"stages": 1, "dtype": "fp6"}, 2 * 3072),
        ({"stages": 2, "tile": "128x64x256", "dtype": "mxfp4"}, 2 * (16384 + 8192 + 1024 + 512)),
        ({"stages": 1, "tile": "128x64x256", "dtype": "mxfp4", "rhs_operands": 2}, 16384 + 1024 + 2 * 8704),
        ({"stages": 1, "dtype": "i8", "scale_bits": 16, "scale_block": 16}, 2 * (4096 + 512)),
        ({"stages": 2, "lds": "padded"}, 2 * (16384 + 16 * 16)),  # a pad after each 1 KiB direct load
    ],
)
def test_the_formula(parameters, lds_bytes):
    assert waitsim.budget(**{"tile": "128x128x32", "load": "direct", **parameters}).lds_bytes == lds_bytes


def test_iree_policy_turns_direct_loads_off_for_scaled_operands_only():
    scaled = waitsim.budget(tile="128x128x256", dtype="mxfp4", stages=3, policy="iree")
    assert (scaled.to_json()["load"], scaled.footprint.buffers) == ("registers", 1)
    assert "warning: direct loads are turned off" in str(scaled)
    for other in (waitsim.budget(stages=3, policy="iree"), waitsim.budget(dtype="mxfp4", stages=3)):
        assert (other.footprint.buffers, other.warnings) == (3, [])


@pytest.mark.parametrize(("gpu", "deepest"), [("gfx90a", 2), ("gfx942", 2), ("gfx950", 5)])
def test_the_deepest_direct_pipeline_fills_the_lds(gpu, deepest):
    assert waitsim.budget(tile="128x128x64", gpu=gpu).max_stages == deepest
    assert waitsim.budget(tile="128x128x64", gpu=gpu, stages=deepest).fits
    deeper = cli("budget", "tile=128x128x64", f"stages={deepest + 1}", "--gpu", gpu, "--json")
    assert (deeper.status, deeper.json["fits"], deeper.json["workgroups_per_cu"]) == (0, False, 0)
    assert "LDS" in deeper.json["reason"]


def test_register_stages_cost_registers_until_they_do_not_fit():
    result = waitsim.budget(tile="256x256x64", waves=8, load="registers")
    table = result.to_frame().set_index("stages")
    assert set(table.lds_bytes) == {65536}
    assert table.vgprs[3] - table.vgprs[2] == 65536 // 512 // 4
    assert "registers" in table.reason[result.max_stages + 1]
    assert len(result.plot().axes[0].patches) == len(table)


@pytest.mark.parametrize(
    "words", ["stages=3", "load=registers stages=4", "lds=padded", "lds=padded load=registers"]
)
@pytest.mark.parametrize("gpu", ["gfx942", "gfx950"])
def test_it_agrees_with_the_generated_kernel(gpu, words):
    parameters = dict(word.split("=") for word in words.split())
    estimate = waitsim.budget(gpu=gpu, **parameters)
    kernel = waitsim.emit("gemm", gpu=gpu, k=64, waits="conservative", **parameters)
    assert estimate.lds_bytes == kernel.lds_bytes
    assert abs(estimate.footprint.vgprs - kernel.vgprs) <= 24


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("stage=2", "did you mean 'stages'?"),
        ("load=drect", "did you mean 'direct'?"),
        ("tile=128x128", "must be MxNxK"),
        ("tile=0x128x32", "must be MxNxK"),
        ("stages=-1", "must be from 0"),
        ("stages=2.5", "not a whole number"),
        ("stages", "not NAME=VALUE"),
        ("scale_bits=8 scale_block=48", "multiple of scale_block"),
        ("stages=2 Stages=3", "given twice"),
    ],
)
def test_bad_parameters(word, message):
    result = cli("budget", *word.split())
    assert result.status == 2
    assert message in result.err
