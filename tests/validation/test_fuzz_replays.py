"""Captures that read well but make no sense give a report or a clear error."""

from hypothesis import given, settings
from hypothesis import strategies as st

from replay_support import LOOP, without_waves, workgroup
from support import cli
from synthetic_capture import edit_json, write_capture

ODD_ROWS = (
    "s_endpgm",
    "s_branch 65535",
    "s_branch 900",
    "s_setpc_b64 s[0:1]",
    "v_unheard_of v0",
    "s_barrier",
)
ROWS = st.integers(1, 10)
WAVES = st.integers(0, 7)
detours = st.fixed_dictionaries(
    {
        "start": st.integers(0, len(workgroup()[0].rows) - 1),
        "skipped": st.integers(0, 39),
        "rows": st.lists(ROWS, max_size=3),
        "stalls": st.dictionaries(ROWS, st.sampled_from([0, 10**9]), min_size=1, max_size=1),
        "simd": st.integers(0, 3),
    }
)


@settings(max_examples=15)
@given(
    odd_rows=st.dictionaries(st.integers(0, len(LOOP) - 1), st.sampled_from(ODD_ROWS), max_size=2),
    second_workgroup=st.tuples(st.sampled_from([1000, 1020, 9000]), st.integers(0, 1)),
    odd_waves=st.dictionaries(WAVES, detours, max_size=3),
    kept=st.lists(WAVES, min_size=1, unique=True),
    columns=st.sampled_from([8, 10]),
    odd_sum=st.none() | st.tuples(st.integers(0, 10), st.sampled_from([6, 7]), st.sampled_from([0, 1, 77])),
)
def test_no_traceback(tmp_path_factory, odd_rows, second_workgroup, odd_waves, kept, columns, odd_sum):
    program = [odd_rows.get(position, text) for position, text in enumerate(LOOP)]
    waves = workgroup() + workgroup(*second_workgroup)
    for number, detour in odd_waves.items():
        wave = waves[number]
        wave.rows[detour["start"] : detour["start"] + detour["skipped"]] = detour["rows"]
        wave.stalls |= detour["stalls"]
        wave.simd = detour["simd"]
    folder = tmp_path_factory.mktemp("odd")
    write_capture(folder, program, [waves[number] for number in kept], columns=columns)
    if odd_sum:
        row, column, value = odd_sum
        edit_json(without_waves(folder) / "code.json", lambda d: d["code"][row].__setitem__(column, value))
    for words in (("validate", folder), ("validate", folder, "--json"), ("compare", folder, folder)):
        outcome = cli(*words)
        assert outcome.status == 0 or (outcome.status == 2 and str(folder) in outcome.err)
