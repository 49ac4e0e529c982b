"""Runs `check`, with no launch flags, on a seeded sample of shipped kernels that is even across families.

Times are processor time from the file to the report, with llvm-objdump's and without Python's start.
"""

import json
import os
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

import corpus
from doc_table import parser, publish, table

import waitsim


def cpu_seconds():
    spent = os.times()
    return time.process_time() + spent.children_user + spent.children_system


def name_of(shipped):
    return f"{shipped.path}:{shipped.kernel}"


def outcome_of(shipped):
    start = cpu_seconds()
    try:
        result = waitsim.check(shipped.path, kernel=shipped.kernel, jobs=1)
        str(result)
        first = next(iter((*result.hazards, *result.doubts)), None)
        outcome = {
            "verdict": str(result.verdict),
            "hazards": Counter(str(hazard.kind) for hazard in result.hazards),
            "doubts": len(result.doubts),
            "first": first and [first.line, first.other_line, first.message, str(first.witness)],
        }
    except waitsim.WaitsimError as error:
        outcome = {"verdict": "refused", "first": str(error)}
    except Exception as error:
        outcome = {"verdict": "crashed", "first": repr(error)}
    return {"family": shipped.family, "kernel": name_of(shipped), "seconds": cpu_seconds() - start, **outcome}


def row(family, outcomes):
    counts, seconds = Counter(o["verdict"] for o in outcomes), [o["seconds"] for o in outcomes]
    only_nops = sum(set(o.get("hazards", ())) == {"wait-state"} for o in outcomes)
    return (
        family,
        len(outcomes),
        counts["safe"],
        f"{counts['unsafe']} ({only_nops})" if only_nops else counts["unsafe"],
        counts["unknown"],
        counts["refused"] + counts["crashed"],
        f"{statistics.median(seconds):.2f} s",
        f"{max(seconds):.1f} s",
    )


def main():
    options = parser(__doc__)
    corpus.add_arguments(options, size=300)
    options.add_argument("--outcomes", type=Path, help="a file with a line for each kernel; a run resumes it")
    given = options.parse_args()
    sample = corpus.sample(given.sources, given.unpack, given.size, given.seed)
    kept = given.outcomes.read_text().splitlines() if given.outcomes and given.outcomes.exists() else []
    known = {outcome["kernel"]: outcome for outcome in map(json.loads, kept)}
    for shipped in (shipped for shipped in sample if name_of(shipped) not in known):
        known[name_of(shipped)] = outcome = outcome_of(shipped)
        if given.outcomes:
            with given.outcomes.open("a") as file:
                print(json.dumps(outcome), file=file)
    outcomes = [known[name_of(shipped)] for shipped in sample]
    by_family = defaultdict(list)
    for outcome in outcomes:
        by_family[outcome["family"]].append(outcome)
    rows = [*(row(*family) for family in sorted(by_family.items())), row("**All**", outcomes)]
    header = (
        "Family",
        "Kernels",
        "`safe`",
        "`unsafe`",
        "`unknown`",
        "Refused or crashed",
        "Median",
        "Slowest",
    )
    publish("production.md", "production", table(header, rows), given.write)
    return int(any(outcome["verdict"] in ("refused", "crashed") for outcome in outcomes))


if __name__ == "__main__":
    raise SystemExit(main())
