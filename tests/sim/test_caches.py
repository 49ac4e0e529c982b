"""What loads hit, worked out on paper from their addresses, and what a launch takes in microseconds."""

import itertools
import json
import shlex

import pytest

import paper
import waitsim
from support import cli, data_file
from tiles import LOAD, kernel, run
from waitsim.sim.launch.settled import GatherTable
from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import load_profile
from waitsim.sim.timing.gather import gather_misses
from waitsim.validation.inputs import open_subject

MIB = 2**20
MFMA = "v_mfma_f32_32x32x16_bf16 v[16:31], v[4:7], v[8:11], v[16:31]"
MASK = "v_cmpx_gt_u32 vcc, s9, v0"
BY_SUBTRACTION = """s_mov_b32 s6, 0
divide:
s_cmp_lt_u32 s2, 32
s_cbranch_scc1 divided
s_sub_u32 s2, s2, 32
s_add_u32 s6, s6, 1
s_branch divide
divided:"""


@pytest.mark.parametrize(
    ("tile", "l2", "mall"),
    [
        ("s_mov_b32 s6, s2", 0, 0),  # a tile of its own
        ("s_mov_b32 s6, 0", 31 / 32, 7 / 8),  # one for all: each XCD misses once, and one of them goes to HBM
        ("s_and_b32 s6, s2, 7", 31 / 32, 0),  # one for each XCD
        ("s_lshr_b32 s6, s2, 3", 0, 7 / 8),  # neighbours share, and they are on different XCDs
        ("s_lshr_b32 s6, s2, 5", 3 / 4, 7 / 8),
        (BY_SUBTRACTION, 3 / 4, 7 / 8),
    ],
)
def test_the_tile_order_decides_what_the_l2_and_the_mall_hit(tile, l2, mall):
    result = run(kernel(tile), caches="cold")
    assert result.hit_rates == pytest.approx({"l1": 0, "l2": l2, "mall": mall}, abs=0.01)


@pytest.mark.parametrize(("trips", "l2"), [(16, 3 / 4), (256, 0)])
def test_a_later_round_hits_what_an_earlier_one_left_if_it_fits(trips, l2):
    """Four rounds read the same 256 tiles: 2 MiB for each XCD, or 32. One tile is more than an L1 holds."""
    result = run(kernel("s_and_b32 s6, s2, 255", trips=trips), grid=1024)
    assert result.hit_rates["l2"] == pytest.approx(l2, abs=0.01)


def test_a_warm_launch_finds_its_data_in_the_mall_if_it_fits_and_never_in_the_l2():
    small, large = kernel(trips=64), kernel(trips=512)  # 64 and 512 MiB
    warm, cold = run(small), run(small, caches="cold")
    assert (warm.hit_rates, cold.hit_rates["mall"]) == ({"l1": 0, "l2": 0, "mall": 1}, 0)
    assert cold.launch_us > 1.3 * warm.launch_us
    assert run(large).hit_rates["mall"] == 0


@pytest.mark.parametrize(
    ("tile", "steps"), [("s_mov_b32 s6, s2", 16 * 512 + 1008 * 16), ("s_mov_b32 s6, 0", 512)]
)
def test_a_few_long_workgroups_do_not_stand_for_the_footprint_of_the_short_ones(tile, steps):
    """One in 64 reads 512 steps of 4 KiB, and the others 16: 95 MiB, which the MALL holds, and not 2 GiB."""
    bound = "s_and_b32 s9, s2, 63\ns_cmp_eq_u32 s9, 0\ns_cselect_b32 s9, 512, 16"
    text = kernel(f"{tile}\n{bound}", trips=512).text.replace("s7, 512", "s7, s9")
    result = run(waitsim.Assembly(text), grid=1024, workgroup_id=0)
    assert result.subject.traffic().footprint_bytes == pytest.approx(steps * 4096, rel=0.15)
    assert result.hit_rates["mall"] == 1


