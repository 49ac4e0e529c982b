"""The microbenchmarks: that they build, are safe and time what they say; and how readings become constants.

Every reading here is synthetic: it comes from `step_cycles`, a GPU that does not exist.
"""

import contextlib
import functools
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import waitsim
from support import cli
from waitsim.sim.asm.reader import kernel_names, read_kernel
from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import load_profile
from waitsim.validation.hardware import constants
from waitsim.validation.hardware.benchmarks import BenchmarkSource, benchmarks, chain
from waitsim.validation.hardware.job import Device
from waitsim.validation.hardware.records import SuiteCaptureRecord
from waitsim.views.capture import render_suite

CUS = 4
DEVICE = Device(0, "Synthetic", "gfx950", CUS, 2200, 2**36)
OVERHEAD = 5.75
EXPECTED = {
    "scalar_hit_cycles": 44,
    "lds_banks": 32,
    "lds_port_bytes_per_cycle": 64,
    "lds_latency_cycles": 60 - 4,
    "l1_bytes_per_cycle": 64,
    "l1_latency_cycles": 130 - 4,
    "l2_bytes_per_cycle": 32,
    "vmem_pool_bytes": 24 * 1024,
    "hit_latency_cycles": 300,
    "miss_latency_cycles": 300 + 220,  # measured at 2,000 MHz, and stated at 2,200
    "hbm_latency_cycles": 550,
    "mall_bytes": 128 * 2**20,
    "hbm_efficiency": 0.8,
}


def step_cycles(benchmark, pool_bytes=24 * 1024):
    name = benchmark.name
    if name.startswith("in-flight"):
        in_flight = 1024 * int(name.split("-")[2].removesuffix("KiB"))
        return max(4096 * 800 / min(in_flight, pool_bytes), 66) + OVERHEAD * (in_flight == 4096)
    latencies = {"scalar": 44, "lds": 60, "l1": 130, "l2": 300, "mall": 500, "hbm": 1000}
    if name.startswith("latency-after"):
        return latencies["hbm" if benchmark.scalars[1] > 128 * 2**20 else "mall"] + OVERHEAD
    if name == "sustained-mfma":
        return 256
    if "latency" in name:
        return latencies[name.rpartition("-")[2]] + OVERHEAD
    rates = {"bandwidth-l1": 66, "bandwidth-l2": 128, "bandwidth-hbm": 512, "lds-b128-stride16": 33}
    return (rates | {"bandwidth-mall": 409.6}).get(name, 900)


def readings(arch="gfx950", wrong=(), **changes):
    return [
        constants.Reading(each, step_cycles(each, **changes), 2000, int(each.name in wrong))
        for each in benchmarks(arch, CUS)
    ]


def derive(taken):
    machine, profile, found = constants.derive(
        taken, DEVICE, load_machine("gfx950"), load_profile("hbm", "gfx950")
    )
    return machine, profile, {constant.key: constant for constant in found}


@pytest.fixture(scope="module")
def dry_run(tmp_path_factory):
    """Builds the suite once for each target. It refuses a kernel that is not safe with its arguments."""

    @functools.cache
    def built(arch):
        with contextlib.chdir(tmp_path_factory.mktemp(arch)):
            outcome = cli("capture", "--suite", "--dry-run", "--gpu", arch, "--json")
            assert outcome.status == 0, outcome.err
            assert len(outcome.json["commands"]) == len(BenchmarkSource)
            return Path(f"{arch}-suite").absolute()

    return built


@pytest.mark.parametrize("arch", ["gfx90a", "gfx942"])  # the run on the stand-in below builds for gfx950
def test_every_kernel_builds_and_is_safe(llvm, dry_run, arch):
    folder = dry_run(arch)
    assert not (folder / "machine.toml").exists()
    launched = {json.loads(job.read_text())["kernel"] for job in folder.glob("*/job.json")}
    assert launched == {name for path in folder.glob("*.hsaco") for name in kernel_names(path)}


def test_the_triple_buffer_has_the_waits_written_and_one_more_would_be_unsafe(llvm, dry_run):
    shutil.copy(dry_run("gfx942") / "triple_buffer.hsaco", "k.hsaco")
    for count in (0, 4):
        waits = read_kernel("k.hsaco", f"triple_buffer_vmcnt{count}").waits().values()
        assert [wait.vmcnt for wait in waits if wait.lgkmcnt] == [count] * 3
    report = cli("check", "k.hsaco", "--kernel", "triple_buffer_vmcnt4", "--json").json
    assert report["verdict"] == "safe"
    assert [wait["loosest_vmcnt"] for wait in report["waits"] if wait["vmcnt"] == 4] == [4] * 3


