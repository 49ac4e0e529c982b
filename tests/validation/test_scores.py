"""What validate reports, on synthetic captures whose measured side is worked out by hand."""

import pytest

import waitsim
from replay_support import (
    LOOP,
    WAIT_ROW,
    idle_capture,
    loop_capture,
    null_capture,
    without_waves,
    workgroup,
)
from support import cli
from synthetic_capture import SyntheticWave, edit_json, write_capture
from waitsim.validation.sampling import replayed_instructions, sample


def by_row(report, key):
    return {each["row"]: each[key] for each in report["rows"]}


def test_measured_side(tmp_path):
    report = cli("validate", loop_capture(tmp_path / "c"), "--json").json
    assert report["measured_cycles"] == 16 + 5 * 424
    rows = by_row(report, "measured_cycles")
    assert (rows[1], rows[WAIT_ROW], rows[5], rows[10]) == (0, 4 * 5 * 404, 4 * 5 * 4, 4 * 4)
    assert report["loops"][0] | {"predicted_cycles": 0} == {
        "line": 3,
        "last_line": 8,
        "trips": 5,
        "measured_cycles": 424,
        "predicted_cycles": 0,
    }
    assert [(each["row"], each["measured_cycles"]) for each in report["waits"]] == [(2, 0), (4, 2000)]
    causes = {each["cause"]: each["measured_cycles"] for each in report["causes"] if each["measured_cycles"]}
    assert causes == {"issue": 136, "vmcnt": 2000}
    assert (report["standing"], report["waves"], report["workgroup"]) == ("blind", 4, [256, 1, 1])


def test_predicted_side_is_the_simulation_and_overlap_follows_from_the_rows(tmp_path):
    folder = loop_capture(tmp_path / "c")
    report, simulation = waitsim.validate(folder).to_json(), waitsim.simulate(folder, exact=True)
    assert report["predicted_cycles"] == simulation.cycles == report["predicted_range"]["typical"]
    assert report["error_percent"] == pytest.approx(100 * (simulation.cycles / 2136 - 1))
    assert report["predicted_range"]["hbm"] == pytest.approx(waitsim.simulate(folder, memory="hbm").cycles)
    measured, predicted = by_row(report, "measured_cycles"), by_row(report, "predicted_cycles")
    assert list(predicted.values()) == pytest.approx(list(4 * simulation.to_frame().cycles))
    a, b = sum(measured.values()), sum(predicted.values())
    assert report["profile_overlap"] == pytest.approx(
        sum(min(measured[r] / a, predicted[r] / b) for r in measured)
    )
    assert sum(each["predicted_cycles"] for each in report["causes"]) == pytest.approx(simulation.cycles)


def test_a_wait_on_both_counters_is_vmcnt_on_both_sides(tmp_path):
    program = ["s_load_dword s2, s[0:1], 0x0", "s_waitcnt vmcnt(0) lgkmcnt(0)", "s_endpgm"]
    result = waitsim.validate(write_capture(tmp_path, program, [SyntheticWave(stalls={2: 100})]))
    causes = {each.cause: each for each in result.causes}
    assert causes["vmcnt"].measured_cycles == 100
    assert causes["vmcnt"].predicted_cycles > 0 == causes["lgkmcnt"].predicted_cycles


def test_spread_and_picking_workgroups_and_engines(tmp_path):
    waves = workgroup(stall=400) + workgroup(10_000, stall=200) + workgroup(stall=300, engine=1)
    folder = write_capture(tmp_path, LOOP, waves)
    result = waitsim.validate(folder)
    lives = [(each.engine, each.workgroup, each.measured_cycles) for each in result.workgroups]
    assert lives == [(0, 0, 2136), (0, 1, 1136), (1, 0, 1636)]
    assert result.spread_percent == pytest.approx(100 * 1000 / 1636)
    assert waitsim.validate(folder, engine=1).measured_cycles == 1636
    assert [each.workgroup for each in waitsim.validate(folder, workgroups="1").workgroups] == [1]
    assert "there is no workgroup 2; they are 0 to 1" in cli("validate", folder, "--workgroups", 2).err


def test_a_tree_lists_what_it_cannot_compare(tmp_path):
    loop_capture(tmp_path / "slow", stall=40_000)
    loop_capture(tmp_path / "deep" / "fast", stall=40)
    idle_capture(tmp_path / "idle")
    null_capture(tmp_path / "null")
    outcome = cli("validate", tmp_path, "--json")
    assert outcome.status == 0
    assert "[4/4]" in outcome.err
    assert {each["name"]: each["status"] for each in outcome.json} == {
        "deep/fast": "compared",
        "slow": "compared",
        "idle": "nothing to compare",
        "null": "nothing to compare",
    }
    result = waitsim.validate(tmp_path)
    errors = result["deep/fast"].error_percent, result["slow"].error_percent
    assert errors[0] > 20 > -20 > errors[1]
    assert result.median_error_percent == pytest.approx((errors[0] - errors[1]) / 2)
    assert result.share_within_20_percent == 0
    assert len(result.to_frame()) == 4
    assert "Compared 2 of 4 captures" in str(result)
    assert "Not compared: idle: every traced wave left early" in str(result)