@pytest.mark.parametrize(
    ("steps", "passes", "l2", "mall"),
    [(16, 4, 3 / 4, 0), (64, 4, 0, 3 / 4), (512, 4, 0, 0), (64, 64, 0, 63 / 64)],
)
def test_a_second_pass_hits_only_a_cache_that_holds_the_whole_first(steps, passes, l2, mall):
    """A pass is 2, 8 or 64 MiB for each L2 of 4, and eight times that for the MALL of 256."""
    text = kernel(trips=steps).text.replace("s_mov_b32 s7, 0", "s_mov_b32 s9, 0\npass:\ns_mov_b32 s7, 0")
    again = f"s_sub_u32 s4, s4, {steps * 4096}\ns_add_u32 s9, s9, 1\ns_cmp_lt_u32 s9, {passes}"
    again += "\ns_cbranch_scc1 pass"
    result = run(waitsim.Assembly(text.replace("s_endpgm", f"{again}\ns_endpgm")), caches="cold", clock=2000)
    assert result.subject.traffic().footprint_bytes == pytest.approx(steps * MIB)
    assert (result.hit_rates["l2"], result.hit_rates["mall"]) == pytest.approx((l2, mall), abs=0.02)


def test_an_update_in_place_is_written_back_like_a_copy():
    def update(target):
        body = f"s_add_u32 s10, s4, {target}\n{LOAD}\nglobal_store_dwordx4 v1, v[8:11], s[10:11]"
        return run(kernel(body=body, trips=64), caches="cold", clock=2000)

    in_place, copy = update(0), update(2**30)
    traffic = in_place.subject.traffic()
    assert (traffic.stored_bytes, traffic.footprint_bytes) == (64 * MIB, 64 * MIB)
    assert in_place.launch_us == pytest.approx(copy.launch_us, rel=0.02)
    assert (in_place.hit_rates["l2"], copy.hit_rates["l2"]) == pytest.approx((2 / 3, 1 / 3))


@pytest.mark.parametrize("working", [1000, 12_000])
def test_workgroups_that_leave_at_once_neither_stand_for_the_others_nor_add_to_the_footprint(working):
    guard = f"s_cmp_lt_u32 s2, {working}\ns_cbranch_scc1 work\ns_endpgm\nwork:\ns_mov_b32 s6, s2"
    traffic = open_subject(kernel(guard, trips=1), workgroup=256, grid=40_000).traffic()
    assert traffic.footprint_bytes == pytest.approx(working * 4096, rel=0.02)


def test_tiles_that_are_4_gib_apart_are_not_the_same_lines():
    wide = kernel().text.replace(
        "s_mul_i32 s6, s6, 65536", "s_mul_hi_u32 s9, s6, 1 << 29\ns_lshl_b32 s6, s6, 29"
    )
    result = run(waitsim.Assembly(wide.replace("s5, s13, 0", "s5, s13, s9")), caches="cold")
    assert result.hit_rates == {"l1": 0, "l2": 0, "mall": 0}


def test_a_gpu_without_a_mall_gains_no_data_from_a_warm_launch():
    machine = load_machine("mi355x").with_values({"mall_bytes": 0, "instruction_miss_cycles": 0})
    warm, cold = (run(kernel(), gpu=machine, caches=caches).launch_us for caches in ("warm", "cold"))
    assert warm == cold


@pytest.mark.parametrize(("row_bytes", "l1"), [(1024 + 128, 0.5), (8192, 0)])
def test_rows_a_large_power_of_two_apart_evict_each_other_from_the_l1(row_bytes, l1):
    """128 rows, of which each trip reads half a line: the next trip hits if the line is still there."""
    assembly = kernel("s_mov_b32 s6, 0", lane_bytes=row_bytes, step=64)
    assert waitsim.simulate(assembly, workgroup=128, grid=256).hit_rates["l1"] == pytest.approx(l1)


