"""Runs a small subset of gfx950 assembly on concrete numbers. It shares no code with the product.

The kernel gets its arguments' address in s[0:1], its workgroup id in s2 and the work-item id in v0. Global
memory holds a fixed function of the address. LDS reads and floating-point results are arbitrary numbers.
"""

import functools
import operator
import re
from typing import NamedTuple

import numpy as np

from oracle.races import Event, byte_set

MASK = 2**32 - 1
LANES = np.arange(64, dtype=np.int64)
KERNARG = 0x7000_0000
LDS_BYTES = 160 * 1024
MAX_STEPS = 200_000
WIDTHS = {
    "u16": 2,
    "b16": 2,
    "b32": 4,
    "u32": 4,
    "dword": 4,
    "b64": 8,
    "dwordx2": 8,
    "b128": 16,
    "dwordx4": 16,
}
PAIRS = {"vcc": ("vcc_lo", "vcc_hi"), "exec": ("exec_lo", "exec_hi")}


def signed(number):
    return number - (number >> 31 << 32)


COMPARE = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")} | {
    "lg": operator.ne
}
LOGIC = {"and": operator.and_, "or": operator.or_, "xor": operator.xor, "andn2": lambda a, b: a & ~b}
# Each gives the result and the new SCC, or None to leave it.
SCALAR = {
    "s_mov_b32": lambda scc, a: (a, None),
    "s_mov_b64": lambda scc, a: (a, None),
    "s_add_u32": lambda scc, a, b: (a + b, a + b > MASK),
    "s_addc_u32": lambda scc, a, b: (a + b + scc, a + b + scc > MASK),
    "s_sub_u32": lambda scc, a, b: (a - b, b > a),
    "s_subb_u32": lambda scc, a, b: (a - b - scc, b + scc > a),
    "s_add_i32": lambda scc, a, b: (a + b, signed(a + b & MASK) != signed(a) + signed(b)),
    "s_mul_hi_i32": lambda scc, a, b: (signed(a) * signed(b) >> 32, None),
    "s_min_i32": lambda scc, a, b: (min(signed(a), signed(b)), signed(a) < signed(b)),
    "s_max_u32": lambda scc, a, b: (max(a, b), a > b),
    "s_ashr_i32": lambda scc, a, b: (signed(a) >> (b & 31), signed(a) >> (b & 31) != 0),
    "s_mul_i32": lambda scc, a, b: (a * b, None),
    "s_mul_hi_u32": lambda scc, a, b: (a * b >> 32, None),
    "s_min_u32": lambda scc, a, b: (min(a, b), a < b),
    "s_max_i32": lambda scc, a, b: (max(signed(a), signed(b)), signed(a) > signed(b)),
    "s_lshl_b32": lambda scc, a, b: (a << (b & 31), a << (b & 31) & MASK != 0),
    "s_lshr_b32": lambda scc, a, b: (a >> (b & 31), a >> (b & 31) != 0),
    "s_cselect_b32": lambda scc, a, b: (a if scc else b, None),
    "s_cselect_b64": lambda scc, a, b: (a if scc else b, None),
} | {
    f"s_{name}_b{bits}": lambda scc, a, b, rule=rule: (rule(a, b), rule(a, b) != 0)
    for name, rule in LOGIC.items()
    for bits in (32, 64)
}
VECTOR = {
    "v_mov_b32": lambda a: a,
    "v_add_u32": operator.add,
    "v_sub_u32": operator.sub,
    "v_add3_u32": lambda a, b, c: a + b + c,
    "v_and_b32": operator.and_,
    "v_or_b32": operator.or_,
    "v_xor_b32": operator.xor,
    "v_min_u32": np.minimum,
    "v_max_i32": lambda a, b: np.maximum(signed(a), signed(b)),
    "v_ashrrev_i32": lambda a, b: signed(b) >> (a & 31),
    "v_mul_lo_u32": lambda a, b: a * signed(b),
    "v_mul_hi_u32": lambda a, b: ((a >> 16) * b + ((a & 0xFFFF) * b >> 16)) >> 16,
    "v_bfe_u32": lambda a, b, c: a >> (b & 31) & (1 << (c & 31)) - 1,
    "v_bfi_b32": lambda a, b, c: a & b | ~a & c,
    "v_lshl_add_u32": lambda a, b, c: (a << (b & 31)) + c,
    "v_lshl_or_b32": lambda a, b, c: a << (b & 31) | c,
    "v_and_or_b32": lambda a, b, c: a & b | c,
    "v_xad_u32": lambda a, b, c: (a ^ b) + c,
    "v_lshlrev_b32": lambda a, b: b << (a & 31),
    "v_lshrrev_b32": lambda a, b: b >> (a & 31),
    "v_mul_u32_u24": lambda a, b: (a & 0xFFFFFF) * (b & 0xFFFFFF),
}
BRANCHES = {
    "s_branch": lambda wave: True,
    "s_cbranch_scc0": lambda wave: not wave.scc,
    "s_cbranch_scc1": lambda wave: wave.scc,
    "s_cbranch_vccz": lambda wave: not wave.value(PAIRS["vcc"]),
    "s_cbranch_vccnz": lambda wave: wave.value(PAIRS["vcc"]),
    "s_cbranch_execz": lambda wave: not wave.value(PAIRS["exec"]),
    "s_cbranch_execnz": lambda wave: wave.value(PAIRS["exec"]),
}


