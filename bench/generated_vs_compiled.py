"""Holds the gemm schedule against the compiled GEMMs of tests/data/kernels, in simulated cycles a trip."""

import json
import re

import doc_table

import waitsim

KERNELS = doc_table.DATA / "kernels"
TOLERANCE = 0.15
MFMA = re.compile(r"v_mfma_f32_(\d+)x\d+x(\d+)")


def parameters_of(entry, text):
    """The compiler's configuration, and what each compiler is known to do with it."""
    config = entry["config"]
    parameters = {
        "tile": f"{config['BM']}x{config['BN']}x{config['BK']}",
        "waves": entry["waves"],
        "stages": config.get("stages") or config["BUFS"],
        "load": "direct" if config["async"] else "registers",
        "mfma": int(MFMA.search(text)[1]),
    }
    if config.get("pingpong"):
        parameters["ping_pong"] = "on"
    elif entry["compiler"].startswith("iree"):
        # B is [k, n], a trip starts with its loads, and tiles that go through registers are padded.
        parameters |= {"rhs": "kn", "hoist": "on"} | ({} if config["async"] else {"lds": "padded", "pad": 8})
    elif not config["async"]:
        # With one stage, Triton's LDS is the size of one operand's tile.
        parameters["hoist" if parameters["stages"] > 1 else "share_lds"] = "on"
    return parameters


def tile_cycles(simulation, text, entry):
    """A wave's cycles for each tile in the main loop, which may be unrolled."""
    loop = max(simulation.loops, key=lambda each: each.trips * each.trip_cycles)
    body = "\n".join(text.splitlines()[loop.line - 1 : loop.last_line])
    products = entry["waves"] * sum(int(size) ** 2 * int(k) for size, k in MFMA.findall(body))
    config = entry["config"]
    return loop.trip_cycles * config["BM"] * config["BN"] * config["BK"] / products


class Twins:
    """A compiled GEMM and the generated kernel with its parameters."""

    def __init__(self, name):
        self.path, self.entry = KERNELS / name, gemms()[name]
        self.parameters = parameters_of(self.entry, self.path.read_text())
        self.generated = waitsim.emit("gemm", gpu=self.entry["arch"], **self.parameters)
        self.launch = {
            "workgroup": 64 * self.entry["waves"],
            "lds_bytes": self.entry["lds_bytes"],
            "args": {arg["offset"]: arg["value"] for arg in self.entry["args"] if "value" in arg},
        }
        self.full = waitsim.simulate(self.path, **self.launch)
        self.resident = min(self.full.workgroups_per_cu, self.generated.workgroups_per_cu)

    def trip_cycles(self, resident=None):
        """Of the compiled and of the generated kernel, by default with as many workgroups as fit of both."""
        resident, compiled = resident or self.resident, self.full
        if resident != compiled.workgroups_per_cu:
            compiled = waitsim.simulate(self.path, workgroups_per_cu=resident, **self.launch)
        generated = waitsim.simulate(self.generated, workgroups_per_cu=resident)
        return (
            tile_cycles(compiled, self.path.read_text(), self.entry),
            tile_cycles(generated, self.generated.text, self.entry),
        )


def gemms():
    index = json.loads((KERNELS / "index.json").read_text())
    return {name: entry for name, entry in index.items() if "BK" in entry.get("config", {})}


def main():
    args = doc_table.parser(__doc__).parse_args()
    rows, errors = [], []
    for name in gemms():
        twins = Twins(name)
        (compiled, generated), alone = twins.trip_cycles(), twins.trip_cycles(resident=1)
        errors.append(generated / compiled - 1)
        words = " ".join(f"{key}={value}" for key, value in twins.parameters.items())
        figures = [twins.resident, f"{compiled:,.0f}", f"{generated:,.0f}", f"{errors[-1]:+.1%}"]
        rows.append([f"`{name}`", f"`{words}`", *figures, f"{alone[1] / alone[0] - 1:+.1%}"])
    header = [
        "Compiled kernel",
        "Parameters",
        "Workgroups a CU",
        "Compiled",
        "Generated",
        "Difference",
        "Alone",
    ]
    within = sum(abs(error) <= TOLERANCE for error in errors)
    summary = f"{within} of {len(errors)} are within {TOLERANCE:.0%} on a full CU."
    doc_table.publish("schedules.md", "compiled", f"{doc_table.table(header, rows)}\n\n{summary}", args.write)


if __name__ == "__main__":
    main()
