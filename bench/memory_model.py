"""Holds `relax` against the oracle on HIP kernels with each atomic ordering, scope and fence."""

import itertools
import sys
from collections import Counter

from doc_table import ROOT, parser, publish, table

sys.path.insert(0, str(ROOT / "tests"))
from oracle.atomics import POINTERS, SYNCHRONISATIONS, TARGETS, trial

KERNELS_IN_A_FILE = 9
COLUMNS = {
    "rewrites": "Rewrites",
    "waits": "Waits changed",
    "barriers": "Barriers removed",
    "given_up": "Harmless orders given up",
    "needed": "Needed orders",
    "lost": "Lost",
}


def main():
    options = parser(__doc__)
    options.add_argument("--seeds", type=int, default=1, help="how many surroundings for each kernel")
    given = options.parse_args()
    cases, rows, faults = list(itertools.product(SYNCHRONISATIONS, POINTERS)), [], []
    for number, target in enumerate(TARGETS):
        total = Counter()
        for seed, first in itertools.product(range(given.seeds), range(0, len(cases), KERNELS_IN_A_FILE)):
            counts, lost = trial(
                cases[first : first + KERNELS_IN_A_FILE], target, len(TARGETS) * seed + number
            )
            total.update(counts)
            faults += lost
            print(*lost, sep="\n", end="\n" * bool(lost), flush=True)
        rows.append((target, f"{len(cases) * given.seeds:,}", *(f"{total[key]:,}" for key in COLUMNS)))
    publish("relax.md", "memory-model", table(("Target", "Kernels", *COLUMNS.values()), rows), given.write)
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