class Inputs(NamedTuple):
    arguments: tuple = ()  # dwords from offset 16, after two pointers
    workgroup_id: int = 0
    data: int = 0  # chooses what global memory holds


class Line(NamedTuple):
    number: int
    opcode: str
    operands: list  # a number, a label, or a tuple of register names
    flags: dict
    event: Event


def parse(text):
    """The instructions, and where each label stands among them."""
    code, labels = [], {}
    for number, line in enumerate(text.split(".rodata")[0].splitlines(), 1):
        line = line.split(";")[0].strip()
        if line.endswith(":"):
            labels[line[:-1]] = len(code)
        elif line and not line.startswith("."):
            opcode, _, rest = line.partition(" ")
            if opcode == "s_waitcnt":
                code.append(Line(number, opcode, [], {}, Event(number, "wait", counts=_counts(rest))))
                continue
            *first, last = rest.split(",")
            last, *flags = last.split() or [""]
            operands = [_operand(each.strip()) for each in (*first, last) if each]
            flags = {name: int(value or "0", 0) for name, _, value in (f.partition(":") for f in flags)}
            code.append(Line(number, opcode, operands, flags, _event(number, opcode, operands, flags)))
    return code, labels


def _counts(text):
    if text[0].isdigit():
        bits = int(text, 0)
        return bits & 15 | bits >> 14 << 4, bits >> 8 & 15
    named = dict(re.findall(r"(\w+)\((\d+)\)", text))
    return int(named.get("vmcnt", 63)), int(named.get("lgkmcnt", 15))


def _operand(text):
    if span := re.fullmatch(r"([sv])\[(\d+):(\d+)\]", text):
        return tuple(f"{span[1]}{k}" for k in range(int(span[2]), int(span[3]) + 1))
    if re.fullmatch(r"[sv]\d+|m0|exec_lo|exec_hi", text):
        return (text,)
    if re.fullmatch(r"-?\d+\.\d+", text):
        return int(np.float32(text).view(np.uint32))
    return int(text, 0) if re.match(r"-?\d", text) else PAIRS.get(text, text)


def _event(number, opcode, operands, flags):
    if opcode == "s_barrier":
        return Event(number, "barrier")
    queues = {"global": "vmem", "buffer": "vmem", "ds": "ds"}
    kind = "smem" if opcode.startswith("s_load") else queues.get(opcode.split("_")[0], "alu")
    effect = "direct" if "lds" in flags or "_lds_" in opcode else ""
    if kind == "ds" and "permute" not in opcode:
        effect = "read" if "read" in opcode else "write" if "write" in opcode else "atomic"
    has_result = effect in ("", "read") and not re.match(r"s_cmp|\w+_store", opcode)
    reads, writes = (
        frozenset(name for each in part if isinstance(each, tuple) for name in each)
        for part in (operands[has_result:], operands[:has_result])
    )
    return Event(number, kind, reads, writes, effect=effect)


