"""Clang compiles random integer expressions, and our evaluation of its code must give what C says."""

import operator
import random
import subprocess

import pytest

from support import program
from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.execute import values
from waitsim.sim.execute.steps import start_registers, step_for
from waitsim.sim.ir.alu.semantics import lower
from waitsim.sim.ir.records import Kind
from waitsim.sim.launch.settled import Launch

M32, M64 = 2**32 - 1, 2**64 - 1


def signed(x, bits=32):
    x &= 2**bits - 1
    return x - (x >> bits - 1 << bits)


def truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


OPERATIONS = {
    "{} + {}": operator.add,
    "{} - {}": operator.sub,
    "{} * {}": operator.mul,
    "{} & ~{}": lambda a, b: a & ~b,
    "{} | {}": operator.or_,
    "{} ^ {}": operator.xor,
    "{} << ({} & 31)": lambda a, b: a << (b & 31),
    "{} >> ({} & 31)": lambda a, b: a >> (b & 31),
    "(int){} >> ({} & 31)": lambda a, b: signed(a) >> (b & 31),
    "{} / ({} | 1)": lambda a, b: a // (b | 1),
    "{} % 7 + {} / 12": lambda a, b: a % 7 + b // 12,
    "(int){} / (int)({} >> 9 | 2)": lambda a, b: truncated(signed(a), b >> 9 | 2),
    "({} & 1023) / ({} & 63 | 1)": lambda a, b: (a & 1023) // (b & 63 | 1),
    "({} >> 5 & 127) + (signed char){}": lambda a, b: (a >> 5 & 127) + signed(b, 8),
    "({} & 0xffff) * (short){}": lambda a, b: (a & 0xFFFF) * signed(b, 16),
    "(unsigned short)({} + {}) >> 3": lambda a, b: (a + b & 0xFFFF) >> 3,
    "{} < {}": operator.lt,
    "(int){} >= (int){}": lambda a, b: signed(a) >= signed(b),
    "__builtin_elementwise_min({}, {})": min,
    "__builtin_elementwise_max((int){}, (int){})": lambda a, b: max(signed(a), signed(b)),
    "__builtin_rotateleft32({}, {})": lambda a, b: a << b % 32 | a >> 32 - b % 32,
    "__builtin_bswap32({}) + __builtin_popcount({})": lambda a, b: (
        int.from_bytes(a.to_bytes(4), "little") + b.bit_count()
    ),
    "((u64){} * {} + 0x1ffffffff) >> 29": lambda a, b: (a * b + 0x1FFFFFFFF & M64) >> 29,
    "((u64){} << ({} & 63)) >> 20": lambda a, b: (a << (b & 63) & M64) >> 20,
    "((long)(int){} * 0x100000003) >> ({} & 63)": lambda a, b: (
        signed(signed(a) * 0x100000003, 64) >> (b & 63)
    ),
    "(u64){} * 77 < (u64){} * 1000": lambda a, b: a * 77 < b * 1000,
}


def expression(rng, names, depth):
    if depth == 0:
        name = rng.choice(names)
        return name, lambda scope: scope[name]
    form, rule = rng.choice(list(OPERATIONS.items()))
    (left, of_left), (right, of_right) = (expression(rng, names, rng.randrange(depth)) for _ in range(2))
    return f"((unsigned)({form.format(left, right)}))", lambda s: int(rule(of_left(s), of_right(s))) & M32


@pytest.mark.parametrize("arch", ["gfx90a", "gfx942", "gfx950"])
def test_compiled_expressions_evaluate_as_in_c(arch):
    rng = random.Random(arch)
    cases = [expression(rng, rng.choice(("ab", "abtu")), 3) for _ in range(150)]
    source = "typedef unsigned long u64;\n" + "".join(
        f'extern "C" __attribute__((global)) void case{k}_(unsigned *out, unsigned a, unsigned b) {{\n'
        f"unsigned t = __builtin_amdgcn_workitem_id_x(), u = t * 2654435761u + b; out[t] = {text}; }}\n"
        for k, (text, _) in enumerate(cases)
    )
    command = [
        program("clang-22"),
        "-x",
        "hip",
        f"--offload-arch={arch}",
        "--cuda-device-only",
        "-nogpulib",
        "-nogpuinc",
    ]
    assembly = subprocess.run(
        [*command, "-O2", "-w", "-S", "-o-", "-"], input=source, text=True, capture_output=True, check=True
    ).stdout
    functions = assembly.partition("\t.amdgpu_metadata")[0].split("\t.protected\t")
    checked = 0
    for k, ((text, expected), function) in enumerate(zip(cases, functions[1:], strict=True)):
        kernel = parse_kernel(function, "case", f"case{k}_", arch)
        a, b = (rng.choice((rng.getrandbits(32), rng.randrange(100))) for _ in range(2))
        launch = Launch((128, 1, 1), kernarg=dict(enumerate((a | b << 32).to_bytes(8, "little"), 8)))
        registers = start_registers(kernel, launch, 1)
        for instruction in kernel.instructions:
            assert instruction.kind in (Kind.COMPUTE, Kind.MEMORY, Kind.WAIT)
            if instruction.opcode == "global_store_dword":
                break
            step_for(instruction, lower(instruction), launch, values.RULES)(registers)
        result = registers[instruction.access.data.register]
        if not result[2]:
            scopes = ({"a": a, "b": b, "t": t, "u": t * 2654435761 + b & M32} for t in range(64, 128))
            assert values.to_lanes(result).tolist() == list(map(expected, scopes)), text
            checked += 1
    assert checked >= 0.95 * len(cases)
