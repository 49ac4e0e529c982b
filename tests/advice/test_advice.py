"""Each kind of advice on a kernel with that fault planted, and on its twin without it."""

import json
import shlex

import pytest

import waitsim
from replay_support import LOOP, workgroup
from support import DATA, ROOT, cli
from synthetic_capture import write_capture
from waitsim.sim.advice.ranking import first_advice

CASES = DATA / "cases" / "advice"
EXPECTED = json.loads((CASES / "expected.json").read_text())
PAIRS = ROOT / "bench" / "pairs"
ALONE = {"gpu": "gfx942", "workgroup": 256, "workgroups_per_cu": 1}
WORK = "v_fma_f32 v8, v8, v9, v9\n"


def loop(setup, body, trips=24):
    head = f"s_load_dwordx4 s[4:7], s[0:1], 0\ns_movk_i32 s9, {trips}\n{setup}s_waitcnt lgkmcnt(0)\n.Lloop:\n"
    return waitsim.Assembly(
        f"{head}{body}s_sub_u32 s9, s9, 1\ns_cmp_lg_u32 s9, 0\ns_cbranch_scc1 .Lloop\ns_endpgm\n"
    )


def of_kind(analysis, kind):
    return [item for item in analysis.advice if item.kind == kind]


def saving(slow, fixed, **options):
    return -waitsim.compare(slow, fixed, **options).change_percent


def pair(name):
    launch = json.loads((PAIRS / "pairs.json").read_text())[name]["launch"]
    launch["args"] = {int(offset): value for offset, value in launch["args"].items()}
    return PAIRS / f"{name}.slow.s", PAIRS / f"{name}.fixed.s", launch


@pytest.mark.parametrize(
    "name", [name for name, case in EXPECTED.items() if case["run"].startswith("analyze")]
)
def test_the_planted_cause_is_named(name, monkeypatch):
    monkeypatch.chdir(CASES)
    report, expect = cli(*shlex.split(EXPECTED[name]["run"]), "--json").json, EXPECTED[name]["expect"]
    if "advice" in expect:
        gains = [i["gain_percent"] for i in report["advice"][:3] if i["kind"] in expect["advice"]["kind"]]
        assert max(gains) >= expect["advice"]["gain_at_least"]
    else:
        busy = report["utilisation"]["matrix"] * report["launch_cycles"]["written"] * 304 / 256
        assert busy == pytest.approx(expect["matrix_cycles"], rel=0.01)
    order = [(not item["is_edit"], -item["gain_percent"]) for item in report["advice"]]
    assert order == sorted(order)
    assert all(item["gain_percent"] > report["noise_percent"]["written"] for item in report["advice"])
    for cause, cycles in report["stalls"]["written"].items():
        by_source = sum(row["stalls"].get(cause, 0) for row in report["by_source"])
        assert by_source == pytest.approx(cycles, rel=1e-6, abs=1e-3)
    if "spill" in name:  # the waits for its reloads are no item of their own
        assert "latency" not in [item["kind"] for item in report["advice"]]


@pytest.mark.parametrize(
    ("name", "kind", "words"),
    [
        ("horner", "latency", "about 4 more VGPRs (20 in all), for which there is room"),
        ("chase", "occupancy", "give up 32,768 bytes of LDS (65,536 to 32,768)"),
        ("particles", "coalescing", "touches 16 cache lines, and uses 16 bytes of each"),
        ("normalise", "issue", "float division"),
    ],
)
def test_a_compiled_fix_gains_about_what_was_advised(name, kind, words):
    slow, fixed, launch = pair(name)
    launch["args"] = {16: min(launch["args"][16], 64)}
    first = waitsim.analyze(slow, **launch).advice[0]
    assert (first.kind, first.is_edit) == (kind, False)
    assert words in first.message
    assert kind == "occupancy" or first.source.startswith("kernels.hip:")
    assert first.gain_percent == pytest.approx(saving(slow, fixed, **launch), rel=0.3)


