"""Caches, links and pools that a machine file adds, worked out on paper."""

import pytest

import paper
import waitsim
from support import cli
from tiles import LOAD, kernel, run
from waitsim.sim.target.machine import load_machine

ENGINE = 'levels.engine = { before = "l2", instances = 32, capacity_bytes = 1048576, latency_cycles = 60 }'
ONE_TILE = "s_mov_b32 s6, 0"


@pytest.fixture
def with_rows(tmp_path):
    def written(*rows, machine=None):
        text = machine.to_toml() if machine else 'based_on = "mi355x"\n'
        (tmp_path / "m.toml").write_text(text + "\n".join(rows) + "\n")
        return tmp_path / "m.toml"

    return written


def trip_cycles(gpu, **options):
    """Of a wave that loads 1 KiB and waits: 200 cycles to the L2, and 800 ns beyond."""
    profile = paper.profile().with_values({"hit_latency_cycles": 200, "bandwidth_share": 1000})
    options = {
        "gpu": gpu,
        "memory": profile,
        "workgroup": 64,
        "workgroups_per_cu": 1,
        "clock": 1000,
    } | options
    body = options.pop("body", LOAD)
    short, long = (waitsim.simulate(kernel(body=body, trips=trips), **options).cycles for trips in (8, 16))
    return (long - short) / 8


@pytest.mark.parametrize(
    ("cells", "clock", "more"),
    [
        ('before = "l2", latency_cycles = 100', 1000, 100),
        ('before = "l2", latency_cycles = 100', 500, 100),
        ('before = "mall", latency_cycles = 200', 500, 100),  # 200 ns
        ('before = "mall", latency_cycles = 200, shader_clock = true', 500, 200),
        ('before = "hbm", latency_cycles = 200', 1000, 0),  # the launch is warm
        # 100 CUs get 4 bytes a cycle each, so 1 KiB takes 256 cycles, and not the address unit's 16.
        ('before = "mall", bytes_per_cycle = 400', 1000, 240),
        ('before = "l2", instances = 40, bytes_per_cycle = 10', 1000, 240),
    ],
)
def test_a_link_adds_its_latency_and_the_time_to_pass(cells, clock, more, with_rows):
    linked = with_rows(f"levels.link = {{ {cells} }}", machine=paper.machine())
    assert trip_cycles(linked, clock=clock) - trip_cycles(paper.machine(), clock=clock) == more


def test_a_pool_with_room_for_one_load_makes_the_second_wait_for_it(with_rows):
    """The second load then starts its 1,000 cycles when the first is done, and not 16 cycles behind it."""
    two = f"{LOAD}\n{LOAD} offset:1024"

    def with_room(size):
        row = f'levels.pool = {{ before = "mall", in_flight_bytes = {100 * size} }}'
        return trip_cycles(with_rows(row, machine=paper.machine()), body=two)

    assert with_room(2048) == trip_cycles(paper.machine(), body=two)
    assert with_room(1024) - with_room(2048) == 1000 - 16


@pytest.mark.parametrize(
    ("tile", "body", "engine", "l2"),
    [
        (ONE_TILE, LOAD, 7 / 8, 3 / 4),  # 8 CUs share an instance, and 4 instances an L2
        ("s_and_b32 s6, s2, 31", LOAD, 7 / 8, 0),
        ("s_lshr_b32 s6, s2, 5", LOAD, 0, 3 / 4),
        (ONE_TILE, f"{LOAD} sc1", 0, 31 / 32),
    ],
)
def test_a_cache_before_the_l2_takes_the_hits_of_the_cus_that_share_it(tile, body, engine, l2, with_rows):
    rates = run(kernel(tile, body), gpu=with_rows(ENGINE), caches="cold").hit_rates
    assert list(rates) == ["l1", "engine", "l2", "mall"]
    assert (rates["engine"], rates["l2"]) == pytest.approx((engine, l2))


