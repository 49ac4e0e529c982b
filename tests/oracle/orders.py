"""Finds the orders between memory accesses that an edit loses. It shares no code with the product.

It follows each path through compiled assembly, and keeps every operation in flight for as long as the
counters allow. What an access is for comes from the source line that `.loc` names, not from its cache bits.
Any two global pointers are taken to be one buffer, which is a legal launch of every generated kernel.
"""

import re
from collections import Counter
from typing import NamedTuple

MOST_VISITS = 2  # to one instruction on one path
MOST_PATHS = 64
QUEUES = {"global": "vm", "buffer": "vm", "flat": "vm", "ds": "ds", "s": "scalar"}


class Access(NamedTuple):
    line: int
    queue: str
    writes: bool
    acquires: bool
    releases: bool


class Order(NamedTuple):
    """`issued` and `done` are across a barrier, for other waves; `own` is within one wave."""

    kind: str
    first_step: int
    second_step: int


def instructions(text, name):
    """Each with its line, opcode, operands and source line; and the labels' positions."""
    code, labels, source, lines = [], {}, 0, text.split("\n")
    for number in range(next(k for k, line in enumerate(lines) if line.startswith(f"{name}:")), len(lines)):
        words = lines[number].split(";")[0].split(None, 1)
        if words and words[0].startswith(".Lfunc_end"):
            return code, labels
        if words and words[0] == ".loc":
            source = int(words[1].split()[1])
        elif words and words[0].endswith(":"):
            labels[words[0][:-1]] = len(code)
        elif words and not words[0].startswith("."):
            code.append((number + 1, words[0], words[-1].strip(), source))
    raise AssertionError(f"{name} has no end")


def paths(code, labels):
    found, pending = [], [(0, [])]
    while pending and len(found) < MOST_PATHS:
        position, path = pending.pop()
        while path.count(position) < MOST_VISITS:
            _, opcode, operands, _ = code[position]
            path.append(position)
            if opcode == "s_endpgm":
                found.append(path)
                break
            if opcode.startswith("s_cbranch"):
                pending.append((labels[operands], [*path]))
            position = labels[operands] if opcode == "s_branch" else position + 1
    return found


def accesses(code, path, kernarg, purposes):
    """By step. `purposes` has, by source line, whether an access there acquires and whether it releases."""
    found = {}
    for step, (line, opcode, operands, source) in enumerate(code[position] for position in path):
        is_argument = (
            opcode.startswith("s_load")
            and kernarg
            and operands.split(", ")[1] == f"s[{kernarg[0]}:{kernarg[1]}]"
        )
        if re.match("buffer_(inv|wb)", opcode):
            found[step] = Access(line, "vm", False, True, True)
        elif re.match("(global|flat|buffer)_|ds_(?!.?permute|swizzle)|s_load", opcode) and not is_argument:
            writes, reads = (
                bool(re.search("store|write|atomic|ds_(add|wr)", opcode)),
                not re.search("store|write", opcode),
            )
            acquires, releases = purposes.get(source, (False, False))
            is_scalar = opcode.startswith("s_")
            found[step] = Access(
                line,
                QUEUES[opcode.split("_")[0]],
                writes,
                acquires and reads and not is_scalar,
                releases and writes,
            )
        span = re.match(r"s\[?(\d+)(?::(\d+))?", operands)
        if span and kernarg and not opcode.startswith(("s_cmp", "s_bitcmp")):
            kernarg = (
                None if int(span[1]) <= kernarg[1] and int(span[2] or span[1]) >= kernarg[0] else kernarg
            )
    return found


def orders(code, path, by_step):
    """Every order between two accesses that the waits and barriers on this path guarantee."""
    flying = {"vm": [], "ds": [], "scalar": []}
    issued, done, issued_at_barrier, done_at_barrier, found = set(), set(), set(), set(), set()
    for step, (_, opcode, operands, _) in enumerate(code[position] for position in path):
        if opcode == "s_waitcnt":
            counts = {name: int(count) for name, count in re.findall(r"(\w+)\((\d+)\)", operands)}
            lgkm = counts.get("lgkmcnt", 99)
            for queue, left in (("vm", counts.get("vmcnt", 99)), ("ds", lgkm), ("scalar", 99 if lgkm else 0)):
                while len(flying[queue]) > left:
                    done.add(flying[queue].pop(0))
        elif opcode == "s_barrier":
            issued_at_barrier, done_at_barrier = set(issued), set(done)
        elif step in by_step:
            for kind, earlier in (("own", done), ("issued", issued_at_barrier), ("done", done_at_barrier)):
                found |= {Order(kind, first, step) for first in earlier}
            flying[by_step[step].queue].append(step)
            issued.add(step)
        elif re.match("ds_|s_load", opcode):  # it counts, but touches nothing that waves share
            flying[QUEUES[opcode.split("_")[0]]].append(-1 - step)
    return {order for order in found if order.first_step >= 0}


def matters(order, first, second):
    if first.queue == second.queue == "ds":  # the race oracle has LDS bytes; one wave's keep their order
        return order.kind != "own" and first.acquires and second.releases
    if first.acquires or second.releases or (first.releases and second.acquires):
        return True
    if "ds" in (first.queue, second.queue) or not (first.writes or second.writes):
        return False
    return order.kind != "own" or first.queue != second.queue  # so do one wave's vector operations


def compare(before, after, name, purposes):
    """How many orders were needed and how many were given up, and the needed ones that `after` has lost."""
    (old, labels), (new, _) = instructions(before, name), instructions(after, name)
    descriptor = before[before.index(f".amdhsa_kernel {name}\n") :].split(".end_amdhsa_kernel")[0]
    widths = {"private_segment_buffer": 4, "dispatch_ptr": 2, "queue_ptr": 2}
    first = sum(width for field, width in widths.items() if f"user_sgpr_{field} 1" in descriptor)
    needed, given_up, lost = set(), set(), set()
    for path in paths(old, labels):
        by_step = accesses(old, path, (first, first + 1), purposes)
        kept = orders(new, path, by_step)
        for order in orders(old, path, by_step):
            one, other = by_step[order.first_step], by_step[order.second_step]
            pair = (order.kind, one.line, other.line)
            if matters(order, one, other):
                needed.add(pair)
            if order not in kept:
                (lost if matters(order, one, other) else given_up).add(pair)
    return Counter(needed=len(needed), given_up=len(given_up)), sorted(lost)