@pytest.mark.parametrize(
    ("tile", "body", "trips", "resident", "l1"),
    [
        ("s_mov_b32 s6, 0", LOAD, 4, 1, 3 / 4),  # the first of a CU's four workgroups fetches the 16 KiB
        ("s_mov_b32 s6, 0", LOAD, 4, 4, 3 / 4),
        ("s_and_b32 s6, s2, 511", LOAD, 2, 4, 1 / 2),  # two tiles on each CU
        ("s_lshr_b32 s6, s2, 8", LOAD, 4, 4, 0),  # those that share are on different CUs
        ("s_mov_b32 s6, 0", LOAD, 16, 1, 0),  # 64 KiB do not stay
        ("s_mov_b32 s6, 0", LOAD, 64, 4, 0),
        ("s_mov_b32 s6, 0", f"{LOAD} sc1", 4, 1, 0),
        ("s_mov_b32 s6, 0", f"{LOAD}\nbuffer_inv sc0", 4, 1, 0),
    ],
)
def test_a_cus_workgroups_share_lines_in_the_l1_while_they_stay(tile, body, trips, resident, l1):
    result = run(kernel(tile, body, trips, vgprs=512 // resident), grid=1024)
    assert result.subject.resident == resident
    assert result.hit_rates["l1"] == pytest.approx(l1)


def test_a_line_that_an_earlier_workgroup_left_in_the_l1_takes_the_l1s_latency():
    """The second workgroup's four trips each take 116 cycles instead of the L2's 200."""
    profile = load_profile("typical", "gfx950").with_values({"hit_latency_cycles": 200})

    def cycles(l1_bytes):
        options = {"gpu": paper.machine(l1_bytes=l1_bytes), "memory": profile, "workgroups_per_cu": 1}
        return waitsim.simulate(
            kernel("s_mov_b32 s6, 0", trips=4), workgroup=64, grid=200, **options
        ).launch_cycles

    assert cycles(1024) - cycles(32768) == 4 * (200 - 116)


def test_a_store_of_a_whole_line_is_a_miss_and_a_hit_and_is_written_back_at_the_end():
    result = run(kernel(body="global_store_dwordx4 v1, v[4:7], s[4:5]", trips=1), clock=2000)
    machine = result.subject.machine
    assert result.hit_rates["l2"] == pytest.approx(0.5)
    write_bytes_per_us = 1000 * machine.hbm_gb_per_s * result.subject.profile.bandwidth_share
    write_back_us = MIB / (write_bytes_per_us * machine.fabric_write_share)
    assert result.launch_us == pytest.approx(
        machine.launch_overhead_us + result.launch_cycles / 2000 + write_back_us
    )


def test_an_unknown_stride_or_grid_falls_back_on_the_profile_and_says_so():
    def notes(result):
        return [note for note in result.setup.assumptions if "memory profile" in note]

    strided = run(kernel("s_waitcnt lgkmcnt(0)\ns_and_b32 s6, s2, 7\ns_mul_i32 s6, s6, s14"))
    assert strided.hit_rates["l2"] == pytest.approx(strided.subject.profile.hit_fraction)
    assert "line 15" in notes(strided)[0] and "--arg" in notes(strided)[0]
    no_grid = run(kernel(), grid=None)
    assert no_grid.launch_us is None and "--grid" in notes(no_grid)[0]
    assert not notes(run(kernel()))


@pytest.mark.parametrize("stride", [None, 1])
def test_an_unknown_stride_behind_a_pointer_from_memory_is_reported(stride):
    """As in a batched GEMM. Eight tiles, one for each XCD."""
    batched = "s_waitcnt lgkmcnt(0)\ns_load_dwordx2 s[12:13], s[12:13], 0\n"
    batched += "s_and_b32 s6, s2, 7\ns_mul_i32 s6, s6, s14"
    result = run(kernel(batched), args={} if stride is None else {8: stride})
    assert any("a stride is unknown" in note for note in result.setup.assumptions) == (stride is None)
    assert stride is None or result.hit_rates["l2"] == pytest.approx(31 / 32)


def test_sgprs_that_are_spilled_to_lanes_keep_what_is_known_of_each():
    """A pointer, a stride and the loop's bound share a VGPR with an argument that is unknown."""
    names = ["s12", "s14", "s15", "s16"]
    spills = "".join(f"v_writelane_b32 v40, {name}, {lane}\n" for lane, name in enumerate(names))
    reloads = "".join(f"v_readlane_b32 {name}, v40, {lane}\n" for lane, name in enumerate(names))
    tile = "s_waitcnt lgkmcnt(0)\ns_mov_b32 s16, 5\n{}s_and_b32 s6, s2, 7\ns_mul_i32 s6, s6, s14"
    plain, spilled = (
        run(waitsim.Assembly(kernel(tile.format(moves)).text.replace("s7, 16", "s7, s16")), args={8: 1})
        for moves in ("", spills + reloads)
    )
    assert spilled.hit_rates == plain.hit_rates == pytest.approx({"l1": 0, "l2": 31 / 32, "mall": 1})
    assert spilled.setup.assumptions == plain.setup.assumptions
    assert spilled.subject.traffic().footprint_bytes == pytest.approx(8 * 5 * 4096)


@pytest.mark.parametrize("tiles", [2, 3, 4])
def test_a_ragged_last_tile_does_not_stand_for_the_full_ones(tiles):
    """The last tile has one row of 256, so its other lanes are off."""
    ragged = f"s_mov_b32 s6, s2\ns_cmp_eq_u32 s2, {tiles - 1}\ns_cselect_b32 s9, 1, 256\n"
    ragged += MASK
    full = run(kernel(), grid=tiles).launch_us
    assert run(kernel(ragged), grid=tiles).launch_us == pytest.approx(full, rel=0.02)


@pytest.mark.parametrize("edge", [MASK, f"{MASK}\ns_cbranch_execz skip", "s_mov_b32 s18, s9"])
@pytest.mark.parametrize("ragged", [0, 1])
def test_nor_does_one_that_the_tile_order_puts_in_the_middle_of_the_grid(edge, ragged):
    """Every other workgroup has nothing for its second load, by its EXEC or by its buffer's range."""
    body = f"{LOAD}\ns_mov_b64 s[16:17], s[4:5]\ns_mov_b32 s18, -1\n{edge}\n"
    body += "buffer_load_dwordx4 v[8:11], v1, s[16:19], s20 offen\nskip:\ns_mov_b64 exec, -1"
    tile = "s_mov_b32 s6, s2\ns_mov_b32 s20, 1 << 28\ns_and_b32 s9, s2, 1\ns_cmp_eq_u32 s9, {}\n"
    tile += "s_cselect_b32 s9, 0, 8192"
    full, half = (run(kernel(tile.format(parity), body), grid=16) for parity in (2, ragged))
    assert half.subject.traffic().lines.sum() == full.subject.traffic().lines.sum() == 16
    assert half.subject.traffic().footprint_bytes == pytest.approx(0.75 * 2 * MIB, rel=0.03)


def test_a_workgroup_whose_first_lane_is_in_the_halo_still_works():
    halo = "s_mov_b32 s6, s2\ns_and_b32 s9, s2, 1\nv_cmpx_le_u32 vcc, s9, v0\n"
    halo += "s_cbranch_execnz work\ns_endpgm\nwork:"
    assert run(kernel(halo)).subject.traffic().footprint_bytes == pytest.approx(16 * MIB, rel=0.01)


@pytest.mark.parametrize("offset", [384, 488])
def test_pointers_far_apart_in_the_arguments_are_different_buffers(offset):
    second = f"s_load_dwordx2 s[16:17], s[0:1], {offset}\ns_mov_b32 s6, s2"
    body = f"{LOAD}\ns_mul_i32 s9, s7, 4096\ns_add_u32 s9, s9, s6\nv_add_u32 v2, s9, v1\n"
    result = run(kernel(second, body + "global_load_dwordx4 v[8:11], v2, s[16:17]"))
    assert result.subject.traffic().footprint_bytes == pytest.approx(32 * MIB)


def test_a_profile_that_sets_a_hit_fraction_overrides_the_addresses(tmp_path):
    shared = kernel("s_mov_b32 s6, 0")
    for keys, l2 in (("hit_fraction = 0.02", 0.02), ("miss_latency_cycles = 900", 31 / 32)):
        (tmp_path / "p.toml").write_text(f'based_on = "typical"\n{keys}\n')
        result = run(shared, memory=tmp_path / "p.toml")
        assert result.hit_rates["l2"] == pytest.approx(l2)
        assert result.launch_us > run(shared).launch_us


def test_memory_keeps_its_speed_when_the_clock_changes():
    """A trip is one round trip to memory: 200 cycles to the L2 and 800 ns beyond."""
    profile = paper.profile().with_values({"hit_latency_cycles": 200, "bandwidth_share": 1000})

    def trip_cycles(clock):
        options = {"gpu": paper.machine(), "memory": profile, "workgroup": 64, "clock": clock}
        short, long = (waitsim.simulate(kernel(trips=trips), **options).cycles for trips in (8, 16))
        return (long - short) / 8

    assert trip_cycles(1000) - trip_cycles(500) == 400


def test_the_clock_falls_until_the_matrix_pipes_stay_within_the_power_limit():
    watts = {
        "power_watts": 100,
        "idle_watts": 0,
        "matrix_watts": 8,
        "power_exponent": 3,
        "launch_overhead_us": 0,
    }
    dense = kernel(body="\n".join([MFMA] * 64), trips=64)
    result = run(dense, grid=100, gpu=paper.machine(clock_mhz=2000, **watts))
    assert result.clock_mhz == pytest.approx(1000, rel=0.02)  # 800 W at 2 GHz, and an eighth at half of it
    assert result.tflops == pytest.approx(100 * 4 * 32768 / 32 * 1000e6 / 1e12, rel=0.03)
    assert run(kernel()).clock_mhz == 2400


@pytest.mark.parametrize(
    ("scale", "lane_bytes", "clock_mhz"), [(1, 16, 1000), (0.125, 16, 2000), (1, 128, 2000)]
)
def test_a_busy_lds_draws_power_for_its_data_times_the_chips_scale(scale, lane_bytes, clock_mhz):
    """800 W at 2 GHz. Lanes that are 128 bytes apart conflict, and move an eighth of the data."""
    watts = dict.fromkeys(("idle_watts", "valu_watts", "launch_overhead_us"), 0)
    watts |= {"power_watts": 100, "lds_watts": 8, "cu_power_scale": scale}
    reads = kernel(body="\n".join(["ds_read_b128 v[4:7], v1"] * 16), lane_bytes=lane_bytes, trips=64)
    result = run(reads, grid=100, gpu=paper.machine(clock_mhz=2400, **watts))
    assert result.clock_mhz == pytest.approx(clock_mhz, rel=0.03)


def test_stores_share_the_malls_bandwidth_with_loads():
    """A trip of four waves moves 4 KiB each way, and a CU's share is one byte a cycle."""
    gpu = paper.machine(l2_dirty_share=0, fabric_write_share=1)
    profile = load_profile("typical", "gfx950").with_values({"bandwidth_share": 1})
    store = "global_store_dwordx4 v1, v[8:11], s[14:15]\ns_add_u32 s14, s14, 4096"
    own = "s_mov_b32 s6, s2\ns_waitcnt lgkmcnt(0)\ns_lshl_b32 s9, s2, 16\ns_add_u32 s14, s14, s9"

    def trip_cycles(body):
        result = run(kernel(own, body), grid=100, gpu=gpu, memory=profile)
        return result.launch_cycles / 16

    assert trip_cycles(store) == pytest.approx(4096, rel=0.15)
    assert trip_cycles(f"{LOAD}\n{store}") == pytest.approx(2 * 4096, rel=0.1)


def test_load_adds_more_to_the_latency_of_the_l2_by_its_factor():
    def cycles(growth, factor):
        gpu = paper.machine(loaded_latency_growth=growth, l2_growth_factor=factor, l2_bytes_per_cycle=4)
        return run(kernel(), grid=100, gpu=gpu, memory=paper.profile()).cycles

    assert cycles(0, 1) == cycles(1, 0) < cycles(0.5, 1) < cycles(0.5, 2) == cycles(1, 1)


def test_a_cus_workgroups_have_their_slow_trips_at_different_times(tmp_path):
    """The first has it in its third trip. The second has it in its second, while the first runs its third."""
    path = tmp_path / "gpu.toml"
    path.write_text(paper.machine(latency_spread=1).to_toml().replace("by_load = 0.3", "by_load = 0"))
    path.write_text(path.read_text().replace("[0.0, 1.7, -1.0, -0.4, 0.5, -0.8]", "[0, 0, 1, 0, 0, 0]"))

    def cycles(trips, resident):
        options = {"gpu": path, "memory": paper.profile(1000), "workgroups_per_cu": resident}
        return run(kernel(trips=trips, vgprs=256), grid=100 * resident, **options).launch_cycles

    def slow_trips(resident):
        ends = [cycles(trips, resident) for trips in range(1, 5)]
        return [round((end - start) / paper.LATENCY) - 1 for start, end in itertools.pairwise(ends)]

    assert slow_trips(1) == [0, 1, 0]
    assert slow_trips(2) == [1, 0, 0]
    assert cycles(1, 2) == pytest.approx(cycles(1, 1), abs=100)


def test_a_stated_skew_decides_what_a_gather_hits():
    machine = load_machine("mi355x")

    def misses(rows, skew):
        return gather_misses(GatherTable(rows, 128, skew), machine, lines=2**28, lines_at_once=4)[0]

    uniform = misses(2**17, 0)  # four times the L2
    assert uniform["l2"].fetched == pytest.approx(3 / 4, abs=0.01)
    assert uniform["l2"].absent == pytest.approx(1 - (1 / 4) ** 4, abs=0.01)
    assert uniform["mall"].fetched == pytest.approx(2**17 / 2**28, rel=0.01)  # each row once
    assert misses(2**17, 1.2)["l2"].fetched < 0.1


@pytest.mark.parametrize(
    ("words", "message"), [(["--caches", "hot"], "cold or warm"), (["--clock", "2.1"], "MHz")]
)
def test_a_bad_flag_is_refused(words, message):
    outcome = cli("simulate", data_file("cases/memory/blend_nt.s"), *words)
    assert outcome.status == 2 and message in outcome.err


@pytest.mark.parametrize("name", ["bin_count_fenced.s", "blend_plain.s"])
def test_fences_cost_and_nt_loads_gain(name, monkeypatch):
    case = json.loads(data_file("cases/memory/expected.json").read_text())[name]
    monkeypatch.chdir(data_file("cases/memory"))
    sides, (low, high) = cli(*shlex.split(case["run"]), "--json").json, case["expect"]["b_over_a"]
    assert low < sides["b"]["launch_us"] / sides["a"]["launch_us"] < high


def test_a_retired_constant_is_accepted_and_described_as_retired(tmp_path):
    (tmp_path / "old.toml").write_text('based_on = "mi355x"\nl2_retained_bytes = 262144\n')
    row = waitsim.describe(tmp_path / "old.toml").to_frame().set_index("key").loc["l2_retained_bytes"]
    assert row.value == 262144 and row.meaning.startswith("Retired")
    assert run(kernel(), gpu=tmp_path / "old.toml").launch_us == run(kernel()).launch_us


def test_a_load_that_turns_to_its_own_tile_late_is_not_taken_as_shared():
    choice = "s_cmp_lt_u32 s7, 8\ns_cselect_b32 s10, s12, s4\nglobal_load_dwordx4 v[4:7], v1, s[10:11]"
    result = run(kernel(body=choice, trips=32))
    assert result.hit_rates["l2"] < 0.05  # one common step, and 24 of its own
    assert any("changes its form" in note for note in result.to_json()["assumptions"])


@pytest.mark.parametrize("gpu", ["mi300x", "mi355x"])
def test_the_shipped_profiles_bracket_a_copy_that_does_not_fit(gpu):
    copy = kernel(
        body=f"{LOAD}\nglobal_store_dwordx4 v1, v[8:11], s[14:15]\ns_add_u32 s14, s14, 4096", trips=64
    )
    text = copy.text.replace("s_addc_u32 s5, s13, 0", "s_addc_u32 s5, s13, 0\ns_add_u32 s14, s14, s6")
    times = [
        run(waitsim.Assembly(text), grid=2048, gpu=gpu, memory=name).launch_us
        for name in ("l2", "typical", "hbm")
    ]
    assert times == sorted(times)
