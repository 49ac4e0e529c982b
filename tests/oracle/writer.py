"""Writes a random kernel that is drained and synchronised between any two statements.

s[4:7] hold pointers, s8 the trip count, s9 and s10 other arguments, s12 the wave's number and s13 a count of
trips. s14, s15 and v3 to v5 are scratch, and v6 is an index. v[10:25] and s[40:45] receive loads.
"""

import itertools
import re

CONSTANTS = (0, 1, 2, 3, 7, 64, 100)
LATE_TRIPS = (1, 2, 5, 11, 19, 37)
FIRST_CURSOR, FIRST_COUNTER, FIRST_MASK = 50, 70, 80

DESCRIPTOR = """\
.rodata
.p2align 6
.amdhsa_kernel k
.amdhsa_group_segment_fixed_size 163840
.amdhsa_kernarg_size 32
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 64
.amdhsa_next_free_sgpr 100
.amdhsa_accum_offset 64
.end_amdhsa_kernel
"""


def wrapped(body):
    """A whole kernel around these lines, which start at line 3."""
    return f'.amdgcn_target "amdgcn-amd-amdhsa--gfx950"\nk:\n{body}\n{DESCRIPTOR}'


def spaced(body):
    """With the wait states that the subset needs around lane reads, compares and direct loads."""
    body = re.sub(r"(?m)^(?=v_read|global_load_lds|buffer_load.* lds)", "s_nop 0\n", body)
    return re.sub(r"(?m)^(v_read|v_cmp|\w+_store_dwordx4).*", r"\g<0>\ns_nop 4", body)


