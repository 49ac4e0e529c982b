"""The rows of the page's listing: instructions and labels, of one kernel or of two side by side."""

from __future__ import annotations

import difflib
import itertools
import re
from collections.abc import Iterator, Sequence

from waitsim.sim.ir.records import Instruction, Kernel, Unit

Cell = int | str | None  # an instruction's index, a label, or a gap
Pair = tuple[int | None, int | None]

_LABEL = re.compile(r'\s*(?:[0-9a-f]{8,16} <(.+)>|([\w.$]+|"[^"]+")):')
_DEBUG_LABEL = re.compile(r"\.L(?:tmp|func_|debug|line|info|str|cu_|sec_)")
_MOST_EXACT = 3000  # instructions; beyond it, very common ones do not start a match, which bounds the time


def labels_of(kernel: Kernel) -> dict[int, str]:
    """By the index of the instruction after them. A branch's target that has none is named for the branch."""
    code, lines = kernel.instructions, (kernel.text or "").split("\n")
    labels: dict[int, str] = {}
    for instruction in code:
        if instruction.target is not None:
            name = instruction.text.rpartition(" ")[2]
            is_name = re.fullmatch(r"[A-Za-z_.$][\w.$]*", name)
            labels.setdefault(
                instruction.target, f"{name}:" if is_name else f"(from line {instruction.line})"
            )
    for index, (before, instruction) in enumerate(itertools.pairwise(code), 1):
        between = lines[before.line : instruction.line] if before.line < instruction.line else ()
        names = [found[1] or found[2] for line in between if (found := _LABEL.match(line))]
        if names := [name for name in names if not _DEBUG_LABEL.match(name)]:
            labels[index] = " ".join(f"{name}:" for name in names[-3:])
    return labels


def aligned(a: Kernel, b: Kernel) -> list[Pair]:
    """Equal instructions face each other, and between those, ones with the same opcode."""
    pairs: list[Pair] = []
    texts = [list(map(_comparable, kernel.instructions)) for kernel in (a, b)]
    opcodes = [[instruction.opcode for instruction in kernel.instructions] for kernel in (a, b)]
    for left, right in _blocks(texts, range(len(texts[0])), range(len(texts[1]))):
        for inner_left, inner_right in _blocks(opcodes, left, right):
            pairs += itertools.zip_longest(inner_left, inner_right)
    return pairs


def is_changed(a: Kernel, b: Kernel, pair: Pair) -> bool:
    left, right = pair
    return (
        left is None
        or right is None
        or _comparable(a.instructions[left]) != _comparable(b.instructions[right])
    )


def rows_of_listing(kernels: Sequence[Kernel], pairs: Sequence[Sequence[int | None]]) -> list[list[Cell]]:
    """`pairs`, with a row before each that has a label."""
    labels = list(map(labels_of, kernels))
    rows: list[list[Cell]] = []
    for pair in pairs:
        names: list[Cell] = [
            None if index is None else own.get(index) for own, index in zip(labels, pair, strict=True)
        ]
        rows += [names] * any(names) + [[*pair]]
    return rows


def _comparable(instruction: Instruction) -> str:
    """A branch's label or offset changes when other code does."""
    return instruction.opcode if instruction.unit is Unit.BRANCH else instruction.text


def _blocks(keys: Sequence[Sequence[str]], left: range, right: range) -> Iterator[tuple[range, range]]:
    a, b = keys[0][left.start : left.stop], keys[1][right.start : right.stop]
    if a == b:
        yield left, right
        return
    head = next((k for k, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    rest = zip(reversed(a[head:]), reversed(b[head:]), strict=False)
    tail = next((k for k, (x, y) in enumerate(rest) if x != y), min(len(a), len(b)) - head)
    yield left[:head], right[:head]
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    for _, i, i_stop, j, j_stop in difflib.SequenceMatcher(None, a, b, len(b) > _MOST_EXACT).get_opcodes():
        yield left[head + i : head + i_stop], right[head + j : head + j_stop]
    yield left[len(left) - tail :], right[len(right) - tail :]