def test_the_model_run_on_the_lds_benchmarks_gives_its_own_constants_back(llvm, dry_run):
    """So a measured constant means to the model what the rule takes it to mean."""
    shutil.copy(dry_run("gfx942") / "lds.hsaco", "k.hsaco")
    machine, taken = load_machine("gfx942"), []
    for each in benchmarks("gfx942", CUS):
        if each.name in ("latency-lds", "lds-b32-stride128", "lds-b32-stride256", "lds-b128-stride16"):
            short, long = (
                waitsim.simulate(
                    "k.hsaco",
                    kernel=each.kernel,
                    grid=1,
                    args=dict(zip((8, 12), (steps, *each.scalars), strict=False)),
                ).to_json()["cycles"]
                for steps in (32, 96)
            )
            taken.append(constants.Reading(each, (long - short) / 64, None, 0))
    found = derive(taken)[2]
    assert found["lds_banks"].measured == machine.lds_banks
    assert found["lds_port_bytes_per_cycle"].measured == machine.lds_port_bytes_per_cycle
    assert found["lds_latency_cycles"].measured == pytest.approx(machine.lds_latency_cycles, abs=3)


@pytest.mark.parametrize("links", [16, 64, 4096])
def test_a_chain_visits_every_line_and_returns(links):
    words, at, seen = chain(links), 0, set()
    for _ in range(links):
        at = int(words[at // 4])
        seen.add(at)
    assert (at, seen) == (0, set(range(0, links * 128, 128)))


@pytest.mark.parametrize("cus", [1, 38, 110, 256, 304])
def test_no_benchmark_overruns_its_32_bit_offsets_or_ends_inside_its_unrolling(cus):
    unrolled = {
        BenchmarkSource.STREAM: 8,
        BenchmarkSource.DIRECT_TO_LDS: 8,
        BenchmarkSource.TRIPLE_BUFFER: 3,
        BenchmarkSource.LOAD_ORDER: 1,
        BenchmarkSource.LAUNCH: 1,
    }
    for each in benchmarks("gfx950", cus):
        assert each.steps > 0
        assert each.steps % unrolled.get(each.source, 16) == 0
        assert all(isinstance(data, np.ndarray) or data.size_bytes < 2**32 for data in each.buffers)
        if each.name.endswith("-hbm") and each.source is BenchmarkSource.STREAM:
            assert each.steps * each.step_bytes <= each.scalars[1]  # no line is read twice


def test_readings_become_constants_with_their_source():
    machine, profile, _ = derive(readings())
    values = machine.values() | profile.values()
    assert {key: values[key] for key in EXPECTED} == EXPECTED
    assert profile.bandwidth_share * machine.hbm_bytes_per_cu_cycle == pytest.approx(
        10 * 2000 / 2200, rel=0.1
    )
    assert machine.provenance["l1_latency_cycles"].basis == "measured"
    assert profile.provenance["hit_fraction"] == load_profile("hbm", "gfx950").provenance["hit_fraction"]


def test_without_a_mall_the_profile_and_machine_add_up_to_hbm():
    device = Device(0, "Synthetic", "gfx90a", 110, 2000, 2**36)
    shipped = load_machine("gfx90a"), load_profile("typical", "gfx90a")
    machine, profile, found = constants.derive(readings("gfx90a"), device, *shipped)
    assert profile.miss_latency_cycles + machine.hbm_latency_cycles == 1000
    from_hbm = profile.bandwidth_share * machine.hbm_efficiency * machine.hbm_bytes_per_cu_cycle
    assert from_hbm == pytest.approx(8, rel=0.01)
    assert all(constant.measured is not None for constant in found)


def test_a_reading_takes_the_constant_clocks_rate_from_the_device():
    benchmark, records = benchmarks("gfx90a", CUS)[0], np.tile([68_000, 1000, 0, 1], 64)
    device = Device(0, "Synthetic", "gfx90a", CUS, 1700, 2**36, wall_clock_khz=25_000)
    assert constants.reading(benchmark, records, [1.0], device, Path("log")).clock_mhz == 1700


def test_an_out_of_range_load_that_overtakes_is_reported_as_such():
    taken = tuple(readings(wrong=["order-out-of-range-buffer"]))
    in_order = constants.loads_in_order({reading.benchmark.name: reading for reading in taken})
    record = SuiteCaptureRecord("gfx950", DEVICE, Path(), (), readings=taken, loads_in_order=in_order)
    assert in_order is False
    assert "AN OUT-OF-RANGE DIRECT-TO-LDS LOAD OVERTOOK" in render_suite(record)


def test_safe_states_that_it_trusts_the_order_of_out_of_range_loads(llvm, dry_run):
    shutil.copy(dry_run("gfx942") / "load_order.hsaco", "k.hsaco")
    for kernel, is_stated in {"order_out_of_range_buffer": True, "order_load_load": False}.items():
        report = cli("check", "k.hsaco", "--kernel", kernel, "--json").json
        assert report["verdict"] == "safe"
        assert (
            any("wholly out of range" in phrase for phrase in report["kernels"][0]["assumptions"])
            == is_stated
        )
        assert [wait["loosest_vmcnt"] for wait in report["waits"] if wait["vmcnt"] == 1] == [1]


def test_a_constant_without_sound_evidence_keeps_its_shipped_value():
    machine, _, found = derive(readings(wrong=["latency-l1"], pool_bytes=2**20))
    for key in ("l1_latency_cycles", "vmem_pool_bytes"):
        assert found[key].measured is None
        assert machine.provenance[key] == load_machine("gfx950").provenance[key]


def test_load_order_is_confirmed_only_by_races_that_could_have_failed():
    by_name = {each.benchmark.name: each for each in readings()}
    assert constants.loads_in_order(by_name) is True
    race = by_name["order-load-store"].benchmark
    assert constants.loads_in_order(by_name | {race.name: constants.Reading(race, 150, None, 0)}) is None
    assert constants.loads_in_order(by_name | {race.name: constants.Reading(race, 150, None, 1)}) is False
    del by_name[race.name]
    assert constants.loads_in_order(by_name) is None


def test_the_suite_writes_files_that_load_and_keeps_them_past_a_fault(standin, llvm):
    lines = []
    for each in benchmarks("gfx950", CUS):
        kernarg = bytes(8 + 8 * len(each.buffers)) + np.array([each.steps, *each.scalars], "<u4").tobytes()
        cycles = round(step_cycles(each) * each.steps)
        wrong = int(each.name == "order-load-load")
        if each.name != "lds-b64-stride8":
            lines.append(f"{each.kernel} {each.grid} {kernarg.hex()} {cycles} {cycles // 20} {wrong}")
    Path("records.txt").write_text("\n".join(lines))
    standin.set(kernel="records", records="records.txt")
    outcome = cli("capture", "--suite", "-o", "out")
    assert outcome.status == 1, outcome.err
    assert "not every work-item of lds-b64-stride8 ran" in outcome.err
    assert "LOADS DID NOT COMPLETE IN ORDER" in outcome.out
    machine, profile = load_machine("out/machine.toml"), load_profile("out/memory.toml", "gfx950")
    assert (machine.name, machine.cus, machine.clock_mhz) == ("Stand-in", CUS, 2200)
    assert (machine.lds_latency_cycles, profile.miss_latency_cycles) == (56, 520)
    rows = {row["name"]: row for row in json.loads(Path("out/waitsim-report.json").read_text())["benchmarks"]}
    assert rows["bandwidth-hbm"]["clock_mhz"] == pytest.approx(2000, rel=1e-3)
    drained, counted = (rows[f"triple-buffer-vmcnt{count}"]["predicted_step_cycles"] for count in (0, 4))
    assert drained > 1.2 * counted
    files = {"gpu": "out/machine.toml", "memory": "out/memory.toml"}
    assert profile.uses_addresses
    empty = waitsim.simulate("out/launch.hsaco", grid=1, **files)
    assert empty.launch_us == pytest.approx(125, abs=0.2)
    busy = waitsim.simulate("out/matrix.hsaco", grid=CUS, args={16: 100_000}, **files)
    assert busy.clock_mhz == pytest.approx(2000, rel=0.01)
    assert len(standin.calls("allocated")) == len(standin.calls("hipFree"))
