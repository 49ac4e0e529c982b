"""A stand-in for rocprofv3. It runs the program, and hands back the recorded trace in $STANDIN_CAPTURE.

It knows only flags that the real one has, takes their values in the same forms, and traces nothing unless the
filter and the iteration range select a launch that the stand-in runtime logged. $STANDIN_PRINT is printed,
and $STANDIN_EXIT ends it before the program starts.

It fails as the real one does. $STANDIN_RAN lists the ENGINE:CU pairs that get a wave, and a trace that has
none of them is empty. The mask is cut to 32 bits. $ROCPROF_ATT_LIBRARY_PATH is read a character at a time.
Its counters are made up.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

COUNTS = {"TCC_HIT_sum": 300, "TCC_MISS_sum": 100, "TCP_TOTAL_CACHE_ACCESSES_sum": 1000}
COUNTS |= {"TCP_TCC_READ_REQ_sum": 300, "TCP_TCC_WRITE_REQ_sum": 200}


def number(text):
    return int(text, 16 if "0x" in text else 10)


def parse(words):
    parser = argparse.ArgumentParser(prog="rocprofv3", allow_abbrev=False)
    parser.add_argument("-v", "--version", action="store_true")
    parser.add_argument("-o", "--output-file")
    parser.add_argument("-d", "--output-directory", type=Path)
    parser.add_argument("--att", "--advanced-thread-trace", nargs="?", const="true", choices=["true"])
    parser.add_argument("-M", "--mangled-kernels", nargs="?", const="true", choices=["true"])
    parser.add_argument("--kernel-include-regex", default=".*")
    parser.add_argument("--kernel-iteration-range", nargs="+", default=["[1]"])
    library = os.environ.get("ROCPROF_ATT_LIBRARY_PATH") or [Path(__file__).parent.parent / "lib"]
    parser.add_argument("--att-library-path", nargs="+")
    parser.add_argument("--pmc", nargs="+", default=[])
    parser.add_argument("-f", "--output-format", nargs="+", default=["rocpd"])
    parser.add_argument("--att-gpu-index")
    for name in ("target-cu", "simd-select", "shader-engine-mask", "buffer-size"):
        parser.add_argument(f"--att-{name}", type=number)
    args = parser.parse_args(words)
    args.att_library_path = args.att_library_path or library
    return args


def selected(args, pid):
    """The name of the kernel whose launch the flags select, if they select one."""
    calls = map(json.loads, Path(os.environ["STANDIN_LOG"]).read_text().splitlines())
    names = [call["kernel"] for call in calls if call["pid"] == pid and "kernel" in call]
    suffix = ".kd" if args.mangled_kernels else ""
    names = [name for name in names if re.search(args.kernel_include_regex, name + suffix)]
    wanted = re.findall(r"\d+", " ".join(args.kernel_iteration_range))
    return next((name for number, name in enumerate(names, 1) if str(number) in wanted), None)


def hand_back(folder, kernel):
    """The recorded trace, as if it were of `kernel`."""
    folder.mkdir(parents=True)
    for file in Path(os.environ["STANDIN_CAPTURE"]).iterdir():
        is_stats = file.name == "stats.csv"
        shutil.copyfile(
            file, folder.with_name(f"stats_{folder.name}.csv") if is_stats else folder / file.name
        )
    listing = json.loads((folder / "code.json").read_text())
    listing["code"][0][0] = re.sub("^;.*", f"; {kernel}", listing["code"][0][0])
    (folder / "code.json").write_text(json.dumps(listing))


def hand_back_empty(folder, ran):
    folder.mkdir(parents=True)
    occupancy = {"dispatches": {"1": "kernel"}}
    for engine, cu in ran:
        occupancy.setdefault(str(engine), []).extend([[100, cu, 0, 0, 1, 1], [900, cu, 0, 0, 0, 1]])
    files = {"occupancy": occupancy, "code": {"code": None}, "filenames": {"wave_filenames": None}}
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))


def trace(args, pid, kernel):
    folder = args.output_directory / f"ui_output_agent_{pid}_dispatch_4"
    ran = [tuple(map(int, pair.split(":"))) for pair in os.environ.get("STANDIN_RAN", "0:1 0:3").split()]
    seen = [(engine, cu) for engine, cu in ran if (args.att_shader_engine_mask & 0xFFFFFFFF) >> engine & 1]
    if any(cu == args.att_target_cu for _, cu in seen):
        hand_back(folder, kernel)
    else:
        hand_back_empty(folder, seen)


def count(args, kernel):
    """An unknown counter is passed over, and a CSV is written only on request."""
    lines = [f'4,"{kernel}",{name},{COUNTS[name]:f}\n' for name in args.pmc if name in COUNTS]
    args.output_directory.mkdir(parents=True, exist_ok=True)
    if "csv" in args.output_format:
        file = args.output_directory / f"{args.output_file}_counter_collection.csv"
        file.write_text("Dispatch_Id,Kernel_Name,Counter_Name,Counter_Value\n" + "".join(lines))


def main(words):
    split = words.index("--") if "--" in words else len(words)
    args = parse(words[:split])
    if args.version:
        print("             version: 1.0.0\n        git_revision: 0\n        rocm_version: 7.0.2")
        return 0
    if args.att and "/" in args.att_library_path:
        sys.exit("the real rocprofv3 would now search all of /")
    if (args.att and args.pmc) or sum(name.startswith("TCP_") for name in args.pmc) > 4:
        sys.exit("Request exceeds the capabilities of the hardware to collect")
    if args.att and not any(Path(p, "librocprof-trace-decoder.so").exists() for p in args.att_library_path):
        sys.exit("[rocprofv3] Fatal error: rocprof-trace-decoder library path not found")
    print(os.environ.get("STANDIN_PRINT", ""), file=sys.stderr)
    if "STANDIN_EXIT" in os.environ:
        return int(os.environ["STANDIN_EXIT"])
    program = subprocess.Popen(words[split + 1 :])
    if program.wait() == 0 and (kernel := selected(args, program.pid)):
        if args.att:
            trace(args, program.pid, kernel)
        elif args.pmc:
            count(args, kernel)
    return program.returncode


sys.exit(main(sys.argv[1:]))
