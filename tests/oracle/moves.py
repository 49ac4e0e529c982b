"""Makes random moves in random kernels, and holds each that waitsim allows against the interpreter."""

import itertools
import random
from collections import Counter

import waitsim
from oracle.generator import Sample, generate
from oracle.interpreter import Inputs, parse, run
from oracle.races import first_race
from oracle.values import values
from oracle.writer import spaced, wrapped
from waitsim.sim.asm.writer import write_text
from waitsim.sim.ir.edit import Edit
from waitsim.sim.proof.prover import Prover
from waitsim.sim.transform.move_rules import why_immovable
from waitsim.sim.transform.moves import apply_moves, is_safe
from waitsim.validation.inputs import open_subject


def dense(seed, ifs=False):
    """A loop of little but memory operations, whose waits are as loose as two runs allow."""
    rng = random.Random(seed)

    offsets = itertools.count(20, 4)

    def data():
        return f"v{rng.randint(10, 21)}"

    def statement():
        slot, mine = 512 * rng.randrange(3), rng.choice(("v1", "v1", "v2"))
        load = f"global_load_dword {data()}, v3, s[4:5] offset:{4096 * rng.randrange(2) - 4096}"
        return rng.choice((
            [load], [load], [load], [f"ds_read_b32 {data()}, {mine} offset:{slot}"],
            [f"ds_read_b32 {data()}, v1 offset:{slot}"],
            [f"ds_write_b32 v1, {data()} offset:{slot}", "s_barrier"],
            [f"v_add_f32 {data()}, {data()}, {data()}"], [f"v_add_f32 v30, v30, {data()}"],
            [f"v_add_f32 v31, s{rng.choice((40, 41))}, v31"],
            [f"s_load_dword s{rng.choice((40, 41))}, s[0:1], {next(offsets)}"],
            rng.choice((
                ["s_barrier"], [f"global_store_dword v3, {data()}, s[6:7]"], ["v_add_u32 v3, 512, v3"],
                ["s_xor_b64 exec, exec, 6", f"v_mov_b32 {data()}, v30", "s_xor_b64 exec, exec, 6"],
                [f"s_add_u32 m0, s12, {slot}", "global_load_lds_dword v3, s[4:5]"],
            )),
        ))  # fmt: skip

    def branched():
        body, label = [*statement(), *statement()], f".Lif{next(offsets)}"
        if "s_barrier" in body:
            return body
        if rng.random() < 0.5:
            return ["s_and_b32 s9, s8, 1", f"s_cbranch_scc{rng.randrange(2)} {label}", *body, f"{label}:"]
        mask = ["v_cmp_gt_u32 vcc, 40, v0", "s_and_saveexec_b64 s[20:21], vcc", f"s_cbranch_execz {label}"]
        return [*mask, *body, f"{label}:", "s_or_b64 exec, exec, s[20:21]"]

    def statements(count):
        return [
            line for _ in range(count) for line in (branched if ifs and rng.random() < 0.3 else statement)()
        ]

    start = ["s_load_dwordx4 s[4:7], s[0:1], 0", "s_load_dword s8, s[0:1], 16", "v_lshlrev_b32 v1, 2, v0"]
    start += ["v_xor_b32 v2, 256, v1", "v_mov_b32 v3, v1", "v_readfirstlane_b32 s12, v1"]
    loop = [".Lloop:", *statements(rng.randint(6, 16)), "s_sub_u32 s8, s8, 1", "s_cmp_lg_u32 s8, 0"]
    body = [*start, *statements(4), *loop, "s_cbranch_scc1 .Lloop", *statements(4), "s_endpgm"]
    drain = "s_waitcnt vmcnt(0) lgkmcnt(0)"
    guarded = [new for line in body for new in ([line] if line[0] == "." else [drain, line])]
    lines = wrapped(spaced("\n".join(guarded))).split("\n")
    tried = [Inputs((trips, 77, 0), 0, seed) for trips in (4, 1)]
    runs, waits = [run("\n".join(lines), 128, inputs) for inputs in tried], {}
    for number in (number for number, line in enumerate(lines, 1) if line == drain):
        for counter, counts in enumerate(((63, 3, 2, 1), (15, 2, 1))):
            for count in counts:
                old = waits.get(number, (0, 0))
                new = waits | {number: (count, old[1]) if counter == 0 else (old[0], count)}
                if not any(first_race(traces, new) for traces in runs):
                    waits = new
                    break
    for number, (vmcnt, lgkmcnt) in waits.items():
        lines[number - 1] = (
            "" if (vmcnt, lgkmcnt) == (63, 15) else f"s_waitcnt vmcnt({vmcnt}) lgkmcnt({lgkmcnt})"
        )
    return Sample("".join(f"{line}\n" for line in lines if line), 128, tried, {})