def test_helper_kernels_beside_one_capture_still_give_one_object(tmp_path):
    null_capture(tmp_path / "ui_output_agent_1_dispatch_1")
    loop_capture(tmp_path / "ui_output_agent_1_dispatch_2")
    assert cli("validate", tmp_path, "--json").json["measured_cycles"] == 2136


def test_captures_of_one_name_are_told_apart_and_one_given_twice_counts_once(tmp_path):
    a, b = (loop_capture(tmp_path / each / "out") for each in "ab")
    assert [each.name for each in waitsim.validate(a, b, a)] == ["a/out", "b/out"]
    assert len(waitsim.validate([waitsim.read_capture(a), b])) == 2


@pytest.mark.parametrize(("build", "words"), [(idle_capture, "--att-target-cu"), (null_capture, "no ")])
def test_nothing_to_compare_alone_is_bad_input(tmp_path, build, words):
    outcome = cli("validate", build(tmp_path / "c"))
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err
    build(tmp_path / "d")
    assert "none of the 2 captures can be compared" in cli("validate", tmp_path).err


def test_a_damaged_capture_does_not_end_the_run_but_sets_the_status(tmp_path):
    loop_capture(tmp_path / "good")
    file = loop_capture(tmp_path / "cut") / "se0_sm0_sl0_wv0.json"
    file.write_text(file.read_text()[:200])
    outcome = cli("validate", tmp_path, "--json")
    assert outcome.status == 2
    assert [each["status"] for each in outcome.json] == ["error", "compared"]
    assert file.name in outcome.json[0]["reason"]


def test_sums_alone_give_the_same_rows_and_no_lifetime(tmp_path):
    folder = loop_capture(tmp_path / "ui_output_agent_1_dispatch_1", stats=True)
    whole = cli("validate", folder, "--json").json
    for source in (next(tmp_path.glob("stats_*.csv")), without_waves(folder)):
        report = cli("validate", source, "--json").json
        assert (report["measured_cycles"], report["error_percent"]) == (None, None)
        assert report["per_instruction_only"]
        assert by_row(report, "measured_cycles") == by_row(whole, "measured_cycles")
        assert (report["loops"][0]["trips"], report["loops"][0]["measured_cycles"]) == (5, 424)
        assert report["instructions"] == whole["instructions"] == waitsim.simulate(source).instructions
        assert "per instruction only" in cli("validate", source).out
    assert waitsim.validate(folder, workgroups_per_cu=2).setup.workgroups_per_cu == 2


def test_sums_of_eight_columns(tmp_path):
    report = waitsim.validate(without_waves(loop_capture(tmp_path, columns=8))).to_json()
    assert by_row(report, "measured_cycles")[WAIT_ROW] == 4 * 5 * 404


def test_hit_counts_that_lead_to_no_end(tmp_path):
    def cut(document):
        for row in document["code"][9:]:
            row[6:] = [0] * 4
        document["code"][3][0] = "global_store_dword v0, v1, s[2:3]"

    folder = without_waves(loop_capture(tmp_path))
    edit_json(folder / "code.json", cut)
    assert 5 <= waitsim.validate(folder).loops[0].trips <= 10


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"trips": 3}, "use simulate"),
        ({"workgroups_per_cu": 2}, "use simulate"),
        ({"memory": "typicl"}, "did you mean 'typical'"),
        ({"max_eror": 3}, "unknown option"),
        ({"max_error": "5"}, "--max-error must be a number"),
        ({"min_overlap": 80}, "from 0 to 1"),
    ],
)
def test_bad_options(tmp_path, keywords, words):
    with pytest.raises(waitsim.WaitsimError, match=words):
        waitsim.validate(loop_capture(tmp_path), **keywords)


@pytest.mark.parametrize("arguments", [(), ([],), (3,), (waitsim.Assembly("s_endpgm"),)])
def test_no_capture(arguments):
    with pytest.raises(waitsim.WaitsimError, match="capture"):
        waitsim.validate(*arguments)


def test_the_range_of_many_workgroups_comes_from_a_sample(tmp_path):
    waves = [wave for number in range(60) for wave in workgroup(30_000 * number, trips=30)]
    folder = write_capture(tmp_path, LOOP, waves)
    result = waitsim.validate(folder)
    assert replayed_instructions(sample(result.subject)) < result.instructions / 2
    assert result.predicted_range["hbm"] == pytest.approx(
        waitsim.simulate(folder, memory="hbm").cycles, rel=0.05
    )


def test_a_loop_behind_a_branch_that_the_listing_cannot_resolve_is_still_a_loop(tmp_path):
    program = ("s_branch 60", "v_mov_b32_e32 v1, 0", "s_cbranch_scc1 65534", "s_endpgm")
    write_capture(tmp_path, program, [SyntheticWave(rows=[1, *[2, 3] * 5, 4])])
    assert [each.trips for each in waitsim.validate(tmp_path).loops] == [5]
