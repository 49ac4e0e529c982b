"""Runs a compiled kernel on concrete numbers, to give the oracle of tests/oracle its events.

Decoding and ALU semantics are the simulator's. Nothing comes from the proof.
"""

import math
import sys

import numpy as np
from doc_table import ROOT

from waitsim.sim.ir import slicing
from waitsim.sim.ir.alu.expr import MASK32, SCALAR_RULES, Op
from waitsim.sim.ir.alu.semantics import branch_taken
from waitsim.sim.ir.alu.vector_rules import LANE_IDS, VECTOR_RULES, lanes_mask, mask_lanes
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import EXEC, M0, REGISTER_COUNT, V0, Kind, Space
from waitsim.sim.launch.entry import dispatch_packet, entry_of

sys.path.insert(0, str(ROOT / "tests"))
from oracle.races import Event, byte_set

KERNARG, DISPATCH, APERTURE = 0x7000_0000, 0x7100_0000, 0x0001_0000
LEAVES = {Op.LANE: LANE_IDS, Op.SHARED_BASE: APERTURE, Op.UNKNOWN: 0}
QUEUES = {Space.LDS: "ds", Space.CROSS_LANE: "ds", Space.SCALAR: "smem"}


def traces(kernel, launch, most_steps=math.inf):
    """The events of each wave of the workgroup `launch.workgroup_id`."""
    wanted = slicing.slice_for(ControlFlowGraph(kernel), _roots)
    events, footprints = [_event(each) for each in kernel.instructions], {}
    return [
        _Wave(kernel, launch, wave, footprints).run(wanted, events, most_steps)
        for wave in range(launch.waves)
    ]


def _roots(instruction):
    access = instruction.access
    if access and access.to_lds:
        return M0, EXEC, EXEC + 1
    is_lds = access and access.space in (Space.LDS, Space.FLAT)
    return slicing.address_inputs(instruction) if is_lds else slicing.branch_inputs(instruction)


def _event(instruction):
    line, access = instruction.line, instruction.access
    if instruction.kind is Kind.WAIT:
        return Event(line, "wait", counts=(instruction.wait.vmcnt, instruction.wait.lgkmcnt))
    if instruction.kind is Kind.BARRIER:
        return Event(line, "barrier")
    effect = "direct" if access and access.to_lds else ""
    if access and access.space in (Space.LDS, Space.FLAT):
        effect = "read" if not access.writes else "atomic" if access.reads else "write"
    kind = "alu" if access is None else QUEUES.get(access.space, "vmem")
    return Event(line, kind, frozenset(instruction.reads), frozenset(instruction.writes), effect=effect)


def _lanes(value):
    return np.full(64, value, np.uint32) if isinstance(value, int) else value


class _Wave:
    def __init__(self, kernel, launch, number, footprints):
        self.kernel, self.launch, self.footprints = kernel, launch, footprints
        entry = entry_of(kernel.abi, launch, number)
        registers = self.registers = [0] * REGISTER_COUNT
        registers[V0], registers[EXEC : EXEC + 2] = (
            entry.v0,
            (entry.exec_mask & MASK32, entry.exec_mask >> 32),
        )
        for register, address in (
            (entry.kernarg_register, KERNARG),
            (kernel.abi.dispatch_register, DISPATCH),
        ):
            if register is not None:
                registers[register] = address
        for register, offset in entry.preloaded.items():
            registers[register] = self.dword(KERNARG + offset)
        for register, axis in entry.workgroup_ids.items():
            registers[register] = launch.workgroup_id[axis]

    def run(self, wanted, events, most_steps):
        index, returns, trace = self.kernel.entry, [], []
        last_ran = {}  # by index; of a call's targets, that whose address was computed last is taken
        while (instruction := self.kernel.instructions[index]).kind is not Kind.END:
            if len(trace) >= most_steps and instruction.kind in (Kind.BRANCH, Kind.JUMP):
                break
            event = events[index]
            if event.effect and (lds := self.touched(instruction)):
                # A flat operation joins the queue of the memory that it lands in.
                event = event._replace(lds=lds, kind="vmem" if event.effect == "direct" else "ds")
            trace.append(event)
            last_ran[index], target = len(trace), instruction.target
            if instruction.choices:
                target = max(instruction.choices, key=lambda choice: last_ran.get(choice[0], 0))[1]
            if index in wanted:
                self.execute(instruction, wanted[index])
            if instruction.kind is Kind.CALL:
                returns.append(index + 1)
            jumps = instruction.kind in (Kind.JUMP, Kind.CALL) or (
                instruction.kind is Kind.BRANCH and self.value(branch_taken(instruction))
            )
            index = target if jumps else returns.pop() if instruction.kind is Kind.RETURN else index + 1
        return trace

    def dword(self, address):
        """What a scalar load gives: an argument, the dispatch packet, or else a small number."""
        known = dispatch_packet(self.launch).get(
            address - DISPATCH, self.launch.kernarg_dword(address - KERNARG)
        )
        return address // 4 % 64 if known is None else known

    def active(self):
        return mask_lanes(self.registers[EXEC] | self.registers[EXEC + 1] << 32)

    def touched(self, instruction):
        access = instruction.access
        if access.to_lds:
            size = max(access.size_bytes, 4)
            address = LANE_IDS * (4 if size == 4 else 16) + np.uint32(self.registers[M0] & 2**18 - 1)
        else:
            size, address = access.size_bytes, _lanes(self.registers[access.address.register])
        active = self.active()
        if access.space is Space.FLAT:
            active = active & (_lanes(self.registers[access.address.register + 1]) == APERTURE)
        address = address[active]
        if (key := (address.tobytes(), size, access.offsets)) not in self.footprints:
            starts = [each + offset & MASK32 for each in address.tolist() for offset in access.offsets]
            self.footprints[key] = byte_set((each for each in starts if each < 2**18), size)
        return self.footprints[key]

    def execute(self, instruction, assignments):
        registers, access = self.registers, instruction.access
        if access and access.space is Space.SCALAR:
            first = registers[access.base.register] + access.offsets[0] - 4 * instruction.writes[0]
            results = [self.dword(first + 4 * each.register) for each in assignments]
        else:
            results = [self.value(each.value) for each in assignments]
        active = self.active()
        for each, result in zip(assignments, results, strict=True):
            if each.register < V0:
                result = int(_lanes(result)[0])
            elif not each.every_lane:
                result = np.where(active, _lanes(result), _lanes(registers[each.register]))
            registers[each.register] = result

    def value(self, expression):
        op = expression.op
        if not expression.args:
            if op is Op.REGISTER:
                return self.registers[expression.number]
            return LEAVES.get(op, expression.number)
        args = [self.value(each) for each in expression.args]
        if op is Op.MASK_BIT:
            return mask_lanes(args[0] | args[1] << 32).astype(np.uint32)
        if op in (Op.BALLOT_LOW, Op.BALLOT_HIGH):
            return lanes_mask(_lanes(args[0])) >> 32 * (op is Op.BALLOT_HIGH) & MASK32
        if op in (Op.READ_LANE, Op.FIRST_LANE):
            lane = args[1] & 63 if op is Op.READ_LANE else mask_lanes(args[1] | args[2] << 32).argmax()
            return int(_lanes(args[0])[lane])
        are_scalars = all(isinstance(each, int) for each in args)
        if are_scalars and op in SCALAR_RULES:
            return SCALAR_RULES[op](*args)
        result = VECTOR_RULES[op](*map(_lanes, args)).astype(np.uint32)
        return int(result[0]) if are_scalars else result
