"""What `relax --moves` gains on the compiled kernels, and random moves held against the interpreter."""

import json
import sys
from collections import Counter

from doc_table import DATA, ROOT, parser, publish, table

import waitsim

sys.path.insert(0, str(ROOT / "tests"))
from oracle.moves import hoists_over_ifs, trial
from support import kernel_options

GEMM_ARGS = dict.fromkeys(range(24, 48, 4), 4096)


def kernels():
    for name in json.loads((DATA / "kernels/index.json").read_text()):
        if name.endswith(".s"):
            yield DATA / "kernels" / name, kernel_options(name)
    yield DATA / "cases/advice/fa942.amdgcn", {}
    for name in ("pingpong.amdgcn", "spill.amdgcn"):
        yield DATA / "cases/advice" / name, {"args": GEMM_ARGS}


def gains():
    rows, unmoved = [], 0
    for path, options in kernels():
        results = [waitsim.relax(path, moves=True, workgroups_per_cu=count, **options) for count in (None, 1)]
        cells = [f"{r.move_gain_percent:.1f}% ({len(r.moved)})" if r.moved else "none" for r in results]
        print(path.name, *cells, file=sys.stderr)
        if any(result.moved for result in results):
            rows.append([f"`{path.stem}`", *cells])
        else:
            unmoved += 1
    header = ["Kernel", "Full CU: gain (moves)", "One workgroup on the CU"]
    return table(header, [*rows, [f"The other {unmoved}", "none", "none"]])


def campaign(seeds):
    results = [(hoists_over_ifs if seed % 4 == 3 else trial)(seed) for seed in range(seeds)]
    faults = [fault for found, _ in results for fault in found]
    tally = sum((tally for _, tally in results), Counter())
    print(*faults, sep="\n", file=sys.stderr)
    header = [
        "Random kernels",
        "Moves refused",
        "Allowed",
        "Of those, with new counts",
        "Races or changed values",
    ]
    row = [seeds, tally["refused"], tally["allowed"], tally["with new counts"], len(faults)]
    return table(header, [[f"{count:,}" for count in row]]), faults


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--only", choices=("gains", "campaign"))
    arguments.add_argument("--seeds", type=int, default=64, help="random kernels (default: 64)")
    args = arguments.parse_args()
    if args.only != "campaign":
        publish("moves.md", "gains", gains(), args.write)
    if args.only != "gains":
        figures, faults = campaign(args.seeds)
        publish("moves.md", "campaign", figures, args.write)
        if faults:
            raise SystemExit("an allowed move broke a kernel")


if __name__ == "__main__":
    main()