def test_a_chain_of_loads_is_not_told_to_load_earlier():
    slow, _, launch = pair("chase")
    assert not of_kind(waitsim.analyze(slow, **launch), "latency")


def column_reads(pitch):
    reads = "".join(f"ds_read_b32 v{2 + k}, v1 offset:{4 * k}\n" for k in range(4))
    return loop(
        f"v_and_b32 v1, 31, v0\nv_mul_u32_u24 v1, {pitch}, v1\n", f"{reads}s_waitcnt lgkmcnt(0)\n{WORK}"
    )


def test_the_padding_that_is_named_gains_what_was_said_and_the_wait_is_only_a_symptom():
    analysis = waitsim.analyze(column_reads(128), **ALONE)
    (item,) = analysis.advice
    assert (item.kind, item.lines, item.title) == (
        "bank-conflict",
        (7, 8, 9, 10),
        "pad every 128 bytes of LDS by 4",
    )
    assert "32-way" in item.message
    assert item.gain_percent == pytest.approx(saving(column_reads(128), column_reads(132), **ALONE), abs=1)
    assert not of_kind(waitsim.analyze(column_reads(132), **ALONE), "bank-conflict")
    simulation = analysis.runs["written"]
    assert first_advice(simulation.subject, simulation.run) == item


def test_without_a_spill_its_wait_no_longer_drains_the_prefetch():
    def kernel(reload):
        start = "s_waitcnt vmcnt(0)\nv_add_f32 v8, v8, v2\n"
        start += "global_load_dword v2, v1, s[4:5]\nv_add_u32 v1, 0x1000, v1\n"
        return loop("v_lshlrev_b32 v1, 2, v0\n", start + reload + 150 * WORK)

    spilling, fixed = kernel("scratch_load_dword v9, off, off\ns_waitcnt vmcnt(0)\n"), kernel("")
    (item,) = of_kind(waitsim.analyze(spilling, **ALONE), "spill")
    assert item.gain_percent == pytest.approx(saving(spilling, fixed, **ALONE), abs=1)
    assert item.gain_percent > 25
    (difference, _) = waitsim.compare(fixed, spilling, **ALONE).differences
    assert (difference.kind, difference.b_lines) == ("spill", item.lines)


def test_every_resource_that_limits_occupancy_is_named():
    slow, _, launch = pair("horner")
    text = slow.read_text().replace(".amdhsa_next_free_vgpr 16", ".amdhsa_next_free_vgpr 300")
    text = text.replace("s_endpgm", "v_accvgpr_write_b32 a255, v0\ns_endpgm")
    analysis = waitsim.analyze(waitsim.Assembly(text), args=launch["args"], lds_bytes=40_000)
    (item,) = of_kind(analysis, "occupancy")
    assert "limited by VGPRs and LDS" in item.message
    assert "16 VGPRs (272 to 256) and 7,232 bytes of LDS (40,000 to 32,768)" in item.message


def test_loads_outside_a_loop_are_issued_together_unless_they_depend_on_each_other():
    def advice(address):
        loads = "".join(
            f"global_load_dword v1, {address}, s[0:1] offset:{1024 * k}\n"
            "s_waitcnt vmcnt(0)\nv_add_f32 v2, v2, v1\n"
            for k in range(4)
        )
        text = f"v_lshlrev_b32 v0, 2, v0\nv_mov_b32 v1, v0\n{loads}s_endpgm\n"
        return of_kind(waitsim.analyze(waitsim.Assembly(text), **ALONE), "latency")

    (item,) = advice("v0")
    assert 50 < item.gain_percent < 75  # one of four round trips is left
    assert not advice("v1")


def test_a_kernel_at_the_matrix_peak_has_nothing_left():
    kernel = loop("", 32 * "v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]\n", trips=64)
    analysis = waitsim.analyze(kernel, grid=304, **ALONE)
    assert analysis.utilisation["matrix"] > 0.95
    assert analysis.advice == []
    assert "there is nothing left" in str(analysis)
    assert "TFLOPS" in str(analysis).split("Limit:")[0]


