"""Snippets that a careless proof gets wrong, with model-labelled verdicts.

Each runs in four waves after `PROLOGUE`. "not safe" allows `unsafe` and `unknown`.
"""

from pathlib import Path

import pytest

import waitsim
from oracle.writer import wrapped
from waitsim.sim.asm.inputs import Assembly

CASES = Path(__file__).parent / "cases"
PROLOGUE = """\
s_load_dwordx4 s[4:7], s[0:1], 0    ; two pointers
s_load_dwordx4 s[8:11], s[0:1], 16  ; four numbers
v_lshlrev_b32 v1, 2, v0             ; a dword of its own for each work-item
v_xor_b32 v2, 0x100, v1             ; one of the next wave's
v_readfirstlane_b32 s13, v1         ; where the wave's dwords start
s_lshr_b32 s12, s13, 8              ; the wave's number
s_waitcnt lgkmcnt(0)
"""
ALLOWED = {"safe": {"safe"}, "unsafe": {"unsafe"}, "not safe": {"unsafe", "unknown"}}


def cases(paths):
    for path in sorted(paths):
        for part in path.read_text().split("; === ")[1:]:
            title, body = part.split("\n", 1)
            yield pytest.param(title, wrapped(f"{PROLOGUE}{body}s_endpgm"), id=f"{path.stem}: {title}")


@pytest.mark.parametrize(("title", "text"), list(cases(set(CASES.iterdir()) - {CASES / "kept.txt"})))
def test_verdict(title, text):
    assert waitsim.check(Assembly(text), workgroup=256).verdict in ALLOWED[title.split(": ")[1]]


@pytest.mark.parametrize(("title", "text"), list(cases([CASES / "kept.txt"])))
def test_relax_keeps_what_serves_something_outside_the_proof(title, text):
    kept = {number for number, line in enumerate(text.splitlines(), 1) if line.endswith("; keep")}
    relaxed = waitsim.relax(Assembly(text), barriers=True, workgroup=256, workgroups_per_cu=1, trips=2)
    assert kept
    assert not kept & {change.line for change in relaxed.changes}


def test_an_address_that_may_leave_the_allocation_is_a_stated_assumption():
    def assumptions(address):
        text = wrapped(f"{PROLOGUE}v_add_u32 v3, {address}, v1\nds_read_b32 v4, v3\ns_endpgm")
        return " ".join(waitsim.check(Assembly(text), workgroup=256).kernels[0].assumptions)

    assert "stay in range" in assumptions("s8")
    assert "stay in range" not in assumptions(4)
