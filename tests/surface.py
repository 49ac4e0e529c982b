"""What a program can see of waitsim from outside: flags, parameters, attributes, columns and JSON keys.

    RELEASE/.venv/bin/python tests/surface.py tests/project/released/surface-RELEASE.json

records it for the waitsim that this Python has installed. It uses public names only, so it runs on any
release. It notes the way to a thing, such as `.hazards[].line`, and never its class or module.
"""

import contextlib
import enum
import importlib.util
import inspect
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import typing
from collections import defaultdict
from collections.abc import Mapping
from importlib.metadata import entry_points
from pathlib import Path
from unittest import mock

import pandas as pd

import waitsim
from synthetic_capture import write_capture, write_counters, write_kernel_trace

TESTS = Path(__file__).resolve().parent
EXAMPLES = TESTS.parent / "examples"
STANDINS = TESTS / "hardware" / "standins"
RING, RACE = EXAMPLES / "triple_buffer.s", EXAMPLES / "ping_pong_race.s"
LAUNCHABLE = TESTS / "project" / "released" / "1" / "sum.s"
COMMANDS = "analyze budget calibrate capture check compare describe doctor emit relax simulate sweep validate"
BUILDER_CALLS = "buffer accumulator hold load write read mfma valu wait barrier priority loop store"
SHORT = {"trips": 4, "workgroups_per_cu": 1}
SMALL = {"gemm": {"tile": "32x32x64", "k": 256}, "attention": {}, "reduction": {}, "embedding": {}}
INDIRECT = "s_load_dwordx2 s[4:5], s[0:1], 0\ns_waitcnt lgkmcnt(0)\ns_setpc_b64 s[4:5]\n"
NEEDLESS_BARRIER = "s_barrier\ns_barrier\ns_endpgm\n"
REPLICATED_STORE = "v_mov_b32 v1, 0\nds_write_b32 v1, v0\ns_endpgm\n"


def race_after_a_needless_wait():
    """The race's own waits must all stay, so this gives `relax` something to change."""
    return waitsim.Assembly(Path(RACE).read_text().replace("\ts_load", "\ts_waitcnt vmcnt(0)\n\ts_load", 1))