def test_lines_that_a_workgroup_reads_again_come_from_the_nearest_cache_that_holds_them(with_rows):
    """It reads its 64 KiB four times, which is more than the L1 holds. A CU's part is 128 KiB, or 32."""
    body = "s_and_b32 s10, s7, 15\ns_lshl_b32 s10, s10, 12\ns_add_u32 s10, s10, s6\ns_add_u32 s4, s12, s10"
    again = kernel(body=f"{body}\n{LOAD}", trips=64)
    usual, large = run(again), run(again, gpu=with_rows(ENGINE))
    assert usual.hit_rates == pytest.approx({"l1": 0, "l2": 3 / 4, "mall": 1})
    assert large.hit_rates == pytest.approx({"l1": 0, "engine": 3 / 4, "l2": 0, "mall": 1})
    assert large.launch_us < usual.launch_us
    small = run(again, gpu=with_rows(ENGINE.replace("1048576", "262144")))
    assert small.hit_rates == pytest.approx({"l1": 0, "engine": 0, "l2": 3 / 4, "mall": 1}, abs=0.02)
    assert small.launch_us > usual.launch_us


@pytest.mark.parametrize(
    ("keeps_data", "caches", "far"), [("true", "warm", 1), ("true", "cold", 0), ("false", "warm", 0)]
)
def test_a_second_memory_side_cache_holds_what_the_mall_cannot(keeps_data, caches, far, with_rows):
    row = f'levels.far = {{ before = "hbm", capacity_bytes = {2**27}, keeps_data = {keeps_data} }}'
    machine, tiles = load_machine("mi355x").with_values({"mall_bytes": 2**23}), kernel()  # 16 MiB
    usual, added = (run(tiles, gpu=gpu, caches=caches) for gpu in (machine, with_rows(row, machine=machine)))
    assert added.hit_rates == {"l1": 0, "l2": 0, "mall": 0, "far": far}
    assert added.launch_us < 0.8 * usual.launch_us if far else added.launch_us == usual.launch_us


def test_describe_writes_the_rows_back_in_their_order(with_rows, tmp_path):
    path = with_rows(ENGINE, '[levels.bus]\nbefore = "Engine"\nbytes_per_cycle = 12.5\nsource = "a guess"')
    waitsim.describe(path, output=tmp_path / "copy.toml")
    copy = load_machine(tmp_path / "copy.toml")
    assert copy == load_machine(path)
    assert [level.name for level in copy.levels()][-5:] == ["bus", "engine", "l2", "mall", "hbm"]
    assert 'bytes_per_cycle = 12.5, basis = "assumed", source = "a guess"' in cli("describe", path).out


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("x = { latency_cycles = 4 }", "must say where it lies"),
        ('x = { before = "mal" }', "did you mean 'mall'"),
        ('x = { before = "l1" }', "behind the L1"),
        ("x = { before = 2 }", "a name in quotes"),
        ('mall = { before = "hbm" }', "built in"),
        ('l1 = { before = "l2" }', "built in"),
        ('x = { before = "l2", instances = 12 }', "a multiple of the 8 of l2"),
        ('x = { before = "l2", instances = 512 }', "only 256 CUs"),
        ('x = { before = "mall", instances = 3 }', "divide the 8 of l2"),
        ('x = { before = "hbm", keeps_data = true }', "that has capacity_bytes"),
        ('x = { before = "l2", bytes_per_cycle = 0 }', "a number between"),
    ],
)
def test_a_bad_level_names_line_and_cause(row, message, with_rows):
    outcome = cli("describe", with_rows(f"levels.{row}"))
    assert (outcome.status, outcome.out) == (2, "")
    assert "m.toml:2: levels." in outcome.err and message in outcome.err


def test_analyze_names_an_added_link_that_is_the_limit(with_rows):
    gpu = with_rows('levels.bridge = { before = "mall", bytes_per_cycle = 100 }')
    result = waitsim.analyze(kernel(), workgroup=256, grid=256, gpu=gpu)
    assert result.utilisation["bridge"] == pytest.approx(1, abs=0.05)
    assert "Limit:     the level 'bridge' is" in str(result)
    assert "No unit is near its limit" not in str(result)


def test_a_level_may_not_take_the_name_of_a_unit(with_rows):
    with pytest.raises(waitsim.WaitsimError, match="unit of the CU"):
        load_machine(with_rows('levels.lds = { before = "l2", bytes_per_cycle = 100 }'))
