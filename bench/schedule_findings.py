"""The model's answers to the attention, reduction and embedding questions, at the default parameters."""

import doc_table

import waitsim

LAUNCHES = {
    f"{gpu}, {name}": {"gpu": gpu, "workgroups_per_cu": resident}
    for gpu in ("MI300X", "MI355X")
    for name, resident in (("full CU", None), ("one workgroup", 1))
}
SKEWS = (0, 0.8, 1.2)
ATTENTION = {
    "V in place": {"v": "in_place"},
    "Loads sunk": {"sink": "on"},
    "Barriers back to back": {"barriers": "back_to_back"},
}


def launch_us(family, **parameters):
    (row,) = waitsim.sweep(family, **parameters)
    return row.launch_us


def attention():
    rows = []
    for name, launch in LAUNCHES.items():
        best = launch_us("attention", **launch)
        losses = [launch_us("attention", **launch, **changes) / best - 1 for changes in ATTENTION.values()]
        rows.append([name, *(f"{loss:+.1%}" for loss in losses)])
    return doc_table.table(["Launch time, against the defaults", *ATTENTION], rows)


def reduction():
    counts, rows = [2, 4, 8, 16], []
    for name, launch in LAUNCHES.items():
        result = waitsim.sweep("reduction", form="tree,branchless", threads=counts, **launch)
        cycles = result.to_frame().pivot(index="threads", columns="form", values="launch_us")
        ratios = cycles.branchless / cycles.tree
        crossover = min(ratios.index[ratios > 1], default=f"over {counts[-1]}")
        rows.append([name, *(f"{ratio:.2f}" for ratio in ratios), crossover])
    header = ["Branchless over tree", *(f"{count} threads" for count in counts), "The tree wins from"]
    return doc_table.table(header, rows)


def embedding():
    rows = []
    for table_rows, size in (2**12, "1 MiB"), (2**17, "32 MiB"), (2**20, "256 MiB"), (2**24, "4 GiB"):
        cells = []
        for gpu, load in ("mi350x", "direct16"), ("mi300x", "direct4"):
            for skew in SKEWS:
                common = {"gpu": gpu, "table_rows": table_rows, "skew": skew}
                cells.append(launch_us("embedding", **common) / launch_us("embedding", **common, load=load))
        rows.append([size, *(f"{ratio - 1:+.0%}" for ratio in cells)])
    forms = ("`direct16` on MI350X", "`direct4` on MI300X")
    header = [f"{form}, skew {skew}" if skew == 0 else skew for form in forms for skew in SKEWS]
    return doc_table.table(["Speed over `registers`, by table size", *header], rows)


if __name__ == "__main__":
    args = doc_table.parser(__doc__).parse_args()
    for figures in (attention, reduction, embedding):
        doc_table.publish("schedules.md", figures.__name__, figures(), args.write)
