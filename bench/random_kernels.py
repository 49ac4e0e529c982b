"""Holds the proof against the oracle of tests/oracle on seeded random kernels, and counts the outcomes."""

import sys
from collections import Counter

from doc_table import ROOT, parser, publish, table

sys.path.insert(0, str(ROOT / "tests"))
from oracle.campaign import merged_trial, needle_trial, trial


def main():
    options = parser(__doc__)
    options.add_argument(
        "--pipelines", type=int, default=200, help="how many kernels with rings and barriers"
    )
    options.add_argument("--needles", type=int, default=1000, help="how many that race for one value")
    options.add_argument("--merged", type=int, default=200, help="how many of both with their paths merged")
    options.add_argument("--first-seed", type=int, default=0)
    given = options.parse_args()
    rows, claims, faults = [], Counter(), []
    for name, attempt, count in (
        ("Pipelines", trial, given.pipelines),
        ("Needles", needle_trial, given.needles),
        ("Both, with paths merged and no witness sought", merged_trial, given.merged),
    ):
        outcomes = Counter()
        for each in map(attempt, range(given.first_seed, given.first_seed + count)):
            outcomes[each.races, each.verdict] += 1
            claims += each.claims
            faults += each.faults
            print(*each.faults, sep="\n", end="\n" * bool(each.faults), flush=True)
        for races in sorted({races for races, _ in outcomes}):
            counts = (f"{outcomes[races, verdict]:,}" for verdict in ("safe", "unsafe", "unknown"))
            rows.append((name, "a race" if races else "no race", *counts))
    summary = (
        f"In the `safe` kernels the oracle also tried {claims['loosest count']:,} loosest counts, "
        f"{claims['needless barrier']:,} barriers called needless and {claims['relaxed file']:,} outputs of "
        f"`relax`. Claims refuted: {len(faults)}."
    )
    header = ("Kernels", "The oracle finds", "`safe`", "`unsafe`", "`unknown`")
    publish("ordering.md", "oracle", f"{table(header, rows)}\n\n{summary}", given.write)
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
