import csv
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import waitsim
from support import cli, data_file, kernel_options
from waitsim.models.sweep import jobs as sweep_jobs
from waitsim.models.sweep import ranking
from waitsim.models.sweep.rows import PointStatus, SweepRow

SMALL = {"tile": "64x64x64", "m": 256, "n": 256, "k": 512}
WORDS = [f"{name}={value}" for name, value in SMALL.items()]


def small(**axes):
    return waitsim.sweep("gemm", **{"jobs": 1, **SMALL, **axes})


def test_rows_hold_the_parameters_and_are_ranked_by_time():
    result = cli(
        "sweep", "gemm", *WORDS, "stages=1,3,5", "waits=conservative,counted", "--gpu", "gfx942", "--json"
    )
    rows = result.json
    assert (result.status, len(rows)) == (0, 6)
    assert "6/6" in result.err
    fitting, too_deep = rows[:4], rows[4:]
    assert [row["launch_us"] for row in fitting] == sorted(row["launch_us"] for row in fitting)
    assert fitting[0]["rank"] == 1 < fitting[-1]["rank"]
    assert (rows[0]["stages"], rows[0]["waits"], rows[0]["tile"]) == (3, "counted", "64x64x64")
    for row in fitting:
        assert (row["fits"], row["verdict"], row["lds_bytes"]) == (True, "safe", 16384 * row["stages"])
        assert sum(row["stalls"].values()) == pytest.approx(row["cycles"], abs=1)
    for row in too_deep:
        assert (row["fits"], row["cycles"], row["launch_cycles"], row["lds_bytes"]) == (
            False,
            None,
            None,
            81920,
        )
        assert "LDS" in row["reason"]


def test_a_row_is_what_simulate_gives_for_the_emitted_kernel():
    (row,) = small(stages=3, trip_count="runtime", memory="hbm")
    kernel = waitsim.emit("gemm", stages=3, trip_count="runtime", **SMALL)
    alone = waitsim.simulate(kernel, grid=kernel.grid, args=kernel.args, memory="hbm")
    assert (row.cycles, row.launch_cycles) == pytest.approx((alone.cycles, alone.launch_cycles), abs=0.1)


def test_a_row_can_be_simulated_again_from_its_input_and_options():
    (row,) = small(stages=3, trip_count="runtime", memory="hbm", gpu="mi300x")
    alone = waitsim.simulate(row.input, **row.options)
    assert (row.launch_us, row.clock_mhz) == pytest.approx((alone.launch_us, alone.clock_mhz), abs=0.001)
    assert row.hit_rates == pytest.approx(alone.hit_rates, abs=0.001)


def test_the_best_rows_of_a_large_sweep_get_advice(monkeypatch):
    monkeypatch.setattr(ranking, "_ADVISED", (1, 1))
    name = "hip_triple_buffer_gfx950_t256_l2_drained.s"
    path, options = data_file(f"kernels/{name}"), kernel_options(name) | {"workgroups_per_cu": 1}
    fast, slow = waitsim.sweep(path, latency=[2000, 1000], jobs=1, **options)
    assert (fast.advice.kind, fast.advice.is_edit, slow.advice) == ("wait", True, None)


def timed(name, launch_us, cycles=1.0, status=PointStatus.SIMULATED):
    return SweepRow({"variant": name}, status, launch_us=launch_us, launch_cycles=cycles, noise_percent=2.0)


def test_ranks_go_by_time_and_ties_do_not_chain():
    rows = [
        timed("c", 103, cycles=1),
        timed("a", 100, cycles=3),
        timed("b", 101.5, cycles=2),
        timed("d", 120),
    ]
    rows += [timed("huge", None, status=PointStatus.TOO_LARGE), timed("odd", None, status=PointStatus.FAILED)]
    ranked = ranking._ranked(rows, "launch_us", ())
    assert [(row.parameters["variant"], row.rank) for row in ranked[:4]] == list(
        zip("abcd", [1, 1, 3, 4], strict=True)
    )
    record = ranking.SweepRecord("", ranked, {}, "launch_us", (), (), ())
    kept = [[row.parameters["variant"] for row in ranking.contenders(record, top)] for top in (1, 2)]
    assert kept == [["a", "b", "odd"], ["a", "b", "c", "odd"]]