def fault(sample, text):
    """How the kernel `text` goes wrong, where the sample's does not."""
    for inputs in sample.inputs[:2]:
        if race := first_race(run(text, sample.work_items, inputs)):
            return f"{race} with {inputs}"
        if values(text, sample.work_items, inputs) != values(sample.text, sample.work_items, inputs):
            return f"other values with {inputs}"
    return None


def trial(seed):
    """The faults, and a tally of the moves. Refused ones are made by hand, to show that faults are seen."""
    rng, sample = random.Random(seed), dense(seed) if seed % 8 else generate(seed)
    options = {"workgroup": sample.work_items, "args": sample.args, "assume_no_global_sync": seed % 3 > 0}
    subject = open_subject(waitsim.Assembly(sample.text), **options)
    prover, code = Prover(subject.kernel, subject.launch), parse(sample.text)[0]
    movable = [
        instruction.line for instruction in subject.kernel.instructions if not why_immovable(instruction)
    ]
    faults, tally, allowed = [], Counter(), []
    tries = 12 if seed % 8 else 3  # the generator's kernels take longer to prove
    for _ in range(tries if is_safe(prover) else 0):
        line = rng.choice(movable)
        after = min(max(line + rng.choice((-9, -6, -4, -3, -2, -2, 1, 1, 2, 3, 5)), 2), code[-1].number - 1)
        if rng.random() < 0.7:  # just past the next load or wait, which is where counts change
            line, other = rng.choice(list(itertools.pairwise(movable)))[:: rng.choice((1, -1))]
            after = other - (other < line)
        try:
            steps, _ = apply_moves(prover, [*allowed[-1:], (line, after)])
        except waitsim.WaitsimError:
            tally["refused"] += 1
            if not tally["refused and broken"]:
                lines = sample.text.splitlines(keepends=True)
                lines.insert(after - (after >= line), lines.pop(line - 1))
                tally["refused and broken"] += line > 4 and bool(_fault_or_crash(sample, "".join(lines)))
            continue
        allowed = [*allowed[-1:], (line, after)]
        edit = Edit(subject.kernel)
        for step in steps:
            step.apply_to(edit)
        tally.update({"allowed": 1, "with new counts": bool(steps[-1].waits)})
        if found := fault(sample, write_text(edit, sample.text.encode()).data.decode()):
            faults.append(f"seed {seed}, moves {allowed}: {found}")
    return faults, tally


def hoists_over_ifs(seed):
    """As `trial`, with each load hoisted to above the last `if` before it, and then the next load too."""
    sample = dense(seed, ifs=True)
    del sample.inputs[1:]  # with the trips stated, the proof is quick
    options = {"workgroup": 128, "args": {16: 4}, "assume_no_global_sync": True}
    subject = open_subject(waitsim.Assembly(sample.text), **options)
    prover, faults, tally = Prover(subject.kernel, subject.launch), [], Counter()
    above, allowed = None, []
    for instruction in subject.kernel.instructions if is_safe(prover) else ():
        if instruction.opcode in ("s_and_b32", "v_cmp_gt_u32"):
            above = instruction.line - 1
        elif above and instruction.access and not why_immovable(instruction):
            moves = [*allowed[-1:], (instruction.line, above)]
            try:
                steps, _ = apply_moves(prover, moves)
            except waitsim.WaitsimError:
                tally["refused"] += 1
                continue
            allowed, edit = moves, Edit(subject.kernel)
            for step in steps:
                step.apply_to(edit)
            tally.update({"allowed": 1, "with new counts": bool(steps[-1].waits)})
            if found := fault(sample, write_text(edit, sample.text.encode()).data.decode()):
                faults.append(f"seed {seed}, moves {moves}: {found}")
    return faults, tally


def _fault_or_crash(sample, text):
    try:
        return fault(sample, text)
    except (AssertionError, KeyError):  # it does not end, or reads a register that nothing has written
        return "crash"
