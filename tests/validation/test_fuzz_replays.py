"""Captures that read well but make no sense give a report or a clear error."""

import random

import pytest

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


def odd_capture(folder, rng):
    program, waves = list(LOOP), workgroup() + workgroup(rng.choice([1000, 1020, 9000]), rng.randrange(2))
    for _ in range(rng.randrange(3)):
        program[rng.randrange(len(program))] = rng.choice(ODD_ROWS)
    for wave in rng.sample(waves, rng.randrange(4)):
        start = rng.randrange(len(wave.rows))
        wave.rows[start : start + rng.randrange(40)] = rng.choices(range(1, 11), k=rng.randrange(4))
        wave.stalls[rng.randrange(1, 11)] = rng.choice([0, 10**9])
        wave.simd = rng.randrange(4)
    write_capture(folder, program, rng.sample(waves, rng.randrange(1, 9)), columns=rng.choice([8, 10]))
    if rng.random() < 0.4:
        row, column, value = rng.randrange(11), rng.choice([6, 7]), rng.choice([0, 1, 77])
        edit_json(without_waves(folder) / "code.json", lambda d: d["code"][row].__setitem__(column, value))
    return folder


@pytest.mark.parametrize("seed", range(15))
def test_no_traceback(tmp_path, seed):
    folder = odd_capture(tmp_path, random.Random(seed))
    for words in (("validate", folder), ("validate", folder, "--json"), ("compare", folder, folder)):
        outcome = cli(*words)
        assert outcome.status == 0 or (outcome.status == 2 and str(folder) in outcome.err)