def run(text, work_items, inputs=None, watch=None):
    """The events of each wave. `watch(line, wave)` is called before each instruction."""
    code, labels = _parsed(text)
    waves = range(-(-work_items // 64))
    return [_Wave(wave, work_items, inputs or Inputs()).run(code, labels, watch) for wave in waves]


_parsed = functools.lru_cache(maxsize=4)(parse)


@functools.lru_cache(maxsize=4096)
def _bytes(starts, size):
    addresses = np.frombuffer(starts, np.int64)
    return byte_set(addresses[addresses < LDS_BYTES].tolist(), size)


@functools.lru_cache(maxsize=1024)
def _flags(mask):
    return np.array([mask >> lane & 1 for lane in range(64)], bool)


class _Wave:
    def __init__(self, number, work_items, inputs):
        self.number, self.inputs, self.scc = number, inputs, False
        self.registers = {"s0": KERNARG, "s1": 0, "s2": inputs.workgroup_id, "v0": LANES + 64 * number}
        self.put(PAIRS["exec"], (1 << min(64, work_items - 64 * number)) - 1)
        self.arbitrary = self.memory(LANES + 64 * number)

    def run(self, code, labels, watch):
        events, position = [], 0
        for _ in range(MAX_STEPS):
            line, position = code[position], position + 1
            if watch:
                watch(line, self)
            if line.opcode == "s_endpgm":
                return events
            if line.opcode in BRANCHES:
                position = labels[line.operands[0]] if BRANCHES[line.opcode](self) else position
            else:
                events.append(self.event(line))
                self.execute(line)
        raise AssertionError("the kernel does not end")

    def event(self, line):
        if line.event.kind == "smem":
            first, address = line.operands[0][0], self.value(line.operands[1]) + line.operands[2]
            return line.event._replace(origin=address - 4 * int(first[1:]))
        return line.event._replace(lds=self.touched(line)) if line.event.effect else line.event

    def value(self, operand, bits=32):
        if isinstance(operand, int):
            return operand & (1 << bits) - 1
        if len(operand) == 2:
            return self.registers[operand[0]] | self.registers[operand[1]] << 32
        return self.registers.get(operand[0], 0)

    def active(self):
        return _flags(self.value(PAIRS["exec"]))

    def put(self, names, number):
        for k, name in enumerate(names):
            self.registers[name] = int(number) >> 32 * k & MASK

    def put_lanes(self, names, lanes):
        for name in names:
            self.registers[name] = np.where(self.active(), lanes & MASK, self.registers.get(name, 0))

    def memory(self, address):
        mixed = ((address & 0xFFFFFF) + 977 * self.inputs.data) * 2654435761 & MASK
        return (mixed ^ mixed >> 15) * 40503 >> 11 & MASK

    def scalar_dword(self, address):
        index = (address - KERNARG - 16) // 4
        return (
            self.inputs.arguments[index] if 0 <= index < len(self.inputs.arguments) else self.memory(address)
        )

    def touched(self, line):
        opcode, flags, event = line.opcode, line.flags, line.event
        size, offsets = WIDTHS[opcode.split("_")[-1]], [flags.get("offset", 0)]
        if event.effect == "direct":
            address = (self.registers["m0"] & 2**18 - 1) + LANES * size
        else:
            address = self.value(line.operands[event.effect == "read"]) + 0 * LANES
        if re.match("ds_(read|write)2", opcode):
            offsets = [flags.get(f"offset{k}", 0) * size * (64 if "st64" in opcode else 1) for k in (0, 1)]
        starts = np.concatenate([address[self.active()] + offset & MASK for offset in offsets])
        return _bytes(starts.tobytes(), size)

    def execute(self, line):
        opcode, operands = line.opcode, line.operands
        if opcode in SCALAR:
            sources = [self.value(each, 32 * len(operands[0])) for each in operands[1:]]
            result, scc = SCALAR[opcode](self.scc, *sources)
            self.put(operands[0], result)
            self.scc = self.scc if scc is None else bool(scc)
        elif opcode in VECTOR:
            self.put_lanes(operands[0], VECTOR[opcode](*map(self.value, operands[1:])))
        elif opcode[1:6] == "_cmp_":
            self.compare(opcode, operands)
        elif opcode == "s_and_saveexec_b64":
            before, mask = self.value(PAIRS["exec"]), self.value(operands[1])
            self.put(operands[0], before)
            self.put(PAIRS["exec"], before & mask)
            self.scc = before & mask != 0
        elif opcode == "v_cndmask_b32":
            chosen = _flags(self.value(operands[3]))
            self.put_lanes(operands[0], np.where(chosen, self.value(operands[2]), self.value(operands[1])))
        elif opcode == "v_readfirstlane_b32":
            self.put(operands[0], (self.value(operands[1]) + 0 * LANES)[self.active().argmax()])
        elif opcode == "v_readlane_b32":
            self.put(operands[0], (self.value(operands[1]) + 0 * LANES)[operands[2]])
        elif line.event.kind == "smem":
            for k, name in enumerate(operands[0]):
                self.put((name,), self.scalar_dword(self.value(operands[1]) + operands[2] + 4 * k))
        elif line.event.kind == "vmem" and line.event.writes:
            self.put_lanes(operands[0], self.memory(self.value(operands[1]) + line.flags.get("offset", 0)))
        elif (line.event.kind == "ds" and line.event.writes) or opcode.endswith("_f32"):
            self.put_lanes(operands[0], self.arbitrary)
        else:
            assert line.event.kind != "alu" or opcode in ("s_nop", "s_setprio"), (
                f"{opcode} is not in the subset"
            )

    def compare(self, opcode, operands):
        unit, _, test, kind = opcode.split("_")
        a, b = (signed(self.value(each)) if kind == "i32" else self.value(each) for each in operands[-2:])
        if unit == "s":
            self.scc = COMPARE[test](a, b)
        else:
            flags = np.packbits(COMPARE[test](a, b) & self.active(), bitorder="little")
            self.put(operands[0], int.from_bytes(flags.tobytes(), "little"))
