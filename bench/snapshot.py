"""Records every answer on a set of inputs, so that a refactoring can show that it changed none.

    python bench/snapshot.py before.json FOLDER...          # record
    python bench/snapshot.py before.json FOLDER... --check  # list what differs; exit 1 if anything does

It records verdicts, findings, loosest counts, `relax`'s changes and `--exact` cycles, through the commands'
JSON. A folder holds assembly, code objects or captures, at any depth.
"""

import argparse
import contextlib
import io
import json
import sys
import tempfile
from pathlib import Path

from waitsim.cli.main import main as waitsim

SUFFIXES = (".s", ".amdgcn", ".hsaco", ".objdump")
FINDING_KEYS = ("kind", "line", "other_line")
WAIT_KEYS = ("line", "loosest_vmcnt", "loosest_lgkmcnt")
RUN_KEYS = ("cycles", "cycles_per_workgroup", "instructions", "lds_conflict_cycles", "stalls")


def run(*words):
    out = io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        status = waitsim([*map(str, words), "--json"])
    return status, json.loads(out.getvalue()) if status != 2 else {}


def launch_flags(path):
    """The launch that an index.json beside the input gives for it."""
    index = path.parent / "index.json"
    entry = json.loads(index.read_text()).get(path.name, {}) if index.exists() else {}
    if "waves" in entry:
        args = [f"--arg={arg['offset']}={arg['value']}" for arg in entry["args"] if "value" in arg]
        shape = [f"--workgroup={64 * entry['waves']}", f"--lds-bytes={entry['lds_bytes']}"]
        return [f"--kernel={entry['kernel']}", *shape, *args]
    return [f"--workgroup={entry['workgroup']}", f"--gpu={entry['arch']}"] if entry.get("workgroup") else []


def picked(records, keys):
    return [[record.get(key) for key in keys] for record in records or ()]


def answers(path):
    flags = launch_flags(path)
    status, proof = run("check", path, *flags)
    found = {"check": [status, proof.get("verdict")], "waits": picked(proof.get("waits"), WAIT_KEYS)}
    found |= {key: picked(proof.get(key), FINDING_KEYS) for key in ("hazards", "warnings")}
    status, exact = run("simulate", path, "--exact", *flags)
    found["simulate"] = [status, *(exact.get(key) for key in RUN_KEYS)]
    if path.suffix in (".s", ".amdgcn"):
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, "relaxed.s")
            status, _ = run("relax", path, "--barriers", "-o", output, *flags)
            before = set(path.read_text().splitlines())
            after = output.read_text().splitlines() if output.exists() else []
        found["relax"] = [status, [[k, line] for k, line in enumerate(after, 1) if line not in before]]
    return found


def inputs(folder):
    files = [path for path in folder.rglob("*") if path.suffix in SUFFIXES]
    return sorted(files + [path.parent for path in folder.rglob("code.json")])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("record", type=Path)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--check", action="store_true", help="compare with the record, and leave it as it is")
    options = parser.parse_args()
    now = {
        f"{folder.name}/{path.relative_to(folder)}": answers(path)
        for folder in options.folders
        for path in inputs(folder)
    }
    if not options.check:
        options.record.write_text(json.dumps(now))
        return 0
    before = json.loads(options.record.read_text())
    changed = [
        f"{name} {key}: {before[name][key]} -> {value}"
        for name, found in now.items()
        for key, value in found.items()
        if before[name][key] != value
    ]
    print(*changed, f"{len(now)} inputs, {len(changed)} answers changed", sep="\n")
    return bool(changed) or not now


if __name__ == "__main__":
    sys.exit(main())
