"""Turns a program into the text of a complete kernel: interlocks, wait counts, descriptor and metadata."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from waitsim.base.errors import WaitsimError
from waitsim.models.draft import KernelDraft
from waitsim.models.interlocks import missing_wait_states, needed_waits, register_waits
from waitsim.models.parameters import Choice
from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.ir.records import Wait
from waitsim.sim.ir.wait_states import nops
from waitsim.sim.launch.settled import GatherTable, Launch
from waitsim.sim.proof.prover import Prover
from waitsim.sim.target.machine import SIMDS, Machine

_SGPRS = 102
FILE_VGPRS = 256  # of each kind, v and a


class Waits(StrEnum):
    CONSERVATIVE = "conservative"
    COUNTED = "counted"


WAITS = Choice(Waits)


class DoesNotFit(WaitsimError):
    """The schedule is sound, but the CU has too little LDS or too few registers for it."""

    def __init__(
        self, cause: str, path: str | None = None, line: int | None = None, lds_bytes: int = 0
    ) -> None:
        super().__init__(cause, path, line)
        self.lds_bytes = lds_bytes


def shortage(machine: Machine, waves: int, lds_bytes: int, vgprs: int, agprs: int) -> str | None:
    """Why not even one workgroup fits on a CU, or None if it does."""
    if lds_bytes > machine.lds_bytes:
        return f"needs {lds_bytes:,} bytes of LDS; {machine.name} has {machine.lds_bytes:,}"
    available = machine.vgprs_per_simd // -(-waves // SIMDS)
    if total_vgprs(vgprs, agprs) > available:
        return f"needs {total_vgprs(vgprs, agprs)} registers a lane; {waves} waves can have {available} each"
    if max(vgprs, agprs) > FILE_VGPRS:
        kind = "VGPRs" if vgprs > agprs else "accumulator registers"
        return f"needs {max(vgprs, agprs)} {kind} a lane; a wave can name {FILE_VGPRS}"
    return None


def total_vgprs(vgprs: int, agprs: int) -> int:
    return -(-vgprs // 4) * 4 + agprs


@dataclass(frozen=True)
class KernelSource:
    name: str
    program: KernelDraft
    machine: Machine
    grid: tuple[int, int]
    lds_bytes: int
    args: Mapping[str, int]  # the integer arguments for the whole problem
    remarks: Sequence[str]  # lines for the comment at the top
    mistakes: tuple[str, ...]  # where the order uses a slot or registers that hold another tile
    gather_table: GatherTable | None = None

    def text(self, waits: Waits) -> str:
        self._check_fit()
        lines = [*self._header(), *self._interlocked(), *self._descriptor(), *self._metadata()]
        kernel = parse_kernel("\n".join(lines), self.name)
        if waits is Waits.CONSERVATIVE:
            return _with_waits(lines, needed_waits(kernel.instructions))
        launch = Launch(
            (self.program.threads, 1, 1), lds_bytes=self.lds_bytes, lds_capacity_bytes=self.machine.lds_bytes
        )
        # In program order: loosening a later wait first would leave its work to an earlier one.
        counted = Prover(kernel, launch).counted_waits(keep_global_sync=False)
        return _with_waits(lines, {kernel.instructions[index].line: wait for index, wait in counted.items()})

    def _check_fit(self) -> None:
        used = self.program.used
        reason = shortage(self.machine, self.program.threads // 64, self.lds_bytes, used["v"], used["a"])
        if reason is None and used["s"] > _SGPRS:
            reason = f"needs {used['s']} SGPRs; a wave has {_SGPRS}"
        if reason is not None:
            raise DoesNotFit(f"the schedule does not fit: it {reason}", lds_bytes=self.lds_bytes)

    def _interlocked(self) -> list[str]:
        draft = self.program.lines()
        kernel = parse_kernel("\n".join(draft), self.name, arch=self.program.arch)
        waits = register_waits(kernel.instructions)
        wait_states = missing_wait_states(replace(kernel, may_replay=True))
        lines = []
        for number, line in enumerate(draft, 1):
            if number in waits:
                lines.append(f"\ts_waitcnt {waits[number]}")
            lines += [f"\t{nop}" for nop in nops(wait_states.get(number, 0))]
            lines.append(line if line.endswith(":") else f"\t{line}")
        return lines

    @property
    def buffers(self) -> dict[str, int]:
        """The bytes of each array."""
        return {
            argument.name: argument.array_bytes for argument in self.program.arguments if argument.array_bytes
        }

    def _header(self) -> list[str]:
        args = "".join(f" --arg {name}={value}" for name, value in self.args.items())
        arrays = "".join(f" --buffer {name}={size}" for name, size in self.buffers.items())
        remarks = [*self.remarks, f"Launch: --grid {self.grid[0]}x{self.grid[1]}{args}"]
        remarks += [f"Arrays, in bytes, for capture:{arrays}"] if arrays else []
        remarks += [f"Wrong order: {mistake}." for mistake in self.mistakes]
        return [
            *(f"; {remark}" for remark in remarks),
            f'\t.amdgcn_target "amdgcn-amd-amdhsa--{self.program.arch}"',
            "\t.amdhsa_code_object_version 5",
            "\t.text",
            f"\t.globl {self.name}",
            "\t.p2align 8",
            f"\t.type {self.name},@function",
            f"{self.name}:",
        ]

    def _descriptor(self) -> list[str]:
        used = self.program.used
        fields = {
            "group_segment_fixed_size": self.lds_bytes,
            "kernarg_size": self.program.kernarg_bytes,
            "user_sgpr_count": 2,
            "user_sgpr_kernarg_segment_ptr": 1,
            "system_sgpr_workgroup_id_x": 1,
            "system_sgpr_workgroup_id_y": int(self.program.uses_y),
            "next_free_vgpr": total_vgprs(used["v"], used["a"]),
            "next_free_sgpr": used["s"],
            "accum_offset": total_vgprs(used["v"], 0),
            "float_denorm_mode_32": 3,
        }
        return [
            ".Lend:",
            f"\t.size {self.name}, .Lend-{self.name}",
            "\t; The instruction fetch runs ahead, past the end.",
            "\t.p2alignl 6, 0xbf800000",
            "\t.fill 256, 4, 0xbf800000",
            '\t.section .rodata,"a",@progbits',
            "\t.p2align 6",
            f"\t.amdhsa_kernel {self.name}",
            *(f"\t\t.amdhsa_{name} {value}" for name, value in fields.items()),
            "\t.end_amdhsa_kernel",
        ]

    def _metadata(self) -> list[str]:
        program, used = self.program, self.program.used
        integer = ".size: 4, .value_kind: by_value"
        pointer = ".size: 8, .value_kind: global_buffer, .address_space: global"
        arguments = [
            f"      - {{.name: {_yaml(argument.name)}, .offset: {argument.offset}, "
            f"{integer if argument.array_bytes is None else pointer}}}"
            for argument in program.arguments
        ]
        return [
            "\t.amdgpu_metadata",
            "---",
            "amdhsa.kernels:",
            f"  - .name: {_yaml(self.name)}",
            f"    .symbol: {self.name}.kd",
            *(["    .args:", *arguments] if arguments else []),
            f"    .kernarg_segment_size: {program.kernarg_bytes}",
            "    .kernarg_segment_align: 8",
            f"    .group_segment_fixed_size: {self.lds_bytes}",
            "    .private_segment_fixed_size: 0",
            f"    .max_flat_workgroup_size: {program.threads}",
            f"    .reqd_workgroup_size: [{program.threads}, 1, 1]",
            "    .wavefront_size: 64",
            f"    .sgpr_count: {used['s'] + 6}",  # with VCC, XNACK_MASK and FLAT_SCRATCH
            f"    .vgpr_count: {total_vgprs(used['v'], used['a'])}",
            f"    .agpr_count: {used['a']}",
            f"amdhsa.target: amdgcn-amd-amdhsa--{program.arch}",
            "amdhsa.version: [1, 2]",
            "...",
            "\t.end_amdgpu_metadata",
        ]


def _yaml(name: str) -> str:
    """A name that LLVM would read as a truth value or a number is tagged as a string."""
    ambiguous = ("y", "n", "yes", "no", "on", "off", "true", "false", "null", "inf", "infinity", "nan")
    return f"!str {name}" if name.lower() in ambiguous else name


def _with_waits(lines: Sequence[str], waits: Mapping[int, Wait]) -> str:
    """The text with the waits on these lines replaced, or dropped if they wait for nothing."""
    return "".join(
        f"\ts_waitcnt {waits[number]}\n" if number in waits else f"{line}\n"
        for number, line in enumerate(lines, 1)
        if waits.get(number) != Wait()
    )
