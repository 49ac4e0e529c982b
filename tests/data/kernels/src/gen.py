"""Usage: python gen.py CASES.json OUT_DIR. Compiles each case to OUT_DIR/<name>.s and writes index.json."""

import json
import os
import re
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import yaml

SRC = Path(__file__).resolve().parent


def run(*cmd, cwd=None):
    done = subprocess.run([str(c) for c in cmd], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr[:3000])
    return done.stdout


def build_triton(case, tmp):
    cfg = case["config"]
    os.environ["TRITON_CACHE_DIR"] = str(tmp)
    os.environ["TRITON_HIP_USE_ASYNC_COPY"] = str(int(cfg.get("async", False)))
    os.environ["TRITON_HIP_USE_BLOCK_PINGPONG"] = str(int(cfg.get("pingpong", False)))
    import triton
    from triton.backends.compiler import GPUTarget
    from triton.experimental.gluon._runtime import GluonASTSource

    import triton_kernels

    fn = getattr(triton_kernels, case["source"])
    signature, attrs = {}, {}
    for i, name in enumerate(fn.arg_names):
        value = case["args"].get(name)
        if name in cfg:
            signature[name] = "constexpr"
        elif value is None:
            signature[name] = "*i32" if name == "Ids" else "*fp16"
            attrs[(i,)] = [["tt.divisibility", 16]] + [["tt.pointer_range", 32]] * cfg.get("buffer_ops", True)
        elif isinstance(value, float):
            signature[name] = "fp32"
        else:
            signature[name], attrs[(i,)] = "i32", [["tt.divisibility", 16]]
    source = GluonASTSource if case["frontend"] == "gluon" else triton.compiler.ASTSource
    out = triton.compile(
        source(fn, signature, {n: cfg[n] for n in fn.arg_names if n in cfg}, attrs),
        target=GPUTarget("hip", case["arch"], 64),
        options={"num_warps": cfg["warps"], "num_stages": cfg.get("stages", 1)},
    )
    case["args"].update(global_scratch=None, profile_scratch=None)
    (tmp / "k.hsaco").write_bytes(out.asm["hsaco"])
    compiler = f"triton {triton.__version__}" + " (gluon)" * (case["frontend"] == "gluon")
    return out.asm["amdgcn"], compiler, out.metadata.shared


def build_iree(case, tmp):
    cfg = case["config"]
    m, n, k = cfg["problem_mnk"]
    pin = ""
    if "pinned_tile" in cfg:  # otherwise the compiler's heuristic picks the tile
        tm, tn, tk = cfg["pinned_tile"]
        mma_k = 32 if case["arch"] == "gfx950" else 16
        dma = (
            "promotion_types = [#iree_gpu.use_global_load_dma, #iree_gpu.use_global_load_dma], "
            * cfg["direct_load"]
        )
        pin = (
            (SRC / "pinned_tile.mlir.in")
            .read_text()
            .format(
                tm=tm,
                tn=tn,
                sm=tm // 32,
                sn=tn // 32,
                steps=tk // mma_k,
                mma_k=mma_k,
                dma=dma,
                stages=cfg["stages"],
                no_pad=str(cfg["direct_load"]).lower(),
            )
        )
    (tmp / "m.mlir").write_text((SRC / "matmul.mlir.in").read_text().format(m=m, n=n, k=k, pin=pin))
    run(
        Path(sys.executable).with_name("iree-compile"),
        "m.mlir",
        "-o",
        "m.vmfb",
        "--iree-hal-target-device=hip",
        f"--iree-rocm-target={case['arch']}",
        f"--iree-llvmgpu-use-direct-load={str(cfg['direct_load']).lower()}",
        f"--iree-llvmgpu-prefetch-num-stages={cfg['stages']}",
        "--iree-hal-dump-executable-files-to=.",
        cwd=tmp,
    )
    chosen = next(tmp.glob("configured_*.mlir")).read_text()
    mma, mma_k, steps, tm, tn = re.search(
        r"(MFMA_F32_\d+x\d+x(\d+)_\w+).*reduction = \[0, 0, (\d+)\].*workgroup = \[(\d+), (\d+)", chosen
    ).groups()
    cfg.update(BM=int(tm), BN=int(tn), BK=int(steps) * int(mma_k), mma=mma)
    next(tmp.glob("*.hsaco")).rename(tmp / "k.hsaco")
    return next(tmp.glob("*.rocmasm")).read_text(), f"iree-base-compiler {version('iree-base-compiler')}", 0


