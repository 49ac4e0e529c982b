"""The oracle itself can fail: it is held against labels that it did not make."""

import re

import pytest

from oracle.interpreter import Inputs, parse, run
from oracle.races import first_race, races
from oracle.writer import wrapped
from support import data_file, data_index

EXPECTED = data_index("hazards/expected.json")


def traces_of(name):
    text = data_file(f"hazards/{name}").read_text()
    return text, run(text, int(re.search(r"max_flat_workgroup_size: (\d+)", text)[1]), Inputs((5,)))


@pytest.mark.parametrize("name", [k for k, label in EXPECTED.items() if label.get("verdict") != "unknown"])
def test_agrees_with_the_labelled_hazards(name):
    (text, traces), label = traces_of(name), EXPECTED[name]
    found = set(races(traces))
    assert bool(found) == (label["verdict"] == "unsafe")
    if found:
        assert (label["kind"], label["line"], label["other_line"]) in found
    written = {each.number: each.event.counts for each in parse(text)[0]}
    for line, loosest in label["loosest"].items():
        lgkmcnt = written[int(line)][1]
        assert not first_race(traces, {int(line): (loosest, lgkmcnt)})
        assert loosest == 63 or first_race(traces, {int(line): (loosest + 1, lgkmcnt)})


@pytest.mark.parametrize(
    ("load", "capacity"), [("ds_read_b32 v{}, v0", 15), ("global_load_dword v{}, v0, s[0:1]", 63)]
)
def test_a_full_counter_finishes_the_oldest(load, capacity):
    def race_after(younger):
        lines = [load.format(1), *[load.format(2)] * younger, "v_mov_b32 v3, v1", "s_endpgm"]
        return first_race(run(wrapped("\n".join(lines)), 64))

    assert race_after(capacity - 1).kind == "register-raw"
    assert race_after(capacity) is None
