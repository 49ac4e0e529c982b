"""The model's answers to the attention, reduction and embedding questions, at the default parameters."""

import doc_table

import waitsim

LAUNCHES = {
    f"{gpu}, {name}": {"gpu": gpu, "workgroups_per_cu": resident}
    for gpu in ("MI300X", "MI355X")
    for name, resident in (("full CU", None), ("one workgroup", 1))
}
ATTENTION = {
    "V in place": {"v": "in_place"},
    "Loads sunk": {"sink": "on"},
    "Barriers back to back": {"barriers": "back_to_back"},
}


def launch_cycles(family, **parameters):
    (row,) = waitsim.sweep(family, **parameters)
    return row.launch_cycles


def attention():
    rows = []
    for name, launch in LAUNCHES.items():
        best = launch_cycles("attention", **launch)
        losses = [
            launch_cycles("attention", **launch, **changes) / best - 1 for changes in ATTENTION.values()
        ]
        rows.append([name, *(f"{loss:+.1%}" for loss in losses)])
    return doc_table.table(["Launch cycles, against the defaults", *ATTENTION], rows)


def reduction():
    counts, rows = [2, 4, 8, 16], []
    for name, launch in LAUNCHES.items():
        result = waitsim.sweep("reduction", form="tree,branchless", threads=counts, **launch)
        cycles = result.to_frame().pivot(index="threads", columns="form", values="launch_cycles")
        ratios = cycles.branchless / cycles.tree
        crossover = min(ratios.index[ratios > 1], default=f"over {counts[-1]}")
        rows.append([name, *(f"{ratio:.2f}" for ratio in ratios), crossover])
    header = ["Branchless over tree", *(f"{count} threads" for count in counts), "The tree wins from"]
    return doc_table.table(header, rows)


def embedding():
    rows = []
    for gpu, load, reported in (("mi350x", "direct16", "about +10%"), ("mi300x", "direct4", "no gain")):
        gains = [
            launch_cycles("embedding", gpu=gpu, weighted=weighted)
            / launch_cycles("embedding", gpu=gpu, weighted=weighted, load=load)
            for weighted in (False, True)
        ]
        rows.append([f"`{load}` on {gpu.upper()}", *(f"{gain - 1:+.1%}" for gain in gains), reported])
    header = ["Speed over `registers`", "Predicted", "Predicted, weighted", "FBGEMM's authors report"]
    return doc_table.table(header, rows)


if __name__ == "__main__":
    args = doc_table.parser(__doc__).parse_args()
    for figures in (attention, reduction, embedding):
        doc_table.publish("schedules.md", figures.__name__, figures(), args.write)
