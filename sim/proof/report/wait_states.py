"""Words missing wait states as findings."""

from __future__ import annotations

from collections.abc import Container

from waitsim.sim.ir.records import Kernel, register_name
from waitsim.sim.ir.wait_states import Authority, Shortfall, nops, nops_to_add
from waitsim.sim.proof.records import Finding, Problem, Severity


def wait_state_findings(kernel: Kernel, reached: Container[int] | None = None) -> list[Finding]:
    """One for each place that needs nops. `reached` are the instructions that can run, if that is known."""
    places = sorted(nops_to_add(kernel, reached), key=lambda shortfall: shortfall.second)
    return [_finding(kernel, shortfall) for shortfall in places]


def describe(kernel: Kernel, shortfall: Shortfall) -> str:
    """A sentence about the second instruction."""
    first, second = kernel.instructions[shortfall.first], kernel.instructions[shortfall.second]
    register = "" if shortfall.register is None else f" ({register_name(shortfall.register)})"
    distance = (
        f"{shortfall.found} wait state{'s' * (shortfall.found != 1)}" if shortfall.found else "directly"
    )
    rule = f"{shortfall.needed} between {shortfall.what}{register}"
    demand = {
        Authority.ISA: f"{kernel.arch} needs {rule}",
        Authority.LLVM: f"LLVM puts {rule}, though the ISA does not ask for that",
        Authority.MATRIX_PIPE: f"{kernel.arch} needs {rule}, which only the time of the MFMAs between meets",
        Authority.XNACK: f"LLVM puts {rule}, unless the target is xnack-",
    }[shortfall.authority]
    return f"{second.opcode} comes {distance} after the {first.opcode} at line {first.line}: {demand}"


def _finding(kernel: Kernel, shortfall: Shortfall) -> Finding:
    code, first, second = kernel.instructions, shortfall.first, shortfall.second
    is_straight = first < second and all(code[k].target is None for k in range(first, second))
    path = "" if is_straight else ", round the loop" if first >= second else ", across a branch"
    return Finding(
        Severity.HAZARD if shortfall.authority is Authority.ISA else Severity.WARNING,
        Problem.WAIT_STATE,
        second,
        code[second].line,
        describe(kernel, shortfall),
        first,
        code[first].line,
        f"the wait states are counted from here{path}",
        register=None if shortfall.register is None else register_name(shortfall.register),
        fix=f"add {' and '.join(nops(shortfall.missing))} before this instruction",
        fix_index=second,
        fix_line=code[second].line,
        wait_states=shortfall.needed,
    )
