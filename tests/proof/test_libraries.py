"""`check` on many kernels: baselines, launches, workers, and kernels that cannot be checked."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import waitsim
from support import cli
from waitsim.sim.asm import reader
from waitsim.validation import checking

SAFE = "global_load_dword v3, v0, s[0:1]\ns_waitcnt vmcnt(0)\nv_mov_b32 v4, v3"
UNSAFE = "global_load_dword v3, v0, s[0:1]\nv_mov_b32 v4, v3"
READS_LDS = "v_lshlrev_b32 v1, 2, v0\nds_write_b32 v1, v0 offset:4096\ns_waitcnt lgkmcnt(0)"


def module(*bodies, lds_bytes=(), target="gfx942"):
    text = f'.amdgcn_target "amdgcn-amd-amdhsa--{target}"\n'
    for number, body in enumerate(bodies):
        lds = lds_bytes[number] if lds_bytes else 0
        text += f".text\nk{number}:\n{body}\ns_endpgm\n.rodata\n.amdhsa_kernel k{number}\n"
        text += ".amdhsa_user_sgpr_kernarg_segment_ptr 1\n"
        text += f".amdhsa_group_segment_fixed_size {lds}\n.end_amdhsa_kernel\n"
    return text


@pytest.fixture(autouse=True)
def library(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lib").mkdir()
    return tmp_path / "lib"


def verdicts(report):
    return [kernel["verdict"] for kernel in report["kernels"]]


def test_a_file_is_parsed_once(library, monkeypatch):
    (library / "a.s").write_text(module(*[SAFE] * 5))
    calls, read = [], reader.read_assembly
    monkeypatch.setattr(reader, "read_assembly", lambda *given: calls.append(1) or read(*given))
    assert len(waitsim.check(library / "a.s", jobs=1).kernels) == 5
    assert len(calls) == 1


def test_any_workers_give_the_same_result_in_the_same_order(library):
    for number in range(9):
        (library / f"{number}.s").write_text(module(SAFE, UNSAFE if number == 4 else SAFE))
    expected = waitsim.check(library, jobs=1)
    assert waitsim.check(library, jobs=2).to_json() == expected.to_json()
    with ThreadPoolExecutor(3) as executor:
        assert waitsim.check(library, executor=executor).to_json() == expected.to_json()
    printed = cli("check", library, "--jobs", 2)
    assert printed.out == f"{expected}\n"
    assert printed.out.endswith("9 inputs: 8 safe, 1 unsafe (18 kernels: 17 safe, 1 unsafe)\n")


def test_a_result_is_printed_before_the_next_kernel_is_proved(library, monkeypatch):
    (library / "a.s").write_text(module(*[SAFE] * 9))
    prove = checking.prove
    monkeypatch.setattr(checking, "prove", lambda *given, **named: print("proving") or prove(*given, **named))
    lines = cli("check", library / "a.s", "--jobs", 1).out.splitlines()
    assert [line == "proving" for line in lines[:4]] == [True, False, True, False]


def test_a_kernel_that_does_not_fit_or_cannot_be_read_is_a_result(library):
    (library / "a.s").write_text(module(SAFE, SAFE, "v_mov_b32 v1", lds_bytes=(0, 100_000, 0)))
    outcome = cli("check", "lib/a.s", "--json")
    assert (outcome.status, verdicts(outcome.json)) == (3, ["safe", "unknown", "unknown"])
    assert "100,000 bytes of LDS" in outcome.json["kernels"][1]["error"]
    assert cli("check", "lib/a.s", "--kernel", "k1").status == 2
    (library / "b.s").write_text(module(SAFE, lds_bytes=(100_000,)))
    (library / "c.s").write_text(module(UNSAFE))
    (library / "d.s").write_text(module(SAFE, target="gfx1100"))
    outcome = cli("check", "lib")
    assert outcome.status == 1
    assert "[k0 is not checked]" in outcome.out
    assert outcome.out.endswith("skipped 1 file of other GPUs or kernels\n")
    assert cli("check", "lib/a.s", "--workgroup", 5000).status == 2


def test_a_crash_on_one_kernel_spares_the_others(library, monkeypatch):
    (library / "a.s").write_text(module(SAFE, UNSAFE))
    prove = checking.prove
    monkeypatch.setattr(checking, "prove", lambda k, *a, **n: 1 / (k.name != "k0") and prove(k, *a, **n))
    result = waitsim.check(library / "a.s", jobs=1)
    assert (result.verdict, [kernel.name for kernel in result.unchecked]) == ("unsafe", ["k0"])


def test_a_folder_honours_its_launches(library):
    (library / "deep").mkdir()
    (library / "deep/a.s").write_text(module(SAFE, READS_LDS))
    (library / "launches.toml").write_text('["deep/a.s"]\nkernel = "k1"\nworkgroup = 64\nlds_bytes = 1024\n')
    (result,) = waitsim.check(library)
    assert [(own.launch.waves, own.launch.lds_bytes) for own in result.kernels] == [(4, 0), (1, 1024)]
    assert [finding.kind for finding in result.hazards] == ["lds-out-of-range"]
    (library / "launches.toml").write_text('["deep/b.s"]\nworkgroup = 64\n')
    assert "launches.toml:1: 'deep/b.s' is not a table named after" in cli("check", library).err


def test_a_pattern_picks_several_kernels(library):
    (library / "a.s").write_text(module(*[SAFE] * 12))
    (library / "b.s").write_text(module(UNSAFE))
    (report,) = cli("check", "lib", "--kernel", "k1*", "--json").json
    assert [kernel["kernel"] for kernel in report["kernels"]] == ["k1", "k10", "k11"]
    assert cli("check", "lib", "--kernel", "z*").status == 2


def test_a_baseline_fails_only_on_new_findings(library):
    (library / "a.s").write_text(module(UNSAFE, SAFE, lds_bytes=(0, 100_000)))
    assert cli("check", "lib", "--write-baseline", "known.json").status == 0
    moved = "s_nop 0\n" * 7 + UNSAFE
    (library / "a.s").write_text(module(moved, SAFE, lds_bytes=(0, 100_000)))
    library.rename("elsewhere")
    outcome = cli("check", "elsewhere", "--baseline", "known.json", "--strict")
    assert outcome.status == 0
    assert "error:" not in outcome.out
    assert "0 new findings, 2 in the baseline" in outcome.out
    assert "::" not in cli("check", "elsewhere", "--baseline", "known.json", "--format", "github").out
    result = waitsim.check("elsewhere/a.s", baseline="known.json")
    assert (result.verdict, result.verdict_of_new, len(result.hazards)) == ("unsafe", "safe", 1)
    library.mkdir()
    for bodies in (
        [f"{UNSAFE}\nds_read_b32 v6, v0\nv_mov_b32 v5, v6"],
        [f"{UNSAFE}\ns_waitcnt vmcnt(0)\n{UNSAFE}"],
        [UNSAFE, UNSAFE],
    ):
        (library / "a.s").write_text(module(*bodies))
        outcome = cli("check", "lib/a.s", "--baseline", "known.json", "--json")
        assert (outcome.status, sorted(cause["accepted"] for cause in outcome.json["causes"])) == (
            1,
            [False, True],
        )
    (library / "a.s").write_text(module(SAFE))
    assert "lists 1 finding no longer found" in cli("check", "lib", "--baseline", "known.json").err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"format_version": 2, "findings": {}}, "upgrade waitsim"),
        ({"format_version": 1, "captures": {}}, "a baseline of validate"),
        ({"format_version": 1, "findings": {"a": {"k0": [{"kind": 3}]}}}, "k0 must be a list of findings"),
    ],
)
def test_a_wrong_baseline_is_refused(library, content, message):
    (library / "a.s").write_text(module(SAFE))
    (library / "known.json").write_text(json.dumps(content))
    outcome = cli("check", "lib", "--baseline", "lib/known.json")
    assert (outcome.status, message in outcome.err) == (2, True)


def test_a_baseline_never_replaces_an_input_or_records_a_broken_run(library):
    (library / "a.s").write_text(module(UNSAFE))
    assert "overwrite an input" in cli("check", "lib", "--write-baseline", "lib/a.s").err
    assert cli("check", "lib", "missing.s", "--write-baseline", "lib/known.json").status == 2
    assert [path.name for path in library.iterdir()] == ["a.s"]


def test_a_finding_is_not_accepted_for_a_namesake_in_another_folder(library):
    (library / "gfx950").mkdir()
    (library / "a.s").write_text(module(UNSAFE))
    (library / "gfx950" / "a.s").write_text(module(SAFE))
    assert cli("check", "lib", "--write-baseline", "known.json").status == 0
    moved = library.rename("elsewhere")
    outcome = cli("check", "elsewhere", "--baseline", "known.json")
    assert (outcome.status, "no longer found" in outcome.err) == (0, False)
    (moved / "gfx950" / "a.s").write_text(module(UNSAFE))
    paths = ("elsewhere", "elsewhere/gfx950/a.s", "elsewhere/a.s")
    assert [cli("check", path, "--baseline", "known.json").status for path in paths] == [1, 1, 0]


@pytest.mark.parametrize(
    ("name", "content", "is_replaced"),
    [
        ("launches.toml", '["a.s"]\nworkgroup = 256\n', False),
        ("a.json", '{"num_warps": 4}', False),
        ("known.json", '{"format_version": 1, "captures": {}}', False),
        ("known.json", "", True),
        ("known.json", '{\n  "format_ver', True),
        ("known.json", '{"format_version": 1,\n"findings": {\n<<<<<<< HEAD\n', True),
    ],
)
def test_a_baseline_replaces_only_a_baseline(library, name, content, is_replaced):
    (library / "a.s").write_text(module(UNSAFE))
    (library / name).write_text(content)
    status = cli("check", "lib", "--write-baseline", f"lib/{name}").status
    assert (status, (library / name).read_text() != content) == (0 if is_replaced else 2, is_replaced)
