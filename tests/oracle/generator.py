"""Seeded random kernels in the oracle's subset, on the edge between safe and racy.

A kernel is first written with a drain and a barrier around everything. These are then thinned out for as
long as one short run stays free of races, so that what races remain show only for other inputs. Some
kernels are then thinned one step further.
"""

import random
from typing import NamedTuple

from oracle.interpreter import Inputs, parse, run
from oracle.races import first_race
from oracle.writer import CONSTANTS, Writer

TRIPS = (0, 1, 2, 3, 4, 6, 7, 13)
LONG_TRIPS = 41


class Sample(NamedTuple):
    text: str
    work_items: int
    inputs: list  # those to try
    args: dict  # what the proof is told, by offset


def generate(seed, tries=8):
    rng = random.Random(seed)
    writer = Writer(rng)
    text = writer.kernel()
    told = {k: _argument(rng, k) for k in range(3) if rng.random() < 0.15}
    if rng.random() < 0.1:
        told[0] = rng.choice((12, 20, LONG_TRIPS))

    def inputs(trips):
        arguments = (trips, _argument(rng, 1), _argument(rng, 2))
        known = tuple(told.get(k, each) for k, each in enumerate(arguments))
        return Inputs(known, rng.choice(CONSTANTS), rng.randrange(1000))

    tried = [inputs(trips) for trips in (4, 2, LONG_TRIPS, *(rng.choice(TRIPS) for _ in range(tries - 3)))]
    runs = [run(text, writer.work_items, each) for each in tried[: rng.choice((1, 2, 2))]]
    text = _thinned(text, runs, rng)
    return Sample(text, writer.work_items, tried, {16 + 4 * k: value for k, value in told.items()})


def _argument(rng, position):
    if position == 0:
        return rng.choice(TRIPS)
    return rng.choice((*CONSTANTS, *CONSTANTS, 4, 5, 63, 65, 200, 1000, 2**32 - 1, 2**32 - 7))


def _thinned(text, runs, rng):
    lines = text.splitlines()
    ran = {event.line for traces in runs for trace in traces for event in trace}
    events = [each.event for each in parse(text)[0] if each.number in ran]
    optional = [each for each in events if "; optional" in lines[each.line - 1]]
    rng.shuffle(optional)
    waits, dropped, harmful = {}, set(), []

    def attempt(more_waits, more_dropped):
        if any(first_race(traces, waits | more_waits, dropped | more_dropped) for traces in runs):
            harmful.append((more_waits, more_dropped))
            return False
        waits.update(more_waits)
        dropped.update(more_dropped)
        return True

    for event in optional:
        if rng.random() < 0.9 and not attempt({}, {event.line}) and event.kind == "wait":
            for counts in ((0, 15), (63, 0), (rng.randint(1, 3), 0), (rng.randint(1, 2), 15), (63, 1)):
                attempt({event.line: counts}, set())
    if harmful and rng.random() < 0.25:
        more_waits, more_dropped = rng.choice(harmful)
        waits, dropped = waits | more_waits, dropped | more_dropped
    for line, (vmcnt, lgkmcnt) in waits.items():
        lines[line - 1] = f"s_waitcnt vmcnt({vmcnt}) lgkmcnt({lgkmcnt})"
    return "".join(f"{each.split(' ;')[0]}\n" for line, each in enumerate(lines, 1) if line not in dropped)
