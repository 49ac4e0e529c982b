"""Seeded kernels of random arithmetic, each with a race that only one value brings about.

A kernel is run once, and a number or an address that occurs in that run is made the trigger. So every kernel
races, and a proof that calls one safe has ruled out a value that can occur.
"""

import itertools
import random

from oracle.generator import Sample
from oracle.interpreter import LANES, SCALAR, VECTOR, Inputs, run
from oracle.writer import spaced, wrapped

NUMBERS = (0, 1, 1, 2, 3, 4, 5, 7, 8, 16, 31, 63, 64, 100, 255, 1024, -1, -2, -16, 0xAAAAAAAB, 0x55555556)
ARGUMENTS = (0, 1, 2, 3, 5, 8, 37, 64, 255, 4096, 100_003, 2**32 - 1, 2**32 - 3, 2**32 - 70)
SCALARS = [f"s{k}" for k in range(20, 24)]
VECTORS = [f"v{k}" for k in range(6, 9)]
SCALAR_OPCODES = [each for each in SCALAR if not each.endswith("b64")] + ["s_add_u32", "s_and_b32"] * 4
VECTOR_OPCODES = [*VECTOR, *["v_add_u32", "v_and_b32", "v_xor_b32"] * 3]
TESTS = ("eq_u32", "lg_u32", "lt_u32", "ge_u32", "lt_i32", "gt_i32")
PROBE, START = "s_nop 1", "s_nop 2"


def generate(seed):
    rng = random.Random(seed)
    work_items = rng.choice((128, 128, 256))
    while True:
        body = _Arithmetic(rng).kernel()
        arguments = (rng.choice((1, 2, 3, 9, 30, 60)), rng.choice(ARGUMENTS), rng.choice(ARGUMENTS))
        inputs = Inputs(arguments, rng.choice(ARGUMENTS[:11]), rng.randrange(1000))
        trap = rng.choice((_number_trap, _number_trap, _address_trap, _address_trap, _parting_trap))
        if (seen := _observed(body, work_items, inputs)) and (edits := trap(rng, seen)):
            text = wrapped(spaced(body.replace(PROBE, edits[0]).replace(START, edits[1])))
            return Sample(text, work_items, [inputs], {16: arguments[0]} if rng.random() < 0.2 else {})


def _observed(body, work_items, inputs):
    """The wave, its registers and its active lanes, each time that the probe is passed."""
    seen = []

    def watch(line, wave):
        if (line.opcode, line.operands) == ("s_nop", [1]):
            seen.append((wave.number, dict(wave.registers), wave.active()))

    run(wrapped(body), work_items, inputs, watch)
    return seen


def _number_trap(rng, seen):
    _, registers, _ = rng.choice((seen[-1], rng.choice(seen)))
    tests = [
        f"s_cmp_lg_u32 {each}, {registers[each]}\ns_cbranch_scc1 .Lpast" for each in rng.sample(SCALARS, 2)
    ]
    race = "global_load_dword v20, v0, s[4:5]\nv_add_f32 v21, v20, v20\n.Lpast:"
    return "\n".join((*tests[: rng.choice((1, 2))], race)), "s_nop 0"


def _address_trap(rng, seen):
    (wave, registers, active), source = rng.choice((seen[-1], rng.choice(seen))), rng.choice(VECTORS)
    if not active.any():
        return None
    mask = rng.choice((0x7F, 0xFFF, 0x3FFF))
    byte = rng.choice((registers[source] + 0 * LANES)[active].tolist()) & mask
    write = (
        f"s_cmp_lg_u32 s12, {wave ^ 1}\ns_cbranch_scc1 .Lpast\nv_mov_b32 v3, {4 * byte}\nds_write_b32 v3, v0"
    )
    return (
        f"v_and_b32 v3, {mask}, {source}\nv_lshlrev_b32 v3, 2, v3\nds_read_b32 v20, v3",
        f"{write}\n.Lpast:",
    )


def _parting_trap(rng, seen):
    source, last = rng.choice(SCALARS), {wave: registers for wave, registers, _ in seen if _.any()}
    if len(seen) > len(last) or len(numbers := {each[source] for each in last.values()}) < 2:
        return None
    arms = "ds_write_b32 v3, v0\ns_branch .Lpast\n.Lother:\nds_read_b32 v20, v3\n.Lpast:"
    return (
        f"v_mov_b32 v3, 0\ns_cmp_lg_u32 {source}, {min(numbers)}\ns_cbranch_scc1 .Lother\n{arms}",
        "s_nop 0",
    )