def build_hip(case, tmp):
    cfg = case["config"]
    asm = run(
        "clang-22",
        "-x",
        "hip",
        f"--offload-arch={case['arch']}",
        "--offload-device-only",
        "-nogpuinc",
        "-nogpulib",
        "-O3",
        "-gline-tables-only",
        "-fdebug-compilation-dir=.",
        "-fuse-cuid=none",
        "-S",
        "-o",
        "-",
        *cfg.get("flags", []),
        *(f"-D{k}={v}" for k, v in cfg.items() if k.isupper()),
        case["source"] + ".hip",
        cwd=SRC,
    )
    (tmp / "k.s").write_text(asm)
    run(
        "llvm-mc-22",
        "-triple=amdgcn-amd-amdhsa",
        f"-mcpu={case['arch']}",
        "-filetype=obj",
        "k.s",
        "-o",
        "k.o",
        cwd=tmp,
    )
    run("ld.lld-22", "-shared", "k.o", "-o", "k.hsaco", cwd=tmp)
    return asm, "clang " + run("clang-22", "-dumpversion").strip(), 0


def tidy(asm):
    """Drops .debug_* sections and the directories in .file/.loc lines; changes nothing else."""
    kept, in_debug = [], False
    for line in asm.splitlines():
        if re.match(r"\s*\.(section|text|ident|amdgpu_metadata)\b", line):
            in_debug = bool(re.match(r'\s*\.section\s+"?\.debug_', line))
        if in_debug:
            continue
        if re.match(r"\s*\.file\b", line):
            line = re.sub(r'(?:"[^"]*"\s+)?"(?:[^"]*/)?([^"/]*)"', r'"\1"', line)
        elif re.match(r"\s*\.loc\b", line):
            line = re.sub(r"[^\s;\[]*/", "", line)
        kept.append(line)
    return "\n".join(kept) + "\n"


def describe(asm, meta, args, dynamic_lds):
    occupancy = re.search(r"; Occupancy: (\d+)?", asm[asm.index(f".amdhsa_kernel {meta['.name']}\n") :])
    slots = [a for a in meta[".args"] if not a[".value_kind"].startswith("hidden_")]
    return {
        "kernel": meta[".name"],
        "waves": meta[".max_flat_workgroup_size"] // 64,
        "lds_bytes": meta[".group_segment_fixed_size"] + dynamic_lds,
        "vgprs": meta[".vgpr_count"],
        "occupancy": int(occupancy[1]) if occupancy and occupancy[1] else None,
        "args": [
            {"name": name, "offset": a[".offset"], "size": a[".size"]} | ({} if v is None else {"value": v})
            for (name, v), a in zip(args.items(), slots, strict=True)
        ],
    }


def main(cases, out):
    index = {}
    for name, case in json.loads(cases.read_text()).items():
        build = {"triton": build_triton, "gluon": build_triton, "iree": build_iree, "hip": build_hip}[
            case["frontend"]
        ]
        with tempfile.TemporaryDirectory() as tmp:
            asm, compiler, dynamic_lds = build(case, Path(tmp))
            if "hsaco" in case.get("keep", []):
                run("llvm-objcopy-22", "--strip-debug", Path(tmp) / "k.hsaco", out / f"{name}.hsaco")
        if "objdump" in case.get("keep", []):
            (out / f"{name}.objdump").write_text(run("llvm-objdump-22", "-d", f"{name}.hsaco", cwd=out))
        asm = tidy(asm)
        (out / f"{name}.s").write_text(asm)
        metas = yaml.safe_load(re.search(r"^---$(.*?)^\.\.\.$", asm, re.S | re.M)[1])["amdhsa.kernels"]
        first, *others = [
            describe(asm, meta, args, dynamic_lds)
            for meta, args in zip(metas, [case["args"], *case.get("other_args", [])], strict=True)
        ]
        entry = {
            "arch": case["arch"],
            "compiler": compiler,
            **first,
            "what": case["what"],
            "config": case["config"],
        }
        if others:
            entry["other_kernels"] = others
        if "keep" in case:
            entry["also"] = [f"{name}.{ext}" for ext in case["keep"]]
        index[f"{name}.s"] = entry
        print(name, flush=True)
    (out / "index.json").write_text(json.dumps(index, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
