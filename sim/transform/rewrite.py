"""Changes single instructions of a kernel's text, and nothing else in it."""

from __future__ import annotations

import codecs
import dataclasses
import re
from collections.abc import Iterable, Mapping

from waitsim.base.errors import WaitsimError
from waitsim.base.files import encoding_of
from waitsim.sim.ir.records import Kernel, Wait
from waitsim.sim.proof.ordering.queues import queues_of
from waitsim.sim.target.counters import Queue

# What is removed may also have been the wait state between two instructions, such as a write of M0 and
# its load. A nop keeps that, and every branch offset and alignment too.
NOP = "s_nop 0"
_NOT_CODE = re.compile(r'"(?:[^"\\\r\n]|\\.){0,4000}"|/\*[\s\S]*?\*/|(?:;|//|#|```)[^\r\n]*')
_LINE_END = re.compile(r"\r+\n|\r|\n")
_EDITABLE = re.compile(r"(?i)(?<![\w.$])s_(?:waitcnt|barrier)(?![\w.$:])(?:[^\r\n]*[\w)\]])?")
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def wait_text(wait: Wait) -> str:
    return NOP if wait == Wait() else f"s_waitcnt {wait}"


def rewrite(
    kernel: Kernel, waits: Mapping[int, Wait], removed: Iterable[int] = (), text: str | None = None
) -> str:
    """The kernel's assembly with other waits and without some barriers, all given by instruction index.

    `text` is the file as it was saved, if that differs from `kernel.text` in its line ends or spaces.
    """
    text = kernel.text if text is None else text
    if text is None:
        raise WaitsimError("a capture has no assembly to edit", kernel.path)
    edits = {
        index: wait_text(wait) for index, wait in waits.items() if wait != kernel.instructions[index].wait
    }
    edits |= dict.fromkeys(removed, NOP)
    code = _NOT_CODE.sub(lambda match: re.sub(r"[^\r\n]", " ", match[0]), text)
    starts = [0, *(match.end() for match in _LINE_END.finditer(text)), len(text)]
    pieces, done = [], 0
    for instruction, new in sorted(
        ((kernel.instructions[i], new) for i, new in edits.items()), key=lambda e: e[0].line
    ):
        found = _EDITABLE.search(code, starts[instruction.line - 1], starts[instruction.line])
        if instruction.expanded or found is None:
            cause = (
                f"this {instruction.opcode} comes from a macro or a data word, so it cannot be changed alone"
            )
            raise WaitsimError(cause, kernel.path, instruction.line)
        pieces += [text[done : found.start()], new]
        done = found.end()
    return "".join(pieces) + text[done:]


def rewrite_bytes(kernel: Kernel, waits: Mapping[int, Wait], removed: Iterable[int], data: bytes) -> bytes:
    """As `rewrite`, in the file's own encoding. A byte order mark is decoded as a character, and so kept."""
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), encoding_of(data))
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    try:
        return rewrite(kernel, waits, removed, data.decode(encoding, errors)).encode(encoding, errors)
    except UnicodeError:
        raise WaitsimError(
            f"it is not valid {encoding}, so it cannot be rewritten as it is", kernel.path
        ) from None


def with_wait_moved(kernel: Kernel, index: int, before: int) -> Kernel:
    """The kernel with a wait moved down its block, and its counts raised by the operations that it passes."""
    instructions = list(kernel.instructions)
    wait, passed = instructions[index].wait, instructions[index + 1 : before]
    assert wait is not None
    for queue in (Queue.VMEM, Queue.DS):
        counter = queue.counter
        younger = sum(each.access is not None and queues_of(each) == (queue,) for each in passed)
        wait = wait.with_counts({counter: min(wait[counter] + younger, counter.capacity)})
    instructions[index:before] = [*passed, instructions[index]]
    return dataclasses.replace(kernel, instructions=tuple(instructions)).with_waits({before - 1: wait})