def command(*words):
    """The exit status and the output of `waitsim WORDS...`."""
    (script,) = entry_points(group="console_scripts", name="waitsim")
    out = io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        try:
            status = script.load()([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue()


def flags(name):
    """The flags that a command's help lists; those with a fixed set of values also with each value."""
    found = []
    for line in re.findall(r"^  (-\S.*?)(?:  |$)", command(name, "--help")[1], re.M):
        for flag, value in re.findall(r"(?:^|, )(--?[\w-]+)(?: (\S+))?", line):
            found.append(f"{flag} VALUE" if value else flag)
            found += [f"{flag} {choice}" for choice in re.findall(r"[\w-]+", value) if value[0] == "{"]
    return sorted(found)


def parameters(function):
    """The ways to call a function. A name in `positional` that cannot be a keyword is free to change."""
    found = {"positional": [], "keywords": [], "required": []}
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            hint = parameter.annotation
            if "Unpack[" in str(hint):
                hint = eval(hint, inspect.unwrap(function).__globals__) if isinstance(hint, str) else hint
                found["keywords"] += typing.get_args(hint)[0].__annotations__
            else:
                found["keywords"].append("**")
        elif parameter.kind is parameter.VAR_POSITIONAL:
            found["positional"].append("*")
        else:
            name = "_" if parameter.kind is parameter.POSITIONAL_ONLY else name
            found["positional"] += [name] * (parameter.kind is not parameter.KEYWORD_ONLY)
            found["keywords"] += [name] * (parameter.kind is not parameter.POSITIONAL_ONLY)
            found["required"] += [name] * (parameter.default is parameter.empty)
    return {kind: " ".join(names) for kind, names in found.items()}


def ring(gpu="gfx950", slots=2):
    builder = waitsim.ScheduleBuilder("ring", gpu=gpu, waves=1, trips=4)
    lhs, rhs = (builder.buffer(name, 32, 64, dtype="f16", slots=slots) for name in "ab")
    sums = builder.accumulator("c", lhs, rhs)
    for trip in builder.loop():
        builder.load(trip)
        builder.wait()
        builder.read(trip)
        for step in range(sums.steps):
            builder.mfma(trip, step=step)
    builder.store(sums)
    return builder


def functions():
    builder = ring()
    return {name: getattr(waitsim, name) for name in waitsim.__all__} | {
        f"ScheduleBuilder.{name}": getattr(builder, name) for name in BUILDER_CALLS.split()
    }


def is_record(value):
    return type(value).__module__.startswith("waitsim") and not isinstance(value, enum.Enum)


def ways(value, found, path="", wanted=None, above=()):
    """Add to `found[path]` each step that leads on from `value`, and so on down.

    With `wanted`, a record of this kind, only its steps are tried. A method's step maps to its parameters.
    """

    def step(name, child, detail=0):
        if wanted is None or name in wanted.get(path, ()):
            found[path][name] = detail
            if wanted is None or path + name in wanted:
                ways(child, found, path + name, wanted, (*above, type(value)))

    if isinstance(value, pd.DataFrame):
        for column in value.columns:
            step(f"[{column!r}]", None)
        return
    if is_record(value):
        if wanted is None and type(value) in above:
            return
        if wanted is None:
            base = next(kind for kind in type(value).__mro__ if not kind.__module__.startswith("waitsim"))
            names = [name for name in dir(value) if name[0] != "_" and not hasattr(base, name)]
        else:
            names = [name[1:].removesuffix("()") for name in wanted.get(path, ()) if name[0] == "."]
        for name in names:
            try:
                child = getattr(value, name)
            except (AttributeError, waitsim.WaitsimError):
                continue
            if inspect.isroutine(child):
                is_table = name in ("to_json", "to_frame") or name.endswith("_frame")
                signature = parameters(child)
                step(f".{name}()", child() if is_table and not signature["required"] else None, signature)
            else:
                step(f".{name}", child)
        for name in ("__len__", "__iter__", "__getitem__", "_repr_html_"):
            if hasattr(value, name):
                step(f" has {name}", None)
    if isinstance(value, Mapping):
        for key, child in value.items():
            is_name = isinstance(key, str) and re.fullmatch(r"[a-z$][\w -]*", key)
            step(f"[{str(key)!r}]" if is_name else "[key]", child)
    elif isinstance(value, list | tuple | set | frozenset):
        for child in value:
            if isinstance(child, Mapping | list | tuple) or is_record(child):
                step("[]", child)


def printed(*words, form="--json"):
    status, out = command(*words, form)
    return {f"exits {status}": json.loads(out)}


def error():
    try:
        waitsim.check("absent.s")
    except waitsim.WaitsimError as raised:
        return raised


def written(name, text):
    Path(name).write_text(text)
    return name


def traced():
    """A synthetic capture, with every file that can stand beside one."""
    folder = Path("traced/ui_output_agent_1_dispatch_1")
    if not folder.exists():
        write_capture(folder, stats=True)
        write_kernel_trace(folder.parent / "1_kernel_trace.csv", {})
        write_counters(folder.parent / "1_counter_collection.csv", [("TCC_HIT_sum", 3), ("TCC_MISS_sum", 1)])
        manifest = {"format_version": 1, "arch": "gfx942", "workgroup": 128, "grid": 30, "args": {"8": 1}}
        written(folder / "waitsim-manifest.json", json.dumps(manifest))
    return folder


def cut_short():
    folder = write_capture("cut")
    written(folder / "code.json", "{")
    return folder


def baseline():
    command("validate", traced(), "--write-baseline", "baseline.json")
    return "baseline.json"


def every_axis():
    """One value for every key of a machine or a profile that a sweep can vary."""
    values = waitsim.describe("gfx950").values | waitsim.describe("gfx950", memory="typical").values
    values["cu_lds_bytes"] = values["lds_bytes"]
    return {key: [values[key]] for key in SWEPT.split()}


SWEPT = """
hit_fraction hit_latency_cycles miss_latency_cycles bandwidth_share cus clock_mhz hbm_gb_per_s
waves_per_simd vgprs_per_simd wave_launch_cycles workgroup_launch_cycles branch_cycles barrier_cycles
valu_to_memory_cycles valu_to_scalar_cycles scalar_hit_cycles scalar_cold_cycles cu_lds_bytes
lds_granule_bytes lds_banks lds_port_bytes_per_cycle lds_queue_entries lds_latency_cycles line_bytes
l1_bytes l2_bytes_per_cu l1_bytes_per_cycle l2_bytes_per_cycle l1_latency_cycles store_latency_cycles
vmem_queue_entries vmem_pool_bytes l2_retained_bytes l2_warming_cycles hbm_burst_cycles
loaded_latency_growth latency_spread
"""


def why_no_standin():
    if not importlib.util.find_spec("hip"):
        return "needs hip-python"
    if importlib.util.find_spec("rocm_sdk"):
        return "hip-python prefers the installed rocm_sdk package to ROCM_PATH"
    return None


@contextlib.contextmanager
def standin_gpu():
    """hip-python and `capture` find only the stand-ins of tests/hardware."""
    root = Path("rocm").resolve()
    (root / "lib").mkdir(parents=True)
    (root / "bin").mkdir()
    library = root / "lib/libamdhip64.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, STANDINS / "amdhip64.c"], check=True)
    (root / "lib/librocprof-trace-decoder.so").touch()
    written(root / "bin/rocprofv3", f"#!{sys.executable}\n{(STANDINS / 'rocprofv3.py').read_text()}")
    (root / "bin/rocprofv3").chmod(0o755)
    others = [folder for folder in os.get_exec_path() if not Path(folder, "rocprofv3").exists()]
    settings = {
        "PATH": os.pathsep.join(others),
        "ROCM_PATH": str(root),
        "LD_LIBRARY_PATH": "",
        "STANDIN_LOG": str(written(root / "calls.jsonl", "")),
        "STANDIN_CAPTURE": str(write_capture("recorded").resolve()),
    }
    with mock.patch.dict(os.environ, settings):
        yield


def on_standin(function, *args, **options):
    with standin_gpu():
        return function(*args, **options)


def suite_on_standin():
    """The stand-in answers the launches that suite-records.txt lists, with cycles that are made up."""
    records = {
        "STANDIN_KERNEL": "records",
        "STANDIN_RECORDS": str(LAUNCHABLE.parents[1] / "suite-records.txt"),
    }
    with mock.patch.dict(os.environ, records):
        return on_standin(waitsim.capture, suite=True)


SUM_LAUNCH = {"args": ["256:f32:zeros", "1024", 7, 0.5], "repeats": 1}
SUM_FLAGS = (LAUNCHABLE, "--arg=16=7", "--arg=20=0.5")
SHORT_FLAGS = ("--trips=4", "--workgroups-per-cu=1")

# Each runs in an empty folder. Leave these as they are, as the records name them; add others.
USES = {
    "analyze": lambda: waitsim.analyze(RING, grid=256, **SHORT),
    "analyze --json": lambda: printed("analyze", RACE, *SHORT_FLAGS),
    "budget": lambda: waitsim.budget(tile="64x64x32"),
    "budget --json": lambda: printed("budget", "tile=64x64x32"),
    "calibrate": lambda: waitsim.calibrate(traced(), output="fitted.toml"),
    "calibrate --json": lambda: printed("calibrate", traced(), "-o", "fitted.toml"),
    "capture": lambda: on_standin(waitsim.capture, LAUNCHABLE, **SUM_LAUNCH),
    "capture --json": lambda: printed("capture", *SUM_FLAGS, "--dry-run"),
    "capture suite": suite_on_standin,
    "check": lambda: waitsim.check(RACE),
    "check unknown": lambda: waitsim.check(waitsim.Assembly(INDIRECT)),
    "check warning": lambda: waitsim.check(waitsim.Assembly(REPLICATED_STORE)),
    "check several": lambda: waitsim.check(RACE, LAUNCHABLE, "absent.s"),
    "check --json": lambda: printed("check", RACE),
    "check --format sarif": lambda: printed("check", RACE, form="--format=sarif"),
    "check unknown --json": lambda: printed("check", written("jump.s", INDIRECT)),
    "check several --json": lambda: printed("check", RACE, LAUNCHABLE),
    "compare": lambda: waitsim.compare(LAUNCHABLE, RING, max_regression=1, grid=256, **SHORT),
    "compare captures": lambda: waitsim.compare(traced(), traced()),
    "compare --json": lambda: printed("compare", LAUNCHABLE, RING, "--max-regression=1", *SHORT_FLAGS),
    "describe": lambda: waitsim.describe("gfx950"),
    "describe memory": lambda: waitsim.describe("gfx950", memory="typical"),
    "describe --json": lambda: printed("describe", "gfx942"),
    "doctor": lambda: on_standin(waitsim.doctor),
    "doctor --json": lambda: on_standin(printed, "doctor"),
    **{f"emit {name}": lambda name=name: waitsim.emit(name, "out.s", **SMALL[name]) for name in SMALL},
    "emit builder": lambda: waitsim.emit(ring()),
    "emit --json": lambda: printed("emit", "gemm", "tile=32x32x64", "k=256", "-o", "out.s"),
    "read_capture": lambda: waitsim.read_capture(traced()),
    "relax": lambda: waitsim.relax(RING, "out.s", **SHORT),
    "relax barriers": lambda: waitsim.relax(waitsim.Assembly(NEEDLESS_BARRIER), barriers=True),
    "relax unsafe": lambda: waitsim.relax(race_after_a_needless_wait(), **SHORT),
    "relax --json": lambda: printed("relax", LAUNCHABLE, "-o", "out.s"),
    "simulate": lambda: waitsim.simulate(RING, grid=256, set={124: {"vmcnt": 63}}, **SHORT),
    "simulate capture": lambda: waitsim.simulate(traced()),
    "simulate --json": lambda: printed("simulate", RING, "--grid=256", *SHORT_FLAGS),
    "sweep": lambda: waitsim.sweep("gemm", stages=[2, 3], jobs=1, **SMALL["gemm"]),
    "sweep kernel": lambda: waitsim.sweep(LAUNCHABLE, waits=["written", "counted"], jobs=1, **every_axis()),
    "sweep builder": lambda: waitsim.sweep(ring, slots=[2], latency=[400], bandwidth=[1], jobs=1),
    "sweep --json": lambda: printed("sweep", LAUNCHABLE, "latency=400,800", "--jobs=1"),
    "validate": lambda: waitsim.validate(traced(), baseline=baseline(), max_error=0.001),
    "validate several": lambda: waitsim.validate(traced(), cut_short()),
    "validate --json": lambda: printed("validate", traced(), "--max-error=0.001"),
    "validate several --json": lambda: printed("validate", traced(), cut_short()),
    "Assembly": lambda: waitsim.Assembly("s_endpgm"),
    "WaitsimError": error,
}


def observe(use, wanted=None):
    found = defaultdict(dict)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        ways(USES[use](), found, wanted=wanted)
    return dict(found)


def as_lines(value, depth=0):
    """JSON with a line for each command, function and path."""
    if not isinstance(value, dict) or depth == 3 or "positional" in value:
        return json.dumps(value, separators=(",", ":"))
    lines = (f"{' ' * (depth + 1)}{json.dumps(key)}: {as_lines(value[key], depth + 1)}" for key in value)
    return "{\n" + ",\n".join(lines) + f"\n{' ' * depth}}}"


def main(output):
    record = {
        "flags": {name: flags(name) for name in COMMANDS.split()},
        "parameters": {name: parameters(function) for name, function in functions().items()},
        "results": {use: observe(use) for use in USES},
    }
    Path(output).write_text(as_lines(record) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
