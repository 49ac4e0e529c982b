"""Small kernels for the proof's tests. A comment such as `; @use` names its line."""

import re
import textwrap

import waitsim

# s[4:5] and s[6:7] are pointers, s8 and s9 are arguments that the proof is not given, s12 is the wave's
# number and s13 its 256 bytes of LDS. v1 is the lane's own dword, v2 that of the same lane in another wave.
START = """\
k:
s_load_dwordx4 s[4:7], s[0:1], 0
s_load_dwordx2 s[8:9], s[0:1], 16
v_lshlrev_b32 v1, 2, v0
v_xor_b32 v2, 0x100, v1
v_readfirstlane_b32 s13, v1
s_lshr_b32 s12, s13, 8
s_waitcnt lgkmcnt(0)
"""
LOAD = "s_nop 0\nglobal_load_lds_dword v1, s[4:5]"  # the nop is the wait state after a write of M0


class Snippet:
    def __init__(self, body, **fields):
        self.text = START + textwrap.dedent(body).strip().format(LOAD=LOAD, **fields) + "\ns_endpgm\n"
        self.lines = {
            name: number
            for number, line in enumerate(self.text.split("\n"), 1)
            for name in re.findall(r"@(\w+)", line)
        }
        self.assembly = waitsim.Assembly(self.text, "k.s")

    def check(self, **options):
        return waitsim.check(self.assembly, **{"gpu": "gfx950", "workgroup": 256, **options})

    def relax(self, **options):
        return waitsim.relax(self.assembly, **{"gpu": "gfx950", "workgroup": 256, "trips": 4, **options})

    def named(self, findings):
        """Each finding as its kind and the names of its two lines."""
        names = {number: name for name, number in self.lines.items()}
        return {(each.kind, names.get(each.line), names.get(each.other_line)) for each in findings}

    def at(self, name, reports):
        return next(each for each in reports if each.line == self.lines[name])
