"""Usage: python build.py [NAME ...]. Compiles each pair of ../pairs.json to NAME.slow.s and NAME.fixed.s.

It needs clang-22 and triton==3.9.0, and no GPU. Triton's LDS size goes into a JSON file beside the assembly.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

SRC = Path(__file__).resolve().parent
CLANG = "clang-22 -x hip --cuda-device-only -nogpulib -nogpuinc -O3 -gline-directives-only"
REPRODUCIBLE = "-fno-ident -fuse-cuid=none -fdebug-compilation-dir=."


def build_hip(recipe, is_fixed, output):
    flags = [f"--offload-arch={recipe['arch']}", f"-DONLY_{recipe['hip']}", f"-DFIXED={int(is_fixed)}"]
    command = [*CLANG.split(), *REPRODUCIBLE.split(), *flags, "-S", "kernels.hip", "-o", "-"]
    output.write_text(
        tidy(subprocess.run(command, cwd=SRC, check=True, stdout=subprocess.PIPE, text=True).stdout)
    )


def build_triton(recipe, is_fixed, output):
    config = recipe["config"] | (recipe["fix"] if is_fixed else {})
    os.environ["TRITON_HIP_USE_ASYNC_COPY"] = str(int(recipe.get("async", False)))
    os.environ["TRITON_HIP_USE_BLOCK_PINGPONG"] = "0"
    import triton
    from triton.backends.compiler import GPUTarget
    from triton.experimental.gluon._runtime import GluonASTSource

    import triton_kernels

    function = getattr(triton_kernels, recipe["triton"])
    signature, attributes = {}, {}
    for position, name in enumerate(function.arg_names):
        is_pointer = position < recipe["pointers"]
        signature[name] = "constexpr" if name in config else "*fp16" if is_pointer else "i32"
        if name not in config:
            attributes[(position,)] = [["tt.divisibility", 16]] + [["tt.pointer_range", 32]] * is_pointer
    source = GluonASTSource if function.is_gluon() else triton.compiler.ASTSource
    constants = {name: value for name, value in config.items() if name in signature}
    compiled = triton.compile(
        source(function, signature, constants, attributes),
        target=GPUTarget("hip", recipe["arch"], 64),
        options={name: value for name, value in config.items() if name not in signature},
    )
    output.write_text(tidy(compiled.asm["amdgcn"]))
    stated = {key: getattr(compiled.metadata, key) for key in ("name", "shared", "num_warps")}
    output.with_suffix(".json").write_text(json.dumps(stated) + "\n")


def tidy(assembly):
    """Drops the .debug_* sections and the directories of source files."""
    kept, in_debug = [], False
    for line in assembly.splitlines():
        if re.match(r"\s*\.(section|text|ident|amdgpu_metadata)\b", line):
            in_debug = bool(re.match(r'\s*\.section\s+"?\.debug_', line))
        if re.match(r"\s*\.file\b", line):
            line = re.sub(r'(?:"[^"]*"\s+)?"(?:[^"]*/)?([^"/]*)"', r'"\1"', line)
        elif re.match(r"\s*\.loc\b", line):
            line = re.sub(r"[^\s;\[]*/", "", line)
        if not in_debug:
            kept.append(line)
    return "\n".join(kept) + "\n"


for name, pair in json.loads((SRC.parent / "pairs.json").read_text()).items():
    if "recipe" in pair and name in (sys.argv[1:] or [name]):
        build = build_hip if "hip" in pair["recipe"] else build_triton
        for side in ("slow", "fixed"):
            build(pair["recipe"], side == "fixed", SRC.parent / f"{name}.{side}.s")
        print(name, flush=True)