def test_a_short_lifetime_does_not_win_over_a_short_launch():
    first, second = waitsim.sweep("gemm", tile=["32x32x64", (128, 128, 64)], k=256, jobs=1)
    assert first.parameters["tile"] == "128x128x64"
    assert first.cycles > second.cycles


def test_ranks_count_within_one_problem_and_leave_unsafe_points_out():
    result = small(k=[256, 512], stages=3, order=["auto", "load-sync-read-mfma"])
    assert [(row.verdict, row.rank) for row in result] == [("safe", 1)] * 2 + [("unsafe", None)] * 2
    assert "lds-war" in str(result)


def test_points_that_make_no_sense_stay_unless_all_are_such():
    rows = cli("sweep", "embedding", "load=direct16", "pooling=4", "gpu=gfx942,gfx950", "--json").json
    assert [(row["gpu"], row["fits"]) for row in rows] == [("gfx950", True), ("gfx942", False)]
    result = cli("sweep", "embedding", "load=direct16", "--gpu", "gfx942")
    assert result.status == 2
    assert "only gfx950" in result.err


def test_findings_answer_the_familys_question():
    gather = waitsim.sweep(
        "embedding", load="registers,direct", pooling=8, batch=64, gpu=["gfx950", "gfx942"]
    )
    assert [sentence.split("report ")[1] for sentence in gather.findings] == [
        "about 10% for 16 bytes on MI350.",
        "no gain for 4 bytes on MI300.",
    ]
    sums = waitsim.sweep("reduction", form="tree,branchless", threads=[2, 64], rounds=4, jobs=1)
    assert sums.findings == (
        "MI355X: branchless is faster across 2 threads; tree is faster across 64 threads.",
    )


@pytest.mark.parametrize("fault", ["raises", "dies"])
def test_a_failed_point_leaves_the_others(monkeypatch, fault):
    real = sweep_jobs.SweepJob.row

    def row(job):
        if job.point["stages"] == 2:
            return os._exit(1) if fault == "dies" else 1 / 0
        return real(job)

    monkeypatch.setattr(sweep_jobs.SweepJob, "row", row)  # forked workers inherit it
    rows = small(stages="1..4", k=128, waits="conservative", jobs=2).rows
    assert [row.fits for row in rows] == [True, True, True, False]
    assert (rows[-1].parameters["stages"], rows[-1].status) == (2, "failed")


def test_any_executor_gives_the_same_rows_and_reports_progress():
    calls = []
    with ThreadPoolExecutor(2) as executor:
        threaded = small(stages=[1, 2], executor=executor, progress=lambda *counts: calls.append(counts))
    assert threaded.to_json() == small(stages=[1, 2]).to_json()
    assert calls == [(0, 2), (1, 2), (2, 2)]


def test_a_local_dask_cluster():
    from distributed import LocalCluster

    expected = small(stages=[1, 2, 11]).to_json()
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        with cluster.get_client() as client:
            assert small(stages=[1, 2, 11], executor=client.get_executor()).to_json() == expected
        words = [*WORDS, "stages=1,2,11", "--dask", cluster.scheduler_address, "--json"]
        assert cli("sweep", "gemm", *words).json == expected


def test_a_function_that_builds_a_schedule():
    def busy(gpu, work, trips=4):
        s = waitsim.ScheduleBuilder(gpu=gpu, trips=trips)
        for _ in s.loop():
            s.valu(work)
        return s

    result = waitsim.sweep(busy, work=[20, 10, -1], trips=8, gpu="mi300x", jobs=2)
    assert [(row.parameters["work"], row.gpu) for row in result] == [
        (10, "MI300X"),
        (20, "MI300X"),
        (-1, None),
    ]


def test_machine_values_over_a_real_kernel():
    name = "hip_triple_buffer_gfx950_t256_l2_drained.s"
    path, options = data_file(f"kernels/{name}"), kernel_options(name) | {"workgroups_per_cu": 1, "jobs": 1}
    table = waitsim.sweep(path, latency=[500, 4000], waits=["written", "counted"], **options).to_frame()
    cycles = table.set_index(["waits", "latency"]).cycles
    assert cycles["written", 4000] > 3 * cycles["written", 500]
    assert cycles["counted", 4000] < 0.6 * cycles["written", 4000]
    for axis, better, worse in [("bandwidth", 4, 0.1), ("lds_latency_cycles", 20, 400)]:
        assert [
            row.parameters[axis] for row in waitsim.sweep(path, **{axis: [worse, better]}, **options)
        ] == [better, worse]


