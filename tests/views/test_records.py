"""The records that results are made of."""

import pickle

import waitsim
from waitsim.sim.timing.setup import setup_of
from waitsim.validation.inputs import open_subject

LOADS = "global_load_dword v1, v0, s[0:1]\nglobal_load_dword v2, v0, s[0:1] offset:256\n"
LAUNCH = {"gpu": "gfx942", "workgroup": 64}


def kernel(count):
    return waitsim.Assembly(f"{LOADS}s_waitcnt vmcnt({count})\nv_add_f32 v3, v1, v1\ns_endpgm\n")


def test_a_setup_needs_no_run_before_it():
    text = "s_load_dword s4, s[0:1], 0\ns_waitcnt lgkmcnt(0)\nv_mul_lo_u32 v1, v0, s4\nds_read_b32 v2, v1\n"
    assembly = waitsim.Assembly(text + "s_endpgm\n")
    setup = setup_of(open_subject(assembly, lds_bytes=1024, **LAUNCH))
    assert "no bank conflicts at line 4" in setup.assumptions[0]
    assert setup == waitsim.simulate(assembly, lds_bytes=1024, **LAUNCH).setup


def test_every_command_gives_a_finding_in_the_same_form():
    results = [use(kernel(2), **LAUNCH) for use in (waitsim.check, waitsim.analyze, waitsim.relax)]
    first, *others = (result.to_json()["hazards"] for result in results)
    assert [(hazard["line"], hazard["other_line"], hazard["register"]) for hazard in first] == [(4, 1, "v1")]
    assert others == [first, first]


def test_a_waits_counts_are_attributes_named_for_their_counter():
    analysis = waitsim.analyze(kernel(0), **LAUNCH)
    (wait,) = pickle.loads(pickle.dumps(analysis.waits))
    assert (wait.vmcnt, wait.lgkmcnt, wait.loosest_vmcnt, wait.counted_vmcnt) == (0, 15, 1, 1)
    unproved = analysis.runs["written"].waits[0]
    assert (unproved.vmcnt, unproved.loosest_vmcnt, unproved.counted_vmcnt) == (0, None, None)
    assert "loosest_vmcnt" not in unproved.to_json()
