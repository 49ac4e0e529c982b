"""Runs a workgroup in the interpreter with real memory, to see what it computes. It shares no product code.

The waves take turns from barrier to barrier, and every operation completes at once. For a run in which
`races` finds nothing, any other timing gives the same values.
"""

import re

from oracle.interpreter import BRANCHES, LANES, MASK, MAX_STEPS, WIDTHS, _Wave, parse


def values(text, work_items, inputs):
    """Each wave's registers at its end, and the bytes written to LDS and to global memory."""
    code, labels = parse(text)
    lds, memory = {}, {}
    waves = [_WaveWithMemory(n, work_items, inputs, lds, memory) for n in range(-(-work_items // 64))]
    running = [wave.phases(code, labels) for wave in waves]
    while running:
        running = [phases for phases in running if next(phases, False)]
    registers = [{name: (value + 0 * LANES).tolist() for name, value in w.registers.items()} for w in waves]
    return registers, lds, memory


class _WaveWithMemory(_Wave):
    def __init__(self, number, work_items, inputs, lds, memory):
        super().__init__(number, work_items, inputs)
        self.lds, self.stored = lds, memory

    def phases(self, code, labels):
        position = 0
        for _ in range(MAX_STEPS):
            line, position = code[position], position + 1
            if line.opcode == "s_endpgm":
                return
            if line.opcode in BRANCHES:
                position = labels[line.operands[0]] if BRANCHES[line.opcode](self) else position
            elif line.opcode == "s_barrier":
                yield True
            elif line.event.kind == "vmem":
                self.in_global_memory(line)
            elif line.event.kind == "ds":
                self.in_lds(line)
            elif line.opcode.endswith("_f32"):  # any function of the sources will do
                mixed = sum((2 * k + 3) * self.value(source) for k, source in enumerate(line.operands[1:]))
                self.put_lanes(line.operands[0], mixed + 0 * LANES)
            else:
                self.execute(line)
        raise AssertionError("the kernel does not end")

    def lanes(self, name):
        return self.value((name,)) + 0 * LANES

    def read(self, store, addresses, default):
        result = default + 0 * LANES
        for lane, address in enumerate(addresses.tolist()):
            result[lane] = store.get(address & ~3, result[lane])
        return result

    def write(self, store, addresses, words):
        active = self.active()
        store.update(zip((addresses[active] & ~3).tolist(), (words[active] & MASK).tolist(), strict=True))

    def in_global_memory(self, line):
        """All pointers are taken to be one, so that a load sees every store at its offset."""
        operands, size = line.operands, WIDTHS[line.opcode.split("_")[-1]]
        address = self.lanes(operands[bool(line.event.writes)][0]) + line.flags.get("offset", 0)
        for k in range(size // 4):
            at = address + 4 * k
            if "store" in line.opcode:
                self.write(self.stored, at, self.lanes(operands[1][k]))
            elif line.event.effect == "direct":
                target = (self.registers["m0"] & 2**18 - 1) + LANES * size + line.flags.get("offset", 0)
                self.write(self.lds, target + 4 * k, self.read(self.stored, at, self.memory(at)))
            else:
                self.put_lanes(operands[0][k : k + 1], self.read(self.stored, at, self.memory(at)))

    def in_lds(self, line):
        opcode, operands, effect = line.opcode, line.operands, line.event.effect
        if not effect:
            self.put_lanes(operands[0], self.lanes(operands[2][0])[self.lanes(operands[1][0]) // 4 % 64])
            return
        address = self.lanes(operands[effect == "read"][0])
        names = operands[0] if effect == "read" else [name for operand in operands[1:] for name in operand]
        offsets = [line.flags.get("offset", 0) + 4 * k for k in range(len(names))]
        if re.match("ds_(read|write)2", opcode):
            offsets = [line.flags.get(f"offset{k}", 0) * (256 if "st64" in opcode else 4) for k in (0, 1)]
        for name, offset in zip(names, offsets, strict=True):
            at = address + offset & MASK
            if effect == "read":
                self.put_lanes((name,), self.read(self.lds, at, 0))
            else:
                self.write(self.lds, at, self.lanes(name) + self.read(self.lds, at, 0) * (effect == "atomic"))
