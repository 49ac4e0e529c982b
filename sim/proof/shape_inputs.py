"""Whether the work-item ids, or the workgroup's size, can reach an LDS address, EXEC or a branch."""

from __future__ import annotations

from collections.abc import Container, Mapping
from functools import cached_property

from waitsim.sim.ir.alu.expr import MASK32, Expr, Op
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import solve
from waitsim.sim.ir.records import EXEC, M0, V0, Kernel, Space
from waitsim.sim.ir.slicing import branch_inputs, under_full_exec
from waitsim.sim.proof.explore.graph import ExecutionGraph
from waitsim.sim.proof.explore.lds_slice import LdsSlice
from waitsim.sim.proof.ordering.address_bases import Base, Segment, address_bases

_ID_BITS = 10  # of each work-item id in v0
_Taint = dict[int, int]  # by register, the bits that may depend on the source


class ShapeInputs:
    def __init__(self, cfg: ControlFlowGraph, graph: ExecutionGraph) -> None:
        self._cfg, self._graph = cfg, graph

    def uses_ids(self, first_axis: int) -> bool:
        """Those from this axis on."""
        dimensions = self._cfg.kernel.abi.workitem_dimensions
        ids = {V0: (1 << _ID_BITS * dimensions) - (1 << _ID_BITS * first_axis)}
        return dimensions > first_axis and _matters(
            self._cfg, self._slice, self._graph.lds_accesses(), ids, {}
        )

    def uses_size(self) -> bool:
        loads, in_lds = _size_loads(self._cfg), self._graph.lds_accesses()
        return bool(loads) and _matters(self._cfg, self._slice, in_lds, loads.get(-1, {}), loads)

    @cached_property
    def _slice(self) -> LdsSlice:
        return LdsSlice(self._cfg, {})


def _size_loads(cfg: ControlFlowGraph) -> dict[int, _Taint]:
    """By instruction, the registers that it may load the size into; under -1, the preloaded ones."""
    kernel = cfg.kernel
    if kernel.abi.dispatch_register is None and not _size_offsets(kernel):
        return {}
    abi, offsets, found = kernel.abi, _size_offsets(kernel), {}
    preloaded = {
        abi.preload_register + k: abi.preload_offset_bytes + 4 * k for k in range(abi.preload_dwords)
    }
    found[-1] = {register: MASK32 for register, offset in preloaded.items() if offset // 4 in offsets}
    for index, base in address_bases(cfg).items():
        writes = enumerate(cfg.instructions[index].writes)
        found[index] = {register: MASK32 for k, register in writes if _may_hold_size(base, k, offsets)}
    return {index: registers for index, registers in found.items() if registers}


def _size_offsets(kernel: Kernel) -> set[int]:
    """In dwords."""
    return {arg.offset // 4 for arg in kernel.arguments if arg.value_kind.startswith("hidden_group_size")}


def _may_hold_size(base: Base, dword: int, offsets: set[int]) -> bool:
    if base.segment is Segment.KERNARG:
        return bool(offsets) and (base.offset is None or base.offset // 4 + dword in offsets)
    return base.segment is Segment.DISPATCH


def _matters(
    cfg: ControlFlowGraph,
    sliced: LdsSlice,
    in_lds: Container[int],
    at_entry: _Taint,
    loaded: Mapping[int, _Taint],
) -> bool:
    """Whether these bits can reach an LDS address, EXEC or a branch. Flat accesses count if `in_lds`."""
    full_exec, reached = under_full_exec(cfg), set[Block]()

    def transfer(block: Block, on_entry: _Taint) -> _Taint:
        taint = {register: bits for register, bits in on_entry.items() if sliced.live[block] >> register & 1}
        for step in sliced.steps[block]:
            instruction, access = step.instruction, step.instruction.access
            if step.touches_lds and access is not None:
                address = (M0,) if access.to_lds or not access.address else access.address.registers
                is_in_lds = access.space is not Space.FLAT or step.index in in_lds
                if is_in_lds and not taint.keys().isdisjoint(address):
                    reached.add(block)
            unmodelled = MASK32 * (not taint.keys().isdisjoint(instruction.reads))
            results = {part.register: _bits(part.value, taint, unmodelled, {}) for part in step.assignments}
            for register, bits in results.items():
                bits |= loaded.get(step.index, {}).get(register, 0)
                is_partial = register >= V0 and step.index not in full_exec
                before = taint.pop(register, 0)
                if bits := bits | before * is_partial:
                    taint[register] = bits
            if EXEC in taint or EXEC + 1 in taint:
                reached.add(block)
        if block.indices and not taint.keys().isdisjoint(branch_inputs(block.last)):
            reached.add(block)
        return taint

    def join(old: _Taint, new: _Taint) -> _Taint:
        return old | {register: bits | old.get(register, 0) for register, bits in new.items()}

    solve({cfg.entry: at_entry}, transfer, lambda block: block.successors, join, lambda block: block.order)
    return bool(reached)


def _bits(value: Expr, taint: _Taint, unmodelled: int, known: dict[int, int]) -> int:
    """The bits of a value that may depend on tainted ones."""
    if value.op is Op.REGISTER:
        return taint.get(value.number, 0)
    if not value.args:
        return unmodelled if value.op is Op.UNKNOWN else 0
    if id(value) not in known:
        known[id(value)] = _combined(value, [_bits(part, taint, unmodelled, known) for part in value.args])
    return known[id(value)]


def _combined(value: Expr, parts: list[int]) -> int:
    if not any(parts):
        return 0
    constants = [part.number for part in value.args if part.op is Op.CONSTANT]
    union = parts[0] | parts[-1]
    if value.op in (Op.AND, Op.OR, Op.XOR):
        return union & constants[0] if value.op is Op.AND and constants else union
    if value.op in (Op.SHL, Op.SHR) and value.args[1].op is Op.CONSTANT:
        count = value.args[1].number % 32
        return parts[0] << count & MASK32 if value.op is Op.SHL else parts[0] >> count
    if value.op is Op.SAR and value.args[1].op is Op.CONSTANT and not parts[0] >> 31:
        return parts[0] >> value.args[1].number % 32
    if value.op in (Op.ADD, Op.SUB, Op.MUL) or (value.op is Op.SHL and not parts[1]):
        return -(union & -union) & MASK32  # carries go up only
    if value.op in (Op.FIRST_LANE, Op.READ_LANE) and not any(parts[1:]):
        return parts[0]
    return parts[1] | parts[2] if value.op is Op.SELECT and not parts[0] else MASK32