@pytest.fixture
def variants(tmp_path):
    folder = tmp_path / "variants"
    (folder / "cache").mkdir(parents=True)
    waitsim.emit("gemm", folder / "=1+1.s", stages=1, **SMALL)
    waitsim.emit("gemm", folder / "cache" / "deep.amdgcn", stages=3, **SMALL)
    (folder / "cache" / "deep.hsaco").write_text("the same kernel, linked")
    (folder / "broken.s").write_text("")
    (folder / "notes.txt").write_text("not a kernel")
    return folder


def test_a_folder_of_variants_with_csv_and_plot(variants, tmp_path):
    table, picture = tmp_path / "ranked.csv", tmp_path / "ranked.png"
    result = cli("sweep", variants, "--workgroups-per-cu", 1, "--csv", table, "--plot", picture)
    assert result.status == 0
    assert "ranked by us a workgroup" in result.out
    with table.open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["variant"] for row in rows] == ["cache/deep.amdgcn", "'=1+1.s", "broken.s"]
    assert float(rows[1]["stall_vmcnt_cycles"]) > float(rows[0]["stall_vmcnt_cycles"])
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_variants_with_different_tiles_are_ranked_for_the_same_work(tmp_path):
    for name, tile in (("small.s", "32x32x64"), ("large.s", "128x128x64")):
        waitsim.emit("gemm", tmp_path / name, tile=tile, k=256)
    result = waitsim.sweep(tmp_path, jobs=1)
    large, small = result
    assert (result.metric, large.parameters["variant"]) == ("us_per_gflop", "large.s")
    assert large.cycles_per_workgroup > small.cycles_per_workgroup

    (tmp_path / "launches.toml").write_text('["small.s"]\ngrid = "128x128"\n')
    result = waitsim.sweep(tmp_path, grid="32x32", jobs=1)
    assert result.metric == "launch_us"
    assert [row.matrix_flops for row in result] == [pytest.approx(2 * 4096 * 4096 * 256)] * 2


def test_a_mistake_in_the_launch_file_has_its_line(variants):
    (variants / "launches.toml").write_text('["cache/deep.amdgcn"]\ngird = 4\n')
    assert "launches.toml:2: unknown key 'gird'; did you mean 'grid'?" in cli("sweep", variants).err


def test_an_output_never_replaces_a_variant(variants):
    before = (variants / "=1+1.s").read_text()
    assert "overwrite an input" in cli("sweep", variants, "--csv", variants / "=1+1.s").err
    assert (variants / "=1+1.s").read_text() == before


def test_plots_show_each_point():
    result = small(stages=[1, 2, 11], waits=["conservative", "counted"])
    bars = result.plot().axes[0]
    assert len(bars.get_yticklabels()) == 6
    assert max(bar.get_x() + bar.get_width() for bar in bars.patches) == pytest.approx(
        result.rows[3].launch_us, rel=1e-3
    )
    assert [len(line.get_xdata()) for line in result.plot("stages").axes[0].lines] == [3, 3]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("gemm stages=1..3 k=64,128 --max-points 5", "raise the limit with --max-points"),
        ("gemm k=1..999999999", "raise the limit with --max-points"),
        ("gemm stages=2,x", "stages=x is not a whole number"),
        ("gemm stages=4..2", "runs backwards"),
        ("gemm stages=,", "has no values"),
        ("gemm latancy=500", "did you mean 'latency'?"),
        ("gemm latency=nan", "must be between"),
        ("gemm gpu=gfx950 --gpu gfx942", "not both"),
        ("gemm --grid 4", "settles its own launch"),
        ("gemm --plot sweep.gif", "must end in .png"),
        ("budget stages=2,3", "use 'waitsim budget'"),
        ("attenion", "did you mean 'attention'?"),
    ],
)
def test_bad_sweeps_are_refused_before_any_work(words, message):
    result = cli("sweep", *words.split())
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert "sweep: " not in result.err
