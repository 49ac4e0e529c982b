"""Instruction costs, bank phases, coalescing widths and jitter, as machine files set them."""

import pytest

import waitsim
from support import ROOT, cli
from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.ir.cost_table import check_pattern
from waitsim.sim.ir.costs import Cost, costs_of
from waitsim.sim.target.machine import load_machine, machine_names

EXAMPLE = ROOT / "examples" / "triple_buffer.s"
NARROW = "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[4:7], v[8:11], v[0:3] cbsz:4 blgp:4"


def cost(text, machine):
    kernel = parse_kernel(f"{text}\ns_endpgm", "k.s", arch=machine.arch)
    return costs_of(kernel.instructions, machine)[0]


def edited(tmp_path, text, based_on="mi355x"):
    path = tmp_path / "m.toml"
    path.write_text(f'based_on = "{based_on}"\n{text}\n')
    return path


@pytest.mark.parametrize(
    ("gpu", "text", "expected"),
    [
        ("gfx942", "v_add_f32 v0, v1, v2", Cost(4)),
        ("gfx942", "v_exp_f32 v0, v1", Cost(16)),
        ("gfx950", "v_exp_f32 v0, v1", Cost(8)),
        ("gfx950", "v_rcp_f64 v[0:1], v[2:3]", Cost(16)),
        ("gfx950", "s_nop 3", Cost(16)),
        ("gfx950", "s_sleep 2", Cost(128)),
        ("gfx950", "ds_read_b64 v[0:1], v2", Cost(4)),
        ("gfx950", "ds_write2_b64 v0, v[2:3], v[4:5] offset1:1", Cost(20)),
        ("gfx90a", "v_mfma_f32_16x16x16f16 v[0:3], v[4:5], v[6:7], v[0:3]", Cost(4, 32, 0, 4)),
        ("gfx942", "v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], v[0:3]", Cost(4, 16, 0, 4)),
        ("gfx942", "v_mfma_f32_16x16x4_f32 v[0:3], v4, v6, v[0:3]", Cost(4, 32, 0, 32)),
        ("gfx950", "v_mfma_f32_16x16x32_f16 v[0:3], v[4:7], v[8:11], v[0:3]", Cost(4, 16, 0, 8)),
        ("gfx950", NARROW, Cost(4, 16, 16, 8)),
        ("gfx950", "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[4:11], v[12:19], v[0:3]", Cost(4, 32, 16, 8)),
    ],
)
def test_shipped_costs(gpu, text, expected):
    assert cost(text, load_machine(gpu)) == expected


@pytest.mark.parametrize("name", machine_names())
def test_shipped_rows_have_sources_name_real_opcodes_and_read_back(name, tmp_path):
    machine = load_machine(name)
    waitsim.describe(name, output=tmp_path / "copy.toml")
    for row, copy in zip(machine.tables, load_machine(tmp_path / "copy.toml").tables, strict=True):
        assert row.provenance.source
        assert (copy, copy.provenance) == (row, row.provenance)
        for pattern in row.key.split() if row.table == "costs" else ():
            check_pattern(pattern, row)


def test_a_file_without_tables_takes_those_of_its_arch(tmp_path):
    released = load_machine(ROOT / "tests/project/released/1/machine.toml")
    assert released.tables == load_machine("mi300x").tables
    retargeted = load_machine(edited(tmp_path, 'arch = "gfx950"', "mi300x"))
    assert retargeted.tables == load_machine("mi355x").tables != released.tables


@pytest.mark.parametrize("table", ["costs.", "[costs]\n"])
def test_one_cost_can_be_overridden(table, tmp_path):
    machine = load_machine(edited(tmp_path, table + "v_mfma_f32_16x16x32_f16 = { matrix_cycles = 24 }"))
    assert cost("v_mfma_f32_16x16x32_f16 v[0:3], v[4:7], v[8:11], v[0:3]", machine) == Cost(4, 24, 0, 8)
    assert cost("v_mfma_f32_16x16x32_bf16 v[0:3], v[4:7], v[8:11], v[0:3]", machine) == Cost(4, 16, 0, 8)
    waitsim.describe(tmp_path / "m.toml", output=tmp_path / "copy.toml")
    assert load_machine(tmp_path / "copy.toml") == machine


@pytest.mark.parametrize(
    "row",
    [
        'costs."v_*" = { issue_cycles = 40 }',
        f"lds_phases.read_b32_on_64_banks = {{ quads = {list(range(16))} }}",
        "coalescing.b32 = { lanes_per_cycle = 1 }",
        "latency_jitter.loads = { by_trip = [9, 9, 9, 9, 9, 9] }",
    ],
)
def test_each_table_reaches_the_simulator(row, tmp_path):
    kernel = tmp_path / "k.s"
    kernel.write_text(
        "v_lshlrev_b32 v0, 2, v0\nds_read_b32 v1, v0\ns_waitcnt lgkmcnt(0)\n"
        "global_load_dword v1, v0, s[0:1]\ns_waitcnt vmcnt(0)\ns_endpgm\n"
    )
    usual, slow = (waitsim.simulate(kernel, gpu=gpu).cycles for gpu in ("mi355x", edited(tmp_path, row)))
    assert slow > usual


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("costs = 4", "costs must be rows such as"),
        ("costs.v_exp_f32 = 4", "must set a value by name"),
        ("costs.v_epx_f32 = { issue_cycles = 4 }", "matches no opcode; did you mean 'v_exp_f32'"),
        ("costs.v_exp_f32 = { isue_cycles = 4 }", "did you mean 'issue_cycles'"),
        ("costs.v_exp_f32 = { issue_cycles = 0 }", "whole number between 4 and"),
        ("costs.v_exp_f32 = { issue_cycles = true }", "whole number between 4 and"),
        ("costs.v_exp_f32 = { needs_idle_matrix = 1 }", "true or false"),
        ('costs.v_exp_f32 = { issue_cycles = 4, basis = "guesed" }', "unknown basis"),
        ("lds_phases.read_b48 = { quads = [0] }", "no such row"),
        ("lds_phases.read_b32 = { quads = [0] }", "a list of 16 numbers"),
        ("latency_jitter.loads = { by_load = nan }", "a number between"),
    ],
)
def test_a_bad_row_names_line_and_cause(line, message, tmp_path):
    outcome = cli("simulate", EXAMPLE, "--gpu", edited(tmp_path, line))
    assert (outcome.status, outcome.out) == (2, "")
    assert "m.toml:2: " in outcome.err
    assert message in outcome.err