class Writer:
    def __init__(self, rng):
        self.rng, self.lines, self.labels = rng, [], itertools.count()
        self.waves = rng.choice((1, 2, 2, 2, 3, 4, 4, 4, 5, 8))
        self.work_items = 64 * self.waves - rng.choice((0,) * 9 + (24,))
        self.width = rng.choice((4, 4, 16))  # of most accesses, so that slices line up
        self.span = 64 << (self.waves - 1).bit_length()  # work-items, as a power of two
        self.slot_bytes = self.span * self.width
        self.slots = rng.choice((2, 2, 3, 3, 4))
        self.ring = rng.choice(("rotate", "wrap", "min", "modulo", "modulo", "toggle", "slow", "drift"))
        if self.ring in ("toggle", "slow"):
            self.slots = 2
        self.wildness = rng.choice((0.05, 0.15, 0.3))
        self.budget = rng.randint(4, 12)

    def emit(self, *lines):
        self.lines += lines

    def label(self):
        return f".L{next(self.labels)}"

    def pick(self, *options):
        return self.rng.choice(options)

    def rarely(self):
        return self.rng.random() < self.wildness

    def kernel(self):
        self.prologue()
        is_staggered = self.waves > 1 and self.rng.random() < 0.2
        self.statements(self.rng.randint(0, 3), 1)
        if is_staggered:
            self.barrier_for_half("lt")
        if self.rng.random() < 0.85:
            self.loop(0)
        if is_staggered and self.rng.random() < 0.7:
            self.barrier_for_half("ge")
        self.statements(self.rng.randint(1, 3), 1)
        self.emit("s_endpgm")
        return wrapped(spaced("\n".join(self.lines)))

    def prologue(self):
        self.emit("s_load_dwordx4 s[4:7], s[0:1], 0", "s_load_dwordx4 s[8:11], s[0:1], 16")
        self.emit("v_lshlrev_b32 v1, 2, v0", "v_lshrrev_b32 v2, 6, v0", "v_readfirstlane_b32 s12, v2")
        self.emit("s_waitcnt lgkmcnt(0)", "s_mov_b32 s13, 0", "v_mov_b32 v6, v0")
        if self.ring == "modulo" and self.rarely():
            self.emit(self.pick("s_and_b32 s13, s9, 7", "s_and_b32 s13, s2, 3", "s_mov_b32 s13, s12"))
        if self.ring in ("rotate", "wrap", "min", "toggle"):
            self.emit(*(f"s_mov_b32 s{FIRST_CURSOR + k}, {k * self.slot_bytes}" for k in range(self.slots)))

    def synchronise(self, can_meet=True):
        self.emit("s_waitcnt vmcnt(0) lgkmcnt(0) ; optional", *["s_barrier ; optional"] * can_meet)

    def barrier_for_half(self, test):
        skip, half = self.label(), self.waves // 2
        if self.rng.random() < 0.5:
            self.emit(f"s_cmp_{test}_u32 s12, {half}", f"s_cbranch_scc1 {skip}", "s_barrier", f"{skip}:")
        else:
            self.emit(f"v_cmp_{'le' if test == 'lt' else 'gt'}_u32 vcc, {64 * half}, v0")
            self.emit("s_and_saveexec_b64 s[78:79], vcc", f"s_cbranch_execz {skip}", "s_barrier", f"{skip}:")
            self.emit("s_or_b64 exec, exec, s[78:79]")

    def statements(self, count, depth, can_meet=True):
        for _ in range(count):
            self.budget -= 1
            if depth < 4 and self.budget > 0 and self.rng.random() < 0.08 + self.wildness:
                compound = self.pick(
                    self.branch, self.branch, self.masked, self.masked, self.loop, self.leave
                )
                compound(depth, can_meet)
            else:
                self.pick(self.lds, self.lds, self.lds, self.direct, self.direct, self.load, self.use)()
            if self.rarely():
                self.carry()
            self.synchronise(can_meet)

    # Control flow

    def condition(self):
        """Sets SCC. Returns whether all waves agree."""
        subject = self.pick(
            "s9", "s9", "s10", "s2", "s12", "s12", "s13", "s13", "s8", "parity", "loaded", "own"
        )
        number = self.rng.choice(
            LATE_TRIPS if subject == "s13" else CONSTANTS[: 4 if subject == "s12" else 7]
        )
        if subject == "parity":
            self.emit(f"s_and_b32 s14, {self.pick('s13', 's9', 's12')}, {self.pick(1, 1, 2, 3)}")
            return "s12" not in self.lines[-1]
        if subject == "loaded":
            self.emit("s_load_dword s14, s[4:5], 64", "s_waitcnt lgkmcnt(0)", "s_and_b32 s14, s14, 1")
        elif subject == "own":
            self.emit(f"s_cmp_{self.pick('lt', 'eq', 'ge')}_u32 s12, {self.pick('s9', 's10', 's13')}")
        else:
            test = self.pick("eq_u32", "lg_u32", "lt_u32", "ge_u32", "gt_i32", "lt_i32")
            self.emit(f"s_cmp_{test} {subject}, {self.pick(number, number, number, 's10')}")
        return subject not in ("s12", "own")

    def branch(self, depth, can_meet):
        other, end = self.label(), self.label()
        can_meet = (self.condition() or self.rarely()) and can_meet
        if self.rng.random() < 0.3:
            self.emit("s_cselect_b64 s[14:15], -1, 0", "s_and_b64 vcc, exec, s[14:15]")
            self.emit(f"s_cbranch_{self.pick('vccz', 'vccnz')} {other}")
        else:
            self.emit(f"s_cbranch_scc{self.pick(0, 1)} {other}")
        self.statements(self.pick(1, 1, 2), depth + 1, can_meet)
        if self.rarely():
            self.advance()
        self.emit(f"s_branch {end}", f"{other}:")
        self.statements(self.pick(0, 0, 1), depth + 1, can_meet)
        self.emit(f"{end}:")

    def masked(self, depth, can_meet):
        saved, end = f"s[{FIRST_MASK + 2 * depth}:{FIRST_MASK + 2 * depth + 1}]", self.label()
        bound = self.pick(1, 32, 64, 100, 128, "s9", "s10", "s13")
        subject = self.pick("v0", "v0", "v0", "lane", "data")
        if subject == "lane":
            self.emit("v_and_b32 v3, 63, v0")
        elif subject == "data":
            self.emit("global_load_dword v3, v1, s[4:5]", "s_waitcnt vmcnt(0)", "v_and_b32 v3, 0xff, v3")
        test = self.pick("gt_u32", "gt_i32", "le_u32", "eq_u32")
        self.emit(f"v_cmp_{test} vcc, {bound}, {'v0' if subject == 'v0' else 'v3'}")
        self.emit(f"s_and_saveexec_b64 {saved}, vcc")
        skips = self.rng.random() < 0.6
        self.emit(*[f"s_cbranch_execz {end}"] * skips)
        self.statements(self.pick(1, 1, 2), depth + 1, can_meet and not skips)
        self.emit(f"{end}:")
        if self.rng.random() < 0.3:
            self.emit(f"s_andn2_b64 exec, {saved}, exec")
            self.statements(1, depth + 1, can_meet)
        self.emit(self.pick(f"s_or_b64 exec, exec, {saved}", f"s_mov_b64 exec, {saved}"))

    def leave(self, depth, can_meet):
        stay = self.label()
        self.condition()
        self.emit(f"s_cbranch_scc{self.pick(0, 1)} {stay}")
        self.statements(self.pick(0, 1), depth + 1, False)
        self.emit("s_endpgm", f"{stay}:")

    def loop(self, depth, can_meet=True):
        head, end, counter = self.label(), self.label(), f"s{FIRST_COUNTER + depth}"
        bound = self.pick("s8", "s8", "s8", "s8", 5, 24) if depth == 0 else self.pick(2, 3, "s12", "few")
        if bound == "few":
            bound = f"s{FIRST_COUNTER + 4 + depth}"
            self.emit(f"s_and_b32 {bound}, s10, 3")
        can_meet = can_meet and bound != "s12"
        style = self.pick("up", "up", "down", "while", "equal")
        self.emit(f"s_mov_b32 {counter}, {bound if style == 'down' else 0}")
        if style == "equal":
            self.emit(f"s_cmp_lt_i32 {bound}, 1", f"s_cbranch_scc1 {end}")
        self.emit(f"{head}:")
        if style == "while":
            self.emit(f"s_cmp_ge_u32 {counter}, {bound}", f"s_cbranch_scc1 {end}")
        self.synchronise(can_meet)
        self.statements(self.rng.randint(2, 5) if depth == 0 else self.pick(1, 2), depth + 1, can_meet)
        if self.rarely() and (self.condition() or not can_meet or self.rarely()):
            self.emit(f"s_cbranch_scc1 {end}")
        if depth == 0 or self.rng.random() < 0.3:
            self.advance()
        self.emit(f"s_{'sub' if style == 'down' else 'add'}_u32 {counter}, {counter}, 1")
        tests = {"up": f"lt_u32 {counter}, {bound}", "down": f"gt_i32 {counter}, 0"}
        test = tests.get(style, f"lg_u32 {counter}, {bound}")
        self.emit(
            *([f"s_branch {head}"] if style == "while" else [f"s_cmp_{test}", f"s_cbranch_scc1 {head}"])
        )
        self.emit(f"{end}:")

    # The ring

    def advance(self):
        cursors, size = [f"s{FIRST_CURSOR + k}" for k in range(self.slots)], self.slot_bytes
        self.emit("s_add_u32 s13, s13, 1")
        if self.ring == "rotate":
            self.emit(*(f"s_mov_b32 {a}, {b}" for a, b in itertools.pairwise(("s14", *cursors, "s14"))))
        for each in cursors:
            if self.ring == "toggle":
                self.emit(f"s_xor_b32 {each}, {each}, {size}")
            elif self.ring == "wrap":
                self.emit(f"s_add_u32 {each}, {each}, {size}", f"s_cmp_lt_u32 {each}, {self.slots * size}")
                self.emit(f"s_cselect_b32 {each}, {each}, 0")
            elif self.ring == "min":
                self.emit(f"s_add_u32 {each}, {each}, {size}", f"s_sub_u32 s14, {each}, {self.slots * size}")
                self.emit(f"s_min_u32 {each}, {each}, s14")

    def slot(self):
        """Leaves the address of one of the slots in s14."""
        ahead, size = self.rng.randrange(self.slots), self.slot_bytes
        if self.rarely():  # a fixed one, which the moving ones may come to
            self.emit(f"s_mov_b32 s14, {self.pick(0, 1, self.slots, self.slots, 11) * size}")
        elif self.ring in ("modulo", "slow", "drift"):
            self.emit(f"s_add_u32 s14, s13, {ahead}")
            if self.ring == "slow":
                self.emit(f"s_lshr_b32 s14, s13, {2 + self.waves % 3}", f"s_add_u32 s14, s14, {ahead}")
            if self.ring == "drift":
                self.emit(self.pick("s_and_b32 s14, s14, 15", "s_min_u32 s14, s14, 14"))
            elif self.slots == 3:
                self.emit("s_mul_hi_u32 s15, s14, 0xaaaaaaab", "s_lshr_b32 s15, s15, 1")
                self.emit("s_mul_i32 s15, s15, 3", "s_sub_u32 s14, s14, s15")
            else:
                self.emit(f"s_and_b32 s14, s14, {self.slots - 1}")
            self.emit(f"s_mul_i32 s14, s14, {size}")
        else:
            self.emit(f"s_mov_b32 s14, s{FIRST_CURSOR + ahead}")
        if self.rarely() and self.rarely():
            self.emit(f"s_and_b32 s15, {self.pick('s9', 's2')}, {self.pick(1, 3, 64)}")
            self.emit("s_lshl_b32 s15, s15, 8", "s_add_u32 s14, s14, s15")

    # Memory

    def data(self, size=4):
        count = max(size // 4, 1)
        first = 10 + count * self.rng.randrange(16 // count)
        return f"v{first}" if count == 1 else f"v[{first}:{first + count - 1}]"

    def element(self):
        """Leaves in v3 which element of a slot each lane takes."""
        last = self.span - 1
        common = (
            ["v_mov_b32 v3, v0"],
            ["v_mov_b32 v3, v6"],
            ["v_mov_b32 v3, v6"],
            [f"v_xor_b32 v3, {self.pick(1, 32, 63)}, v0"],
            [f"v_xor_b32 v3, {self.pick(64, 128, 65) & last}, v0"],
            ["v_lshrrev_b32 v3, 3, v0", "v_and_b32 v3, 7, v3", "v_xor_b32 v3, v3, v0"],
            [f"v_add_u32 v3, {self.pick(1, 64)}, v0", f"v_and_b32 v3, {last}, v3"],
        )
        rare = (
            [f"v_sub_u32 v3, {last}, v0"],
            ["v_and_b32 v3, 63, v0"],
            [f"v_mov_b32 v3, {self.pick(0, 63, last)}"],
            ["v_mul_u32_u24 v3, 5, v0", f"v_and_b32 v3, {last}, v3"],
            [f"v_add_u32 v3, {self.pick('s13', 's9')}, v0", f"v_and_b32 v3, {last}, v3"],
            [f"s_and_b32 s15, {self.pick('s13', 's10')}, {self.pick(3, 63, 64)}", "v_xor_b32 v3, s15, v0"],
            [f"v_min_u32 v3, {self.pick('s9', 70)}, v0"],
            ["v_cmp_gt_u32 vcc, s9, v0", "v_xor_b32 v3, 64, v0", "v_cndmask_b32 v3, v3, v0, vcc"],
            [
                "global_load_dword v3, v1, s[4:5]",
                "s_waitcnt vmcnt(0)",
                f"v_and_b32 v3, {self.pick(63, 64, last)}, v3",
                "v_xor_b32 v3, v3, v0",
            ],
        )
        self.emit(*self.rng.choice(rare if self.rarely() else common))

    def carry(self):
        """Changes the element that v6 carries from statement to statement, in the active lanes only."""
        last = self.span - 1
        changes = (
            [f"v_xor_b32 v6, {self.pick(1, 32, 64, 64, self.span)}, v6"],
            ["v_mov_b32 v6, v0"],
            [f"v_add_u32 v6, {self.pick(8, 64)}, v6", f"v_and_b32 v6, {last}, v6"],
            ["v_readfirstlane_b32 s15, v6", "s_and_b32 s15, s15, 64", "v_xor_b32 v6, s15, v0"],
        )
        self.emit(*self.rng.choice(changes))

    def lds(self):
        self.slot()
        self.element()
        self.emit(f"v_lshlrev_b32 v3, {self.width.bit_length() - 1}, v3")
        self.emit(f"v_{self.pick('add_u32', 'add_u32', 'or_b32', 'xor_b32')} v3, s14, v3")
        size = self.pick(4, 8, 16, 16) if self.width == 16 else 4
        offset = self.pick(self.width, 256, self.slot_bytes) if self.rarely() else 0
        both = f"offset0:{self.pick(0, 1)} offset1:{self.pick(1, 2, 4, 64)}"
        pair = self.pick("2", "2st64")
        common = (
            f"ds_read_b{8 * size} {self.data(size)}, v3 offset:{offset}",
            f"ds_read_b{8 * size} {self.data(size)}, v3 offset:{offset}",
            f"ds_write_b{8 * size} v3, {self.data(size)} offset:{offset}",
        )
        rare = (
            f"ds_read{pair}_b32 {self.data(8)}, v3 {both}",
            f"ds_write{pair}_b32 v3, {self.data()}, {self.data()} {both}",
            f"ds_add_u32 v3, {self.data()}",
            f"ds_read_u16 {self.data()}, v3 offset:{self.pick(0, 2)}",
            f"ds_write_b16 v3, {self.data()} offset:{self.pick(0, 2)}",
        )
        self.emit(self.rng.choice(rare if self.rng.random() < 0.25 else common))

    def direct(self):
        self.slot()
        width = self.pick(4, 16) if self.rarely() else self.width
        self.emit(f"s_mul_i32 s15, s12, {64 * self.width}", "s_add_u32 m0, s14, s15", "s_nop 0")
        size, offset = "dword" if width == 4 else "dwordx4", self.pick(4, 256) if self.rarely() else 0
        self.emit(
            self.pick(
                f"global_load_lds_{size} v1, s[4:5] offset:{offset}",
                f"buffer_load_{size} v1, s[4:7], 0 offen offset:{offset} lds",
            )
        )

    def load(self):
        load, scalar = f"global_load_dword {self.data()}, v1, s[4:5]", self.pick(40, 42, 44)
        self.emit(
            self.pick(
                load,
                load,
                f"buffer_load_dwordx4 {self.data(16)}, v1, s[4:7], 0 offen",
                f"global_store_dword v1, {self.data()}, s[6:7]",
                f"s_load_dword s{scalar}, s[4:5], 8",
                f"s_load_dwordx2 s[{scalar}:{scalar + 1}], s[4:5], 8",
                f"ds_bpermute_b32 {self.data()}, v1, {self.data()}",
            )
        )
        if self.rarely():  # about as many as fill a counter
            filler, count = self.pick(
                ("ds_bpermute_b32 v30, v1, v1", 15), ("global_load_dword v31, v1, s[4:5]", 63)
            )
            self.emit(*[filler] * (count - self.pick(0, 1, 2)))

    def use(self):
        source = self.pick(self.data(), self.data(), f"s{self.pick(40, 41, 42, 44)}")
        self.emit(f"v_add_f32 {self.pick('v5', 'v5', self.data())}, {source}, {self.data()}")