class _Arithmetic:
    def __init__(self, rng):
        self.rng, self.labels = rng, itertools.count()
        self.sources = rng.sample(("s8", "s9", "s10", "s2", "s12", "s13"), 3)
        self.vector_share = rng.choice((0, 0.3, 0.7))

    def kernel(self):
        rng = self.rng
        lines = ["s_load_dwordx4 s[4:7], s[0:1], 0", "s_load_dwordx4 s[8:11], s[0:1], 16"]
        lines += ["v_readfirstlane_b32 s12, v0", "s_lshr_b32 s12, s12, 6", "s_mov_b32 s13, 0"]
        lines += ["s_waitcnt lgkmcnt(0)", START]
        lines += [f"s_mov_b32 {each}, {rng.choice((*self.sources, 0, 1, 5))}" for each in SCALARS]
        lines += [f"v_mov_b32 {each}, {rng.choice(('v0', 'v0', 0))}" for each in VECTORS]
        statements = self.statements(rng.randint(0, 3), 1)
        if rng.random() < 0.7:
            statements += self.loop(0)
        statements += self.statements(rng.randint(0, 3), 1)
        statements.insert(rng.randint(len(statements) // 2, len(statements)), PROBE)
        return "\n".join((*lines, *statements, "s_endpgm"))

    def statements(self, count, depth):
        """Each string leaves SCC and VCC free, so that the probe can stand between any two."""
        rng, result = self.rng, []
        for _ in range(count):
            if depth < 3 and rng.random() < 0.25:
                result += rng.choice((self.branch, self.branch, self.masked, self.masked, self.loop))(depth)
            else:
                result.append(self.vector() if rng.random() < self.vector_share else self.scalar())
        return result

    def operand(self):
        return str(self.rng.choice(self.rng.choice((SCALARS, SCALARS, self.sources, NUMBERS, NUMBERS))))

    def comparison(self):
        return f"s_cmp_{self.rng.choice(TESTS)} {self.rng.choice(SCALARS + self.sources)}, {self.operand()}"

    def lane_comparison(self):
        test = self.rng.choice(TESTS).replace("lg", "ne")
        return f"v_cmp_{test} vcc, {self.operand()}, {self.rng.choice((*VECTORS, 'v0'))}"

    def scalar(self):
        rng = self.rng
        opcode, target = rng.choice(SCALAR_OPCODES), rng.choice(SCALARS)
        operands = [rng.choice((target, *SCALARS[:2], *self.sources[:1])), self.operand()]
        rng.shuffle(operands if rng.random() < 0.2 else [])
        line = f"{opcode} {target}, {', '.join(operands[opcode == 's_mov_b32' :])}"
        if opcode in ("s_cselect_b32", "s_addc_u32", "s_subb_u32"):
            carry = f"s_{rng.choice(('add', 'sub'))}_u32 s14, {rng.choice(SCALARS)}, {self.operand()}"
            return f"{rng.choice((self.comparison(), carry))}\n{line}"
        return line

    def vector(self):
        rng = self.rng
        opcode, target, source = rng.choice(VECTOR_OPCODES), rng.choice(VECTORS), rng.choice(VECTORS)
        count = getattr(VECTOR[opcode], "__code__", None)
        operands = [self.operand(), *(rng.choice((target, source, "v0")) for _ in range(2))]
        plain = f"{opcode} {target}, {', '.join(operands[: count.co_argcount if count else 2])}"
        load = f"global_load_dword {target}, {source}, s[4:5]\ns_waitcnt vmcnt(0)"
        unusual = (
            f"{self.lane_comparison()}\nv_cndmask_b32 {target}, {source}, {rng.choice(VECTORS)}, vcc",
            f"v_readfirstlane_b32 {rng.choice(SCALARS)}, {source}",
            f"v_readlane_b32 {rng.choice(SCALARS)}, {source}, {rng.choice((0, 5, 63))}",
            f"{load}\nv_and_b32 {target}, {rng.choice((1, 6, 64))}, {target}",
        )
        return rng.choice(unusual) if rng.random() < 0.35 else plain

    def branch(self, depth):
        end = f".L{next(self.labels)}"
        inside = self.statements(self.rng.randint(1, 2), depth + 1)
        return [f"{self.comparison()}\ns_cbranch_scc{self.rng.randrange(2)} {end}", *inside, f"{end}:"]

    def masked(self, depth):
        end, saved = f".L{next(self.labels)}", f"s[{40 + 2 * depth}:{41 + 2 * depth}]"
        skip = self.rng.choice(("", f"\ns_cbranch_execz {end}"))
        restore = self.rng.choice((f"s_or_b64 exec, exec, {saved}", f"s_mov_b64 exec, {saved}"))
        inside = [self.vector(), *self.statements(self.rng.randint(0, 1), depth + 1)]
        return [
            f"{self.lane_comparison()}\ns_and_saveexec_b64 {saved}, vcc{skip}",
            *inside,
            f"{end}:\n{restore}",
        ]

    def loop(self, depth):
        rng, head = self.rng, f".L{next(self.labels)}"
        inside = self.statements(rng.randint(1, 4 - depth), depth + 1)
        if rng.random() < 0.25:  # lanes leave one by one
            saved, count = f"s[{40 + 2 * depth}:{41 + 2 * depth}]", f"v{10 + depth}"
            start = f"s_mov_b64 {saved}, exec\nv_and_b32 {count}, {rng.choice((3, 0x47, 0xFF))}, v0\n{head}:"
            bound = rng.choice(("s8", 80)) if depth == 0 else 20
            step = f"v_add_u32 {count}, 16, {count}\nv_cmp_le_u32 vcc, {bound}, {count}"
            return [
                start,
                *inside,
                f"{step}\ns_andn2_b64 exec, exec, vcc\ns_cbranch_execnz {head}\ns_mov_b64 exec, {saved}",
            ]
        count = "s13" if depth == 0 else f"s{30 + depth}"
        bound = rng.choice(("s8", "s8", "s8", 50)) if depth == 0 else rng.choice((2, 3, "s12"))
        step = f"s_add_u32 {count}, {count}, 1\ns_cmp_lt_{rng.choice('ui')}32 {count}, {bound}"
        return [f"s_mov_b32 {count}, 0\n{head}:", *inside, f"{step}\ns_cbranch_scc1 {head}"]
