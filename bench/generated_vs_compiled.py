"""Holds the gemm schedule against the compiled GEMMs of ../shared/kernels, in simulated cycles a trip.

Exits 1 if a generated kernel is over 15% from its compiled twin.
"""

import json
import re
import sys

import doc_table

import waitsim

KERNELS = doc_table.SHARED / "kernels"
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


def trip_cycles(simulation, text, entry):
    """A wave's cycles for each tile in the main loop, which may be unrolled."""
    loop = max(simulation.loops, key=lambda each: each.trips * each.trip_cycles)
    body = "\n".join(text.splitlines()[loop.line - 1 : loop.last_line])
    products = entry["waves"] * sum(int(size) ** 2 * int(k) for size, k in MFMA.findall(body))
    config = entry["config"]
    return loop.trip_cycles * config["BM"] * config["BN"] * config["BK"] / products


def compare(name, entry):
    """The parameters, and for each residency the compiled and the generated kernel's cycles a trip."""
    text = (KERNELS / name).read_text()
    parameters = parameters_of(entry, text)
    twin = waitsim.emit("gemm", gpu=entry["arch"], **parameters)
    launch = {
        "workgroup": 64 * entry["waves"],
        "lds_bytes": entry["lds_bytes"],
        "args": {arg["offset"]: arg["value"] for arg in entry["args"] if "value" in arg},
    }
    most = min(twin.workgroups_per_cu, waitsim.simulate(KERNELS / name, **launch).workgroups_per_cu)
    return parameters, {
        resident: (
            trip_cycles(waitsim.simulate(KERNELS / name, workgroups_per_cu=resident, **launch), text, entry),
            trip_cycles(waitsim.simulate(twin, workgroups_per_cu=resident), twin.text, entry),
        )
        for resident in {most, 1}
    }


def gemms():
    index = json.loads((KERNELS / "index.json").read_text())
    return {name: entry for name, entry in index.items() if "BK" in entry.get("config", {})}


def main():
    args = doc_table.parser(__doc__).parse_args()
    rows, errors = [], []
    for name, entry in gemms().items():
        parameters, cycles = compare(name, entry)
        (compiled, generated), alone = cycles[max(cycles)], cycles[1]
        errors.append(generated / compiled - 1)
        words = " ".join(f"{key}={value}" for key, value in parameters.items())
        figures = [max(cycles), f"{compiled:,.0f}", f"{generated:,.0f}", f"{errors[-1]:+.1%}"]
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
    return int(within < len(errors))


if __name__ == "__main__":
    sys.exit(main())
