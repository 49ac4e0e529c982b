"""Mutations of every format: a reader gives a sound kernel or a WaitsimError, and nothing else.

Edits to a whole file come from Hypothesis, which shrinks a failure to the edit that matters. The other inputs
are a few lines or bytes that need no shrinking, and a seeded generator makes thousands of them more quickly.
"""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import data_file
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.reader import Row, kernel_from_rows, parse_kernel, read_kernel
from waitsim.sim.ir.records import REGISTER_COUNT, Kind

JUNK = [
    *",:[]()|-+\\\"'@.=&\n\t*<>{}",
    *("0", "-1", "65535", "9" * 20, "0x", "1e999", "\u00b2", "\u0663", "v[", "1b", "1:", "/*", "*/"),
    *("off", "lds", "gds", "vcc", "exec", "scc", "sext(", "lit("),
    *(
        "\ns_setpc_b64 s[0:1]\n",
        "\ns_swappc_b64 s[30:31], s[0:1]\n",
        "\ns_call_b64 s[4:5], 0\n",
        "\ns_endpgm\n",
    ),
    *("\ns_branch 0\n", "\n.set s, s\n", "\n.p2align 99\n", "\n.end\n", "\n.amdhsa_kernel x\n", "\n.text\n"),
    "9" * 5000,
]


def mutated(text, rng):
    parts = re.findall(r"\w+|\W", text) if rng.random() < 0.7 else text.splitlines(keepends=True)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(parts) + 1)
        new = rng.choice(([], [rng.choice(JUNK)], [rng.choice(parts or [""])]))
        parts[at : at + rng.choice((0, 1, 1, 2, 40))] = new
    return "".join(parts)


def survives(read, *arguments):
    try:
        kernel = read(*arguments)
    except WaitsimError as error:
        assert error.path and "\n" not in str(error)
        return False
    code = kernel.instructions
    assert 0 <= kernel.entry < len(code)
    assert all(each.target is None or 0 <= each.target < len(code) for each in code)
    assert all(0 <= register < REGISTER_COUNT for each in code for register in each.reads + each.writes)
    assert all(each.doubt for each in code if each.kind is Kind.UNKNOWN)
    return True


def assert_mixed(outcomes):
    assert set(outcomes) == {True, False}


@pytest.mark.parametrize(
    ("name", "lines", "rounds"),
    [
        ("hazards/stagger_a.s", None, 400),
        ("kernels/hip_multi_kernel_gfx950_t256_r2.s", 135, 400),
        ("kernels/triton_gemm_gfx950_128x128x64_s3_w4_async.objdump", 90, 300),
    ],
)
def test_files(name, lines, rounds):
    text = "\n".join(data_file(name).read_text().split("\n")[:lines]).replace(".LBB1_2", ".Ltmp5")
    outcomes = []

    def edits_of(parts):
        """An edit is where it starts, how many parts it removes, and what it puts there."""
        new = st.one_of(st.just(""), st.sampled_from(JUNK), st.sampled_from(parts))
        edit = st.tuples(st.sampled_from(range(len(parts) + 1)), st.sampled_from((0, 1, 2, 40)), new)
        return st.lists(edit, min_size=1, max_size=3)

    splits = {"words": re.findall(r"\w+|\W", text), "lines": text.splitlines(keepends=True)}

    @settings(max_examples=rounds)
    @given(st.one_of(st.tuples(st.just(unit), edits_of(parts)) for unit, parts in splits.items()))
    def read(change):
        unit, edits = change
        parts = list(splits[unit])
        for at, removed, new in edits:
            parts[at : at + removed] = [new]
        outcomes.append(survives(parse_kernel, "".join(parts), "f.s"))

    read()
    assert_mixed(outcomes)


def test_single_instructions():
    rng = random.Random(2)
    texts = {}
    for path in sorted(data_file("kernels").glob("*.s")):
        texts.update(
            (match[1], match[0]) for match in re.finditer(r"(?m)^\t([a-z]\w+_\w+) .*", path.read_text())
        )
    samples = list(texts.values())
    assert_mixed([survives(parse_kernel, mutated(rng.choice(samples), rng), "f.s") for _ in range(6000)])


def test_capture_rows():
    rng = random.Random(3)
    text = (
        "; k\ns_getpc_b64 s[0:1]\ns_add_u32 s0, s0, 16\ns_swappc_b64 s[30:31], s[0:1]\ns_cbranch_scc0 65532\n"
    )
    text += "s_endpgm\n; f\ns_barrier\ns_setpc_b64 s[30:31]"
    outcomes = []
    for _ in range(1500):
        lines = mutated(text, rng).split("\n")
        rows = [Row(k, line, rng.choice([4 * k] * 20 + [0, None]), line) for k, line in enumerate(lines)]
        outcomes.append(survives(kernel_from_rows, rows, "code.json", None, None, rng.choice((None, 1, 7))))
    assert_mixed(outcomes)


def test_code_objects(tmp_path):
    rng = random.Random(4)
    data = data_file("kernels/hip_triple_buffer_gfx950_t256_l2_drained.hsaco").read_bytes()
    outcomes = []
    for _ in range(40):
        damaged = bytearray(data[: rng.choice((len(data),) * 5 + (rng.randrange(len(data)),))])
        for _ in range(rng.choice((1, 4, 30))):
            damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        (tmp_path / "k.co").write_bytes(damaged)
        outcomes.append(survives(read_kernel, tmp_path / "k.co"))
    assert_mixed(outcomes)
