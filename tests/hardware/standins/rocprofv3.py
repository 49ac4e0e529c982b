"""A stand-in for rocprofv3. It runs the program, and hands back the recorded trace in $STANDIN_CAPTURE.

It knows only flags that the real one has, takes their values in the same forms, and traces nothing unless the
filter and the iteration range select a launch that the stand-in runtime logged. $STANDIN_PRINT is printed,
and $STANDIN_EXIT ends it before the program starts.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path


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
    parser.add_argument("--att-library-path", nargs="+", default=[Path(__file__).parent.parent / "lib"])
    parser.add_argument("--att-gpu-index")
    for name in ("target-cu", "simd-select", "shader-engine-mask", "buffer-size"):
        parser.add_argument(f"--att-{name}", type=number)
    return parser.parse_args(words)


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


def main(words):
    split = words.index("--") if "--" in words else len(words)
    args = parse(words[:split])
    if args.version:
        print("             version: 1.0.0\n        git_revision: 0\n        rocm_version: 7.0.2")
        return 0
    if args.att and not any(Path(p, "librocprof-trace-decoder.so").exists() for p in args.att_library_path):
        sys.exit("[rocprofv3] Fatal error: rocprof-trace-decoder library path not found")
    print(os.environ.get("STANDIN_PRINT", ""), file=sys.stderr)
    if "STANDIN_EXIT" in os.environ:
        return int(os.environ["STANDIN_EXIT"])
    program = subprocess.Popen(words[split + 1 :])
    if program.wait() == 0 and args.att and (kernel := selected(args, program.pid)):
        hand_back(args.output_directory / f"ui_output_agent_{program.pid}_dispatch_4", kernel)
    return program.returncode


sys.exit(main(sys.argv[1:]))