def test_a_needless_barrier_is_an_edit():
    body = "ds_read_b32 v2, v1\ns_waitcnt lgkmcnt(0)\nv_add_f32 v3, v3, v2\n" + 4 * "s_barrier\n"
    (item,) = of_kind(waitsim.analyze(loop("v_lshlrev_b32 v1, 2, v0\n", body), **ALONE), "barrier")
    assert item.is_edit and "relax --barriers" in item.message


def test_an_unsafe_kernel_is_told_so_first_and_gets_no_edit():
    body = "global_load_dword v2, v0, s[4:5]\nv_add_f32 v3, v3, v2\ns_waitcnt vmcnt(0)\ns_waitcnt vmcnt(0)\n"
    analysis = waitsim.analyze(loop("", body), **ALONE)
    assert "Change:    the kernel is unsafe" in str(analysis)
    assert not any(item.is_edit for item in analysis.advice)


def test_a_capture_leads_with_what_was_measured_and_scales_the_advice(tmp_path):
    listing = [row.replace("v0, v1, v0", "v2, v1, v2") for row in LOOP]  # so that no load needs the last
    short, long = (
        waitsim.analyze(write_capture(tmp_path / str(stall), listing, workgroup(stall=stall)))
        for stall in (400, 4000)
    )
    assert (short.measured.cycles, short.to_json()["measured"]["cycles"]) == (2136, 2136)
    assert sum(row.cycles for row in short.measured.by_source) == pytest.approx(2136)
    assert str(short).index("Measured:  a wave lives 2,136 cycles") < str(short).index("Predicted:")
    assert short.cycles == long.cycles
    assert of_kind(short, "latency")[0].gain_percent < of_kind(long, "latency")[0].gain_percent


def test_a_line_of_tritons_library_is_replaced_by_the_line_that_calls_it():
    slow, _, _ = pair("attention")
    listing = waitsim.simulate(slow, args={32: 64}).to_frame()
    maxima = listing[listing.instruction.str.startswith("v_max")]
    assert set(maxima.source) == {"triton_kernels.py:48"}


def test_a_wait_that_flags_would_free_names_them_and_is_an_edit_with_them():
    options = {"args": {16: 512}, "workgroups_per_cu": 1}
    kept = waitsim.analyze(CASES / "peer_copy.s", **options).advice[0]
    assert (kept.kind, kept.is_edit) == ("wait", False)
    assert "--assume-no-global-sync" in kept.message
    freed = waitsim.analyze(
        CASES / "peer_copy.s", workgroup=128, assume_no_global_sync=True, **options
    ).advice[0]
    assert (freed.kind, freed.is_edit) == ("wait", True)
    assert freed.gain_percent == pytest.approx(kept.gain_percent)


def test_multiply_adds_at_the_peak_of_the_valu_are_the_work_and_no_cost():
    def analysis(opcode):
        body = "".join(f"{opcode} v{10 + k % 8}, v8, v9\n" for k in range(120))
        return waitsim.analyze(loop("", body), **ALONE | {"workgroups_per_cu": 2})

    at_peak, adding = analysis("v_fmac_f32"), analysis("v_add_f32")
    assert min(at_peak.utilisation["valu"], adding.utilisation["valu"]) > 0.85
    assert "nothing left" in str(at_peak)
    assert "near the peak of the VALU, so only fewer instructions help" in str(adding)


def test_the_first_change_to_an_unsafe_kernel_is_its_fix():
    body = "global_load_dword v2, v1, s[4:5]\ns_waitcnt vmcnt(1)\nv_add_f32 v8, v8, v2\n"
    text = " ".join(str(waitsim.analyze(loop("v_mov_b32 v1, 0\n", body), **ALONE)).split())
    assert "unsafe at line 8; fix that first (line 7: change this wait to vmcnt(0))." in text
