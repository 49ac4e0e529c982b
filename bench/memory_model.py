"""Holds `relax` against the oracle on HIP kernels with each atomic ordering, scope and fence."""

import itertools
import sys
from collections import Counter

from doc_table import ROOT, parser, publish, table

sys.path.insert(0, str(ROOT / "tests"))
from oracle.atomics import POINTERS, SYNCHRONISATIONS, TARGETS, trial

IN_A_FILE = 6  # kernels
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
    rows, faults, pointers = [], [], list(POINTERS)
    for number, target in enumerate(TARGETS):
        total = Counter()
        for seed, first in itertools.product(range(given.seeds), range(0, len(SYNCHRONISATIONS), IN_A_FILE)):
            # Over the three targets, each synchronisation meets each kind of pointer.
            chosen = enumerate(SYNCHRONISATIONS[first : first + IN_A_FILE], number + seed)
            cases = [(kind, pointers[k % len(pointers)]) for k, kind in chosen]
            counts, lost = trial(cases, target, seed)
            total.update(counts)
            faults += lost
            print(*lost, sep="\n", end="\n" * bool(lost), flush=True)
        rows.append(
            (target, f"{len(SYNCHRONISATIONS) * given.seeds:,}", *(f"{total[key]:,}" for key in COLUMNS))
        )
    publish("relax.md", "memory-model", table(("Target", "Kernels", *COLUMNS.values()), rows), given.write)
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
