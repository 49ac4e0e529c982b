"""Which kernel of an input is meant, and which target it is for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from waitsim.base.errors import WaitsimError, suggest
from waitsim.sim.asm.metadata import supported_arch
from waitsim.sim.asm.statements import ParsedFile, is_padding
from waitsim.sim.ir.opcodes import ARCHES, possible_arches

DEFAULT_ARCH = "gfx942"
_RDNA_OPCODE = re.compile(
    r"s_(delay_alu|clause|waitcnt_\w+|wait_\w+|barrier_\w+|\w+_saveexec_b32|load_b\d+|sendmsg_rtn_\w+)"
    r"|(global|buffer|flat|ds)_(load|store)_\w*b\d+|buffer_gl[01]_inv|v_(dual|wmma)_\w+|v_\w+_(nc|co_ci)_\w+"
)


def kernels_in(parsed: ParsedFile) -> dict[str, range]:
    """The positions of each kernel, by name, in the file's order."""
    if not parsed.statements:
        raise WaitsimError("it has no instructions", parsed.path)
    spans = {span.start: span for span in parsed.spans()}
    named = {name: spans[start] for name, start in parsed.functions.items() if start in spans}
    if declared := parsed.descriptors.keys() | parsed.metadata.keys():
        if kernels := {name: span for name, span in named.items() if name in declared}:
            return kernels
        cause = f"the kernel {min(declared)!r} is declared, but no label of that name has code after it"
        raise WaitsimError(cause, parsed.path)
    if 0 not in parsed.functions.values():
        named = {name_of(parsed, spans[0]): spans[0], **named}
    return {name: span for name, span in named.items() if _may_be_kernel(parsed, span)} or named


def _may_be_kernel(parsed: ParsedFile, span: range) -> bool:
    """It ends the program, or it lies where a kernel would and does not return."""
    texts = [parsed.statements[position].text.lower() for position in span]
    if any(text.startswith("s_endpgm") for text in texts):
        return True
    returns = any(text.startswith("s_setpc") for text in texts)
    return parsed.is_aligned_as_kernel(span.start) and span.start in parsed.functions.values() and not returns


def name_of(parsed: ParsedFile, span: range) -> str:
    labels = (
        name for name, place in (*parsed.functions.items(), *parsed.labels.items()) if place == span.start
    )
    return next((name for name in labels if not name.startswith(".")), Path(parsed.path).stem)


def lengths(parsed: ParsedFile, kernels: Mapping[str, range]) -> dict[str, int]:
    texts = [statement.text for statement in parsed.statements]
    return {name: sum(not is_padding(texts[k]) for k in span) for name, span in kernels.items()}


def choose(sizes: Mapping[str, int], wanted: str | None, path: str, notes: list[str]) -> str:
    """The kernel that `wanted` names, whole or in part; without it, the longest."""
    if wanted is None:
        name = max(sizes, key=sizes.__getitem__)
        if len(sizes) > 1:
            others = abbreviated([other for other in sizes if other != name], 4)
            notes.append(f"kernel {name}, the longest of {len(sizes)} (--kernel picks another: {others})")
        return name
    wanted = wanted.removesuffix(".kd")
    mangled = f"{len(wanted)}{wanted}"  # how a C++ name appears in its symbol
    names = (
        [name for name in sizes if name == wanted]
        or [name for name in sizes if name.lower() == wanted.lower()]
        or [name for name in sizes if name.startswith("_Z") and mangled in name]
        or [name for name in sizes if re.search(rf"(?:^|[ :]){re.escape(wanted)}[<(]", name)]  # demangled
        or [name for name in sizes if wanted.lower() in name.lower()]
    )
    if len(names) > 1:
        raise WaitsimError(f"'{wanted}' is part of several kernels' names: {abbreviated(names)}", path)
    if not names:
        hint = suggest(wanted, sizes)
        hint = f"; {hint}" if hint.endswith("?") else ""
        raise WaitsimError(f"no kernel is called '{wanted}'; it has {abbreviated(list(sizes))}{hint}", path)
    return names[0]


def abbreviated(names: Sequence[str], most: int = 20) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def arch_of(parsed: ParsedFile, span: range, given: str | None, notes: list[str]) -> str:
    """The target that the input states, else the one given, else the one that its opcodes suggest."""
    if parsed.arch:
        return parsed.arch
    texts = [parsed.statements[position].text for position in span]
    _refuse_rdna(parsed, span, texts, tolerated=2 if given else 0)
    if given:
        return supported_arch(given, parsed.path)
    possible = possible_arches(texts)
    arch = DEFAULT_ARCH if DEFAULT_ARCH in possible else possible[-1]
    reason = "from its opcodes" if len(possible) == 1 else "as the input names none (--gpu sets it)"
    notes.append(f"target {arch}, {reason}")
    return arch


def _refuse_rdna(parsed: ParsedFile, span: range, texts: Iterable[str], tolerated: int) -> None:
    """Up to `tolerated` RDNA opcodes are taken as typing errors, and reported as unknown opcodes."""
    mnemonics = [text.partition(" ")[0].lower() for text in texts]
    foreign = [mnemonic for mnemonic in dict.fromkeys(mnemonics) if _RDNA_OPCODE.fullmatch(mnemonic)]
    if len(foreign) > tolerated:
        cause = f"this is RDNA code ({abbreviated(foreign, 3)}); waitsim models CDNA: {', '.join(ARCHES)}"
        raise parsed.error(cause, span[mnemonics.index(foreign[0])])
