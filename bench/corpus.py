"""A seeded sample of the kernels that libraries ship. The libraries are data, and are not in the repository.

An input is aiter's wheel, a shared library, or a folder of code objects such as rocBLAS's `library/`.
"""

import random
import re
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from waitsim.base.errors import ForeignCodeError
from waitsim.sim.asm.reader import kernel_names

SUFFIXES = (".co", ".hsaco")
LIBRARIES = {"rocblas": "rocBLAS", "hipblaslt": "hipBLASLt", "rocrand": "rocRAND", "rocsparse": "rocSPARSE"}
AITER_FAMILIES = {
    "/triton/": "aiter Triton GEMM",
    "fmoe_2stages": "aiter two-stage MoE",
    "fmoe": "aiter fused MoE",
    "fmha_v3_bwd": "aiter attention backward",
    "fmha_v3_fwd": "aiter attention forward",
    "/mla": "aiter MLA",
    "/pa[/_]": "aiter paged attention",
    "f4gemm": "aiter FP4 GEMM",
    "gemm|flatmm|f8_block": "aiter other GEMM",
    "": "aiter norms and top-k",
}


class Shipped(NamedTuple):
    family: str
    path: Path
    kernel: str


def add_arguments(options, size):
    options.add_argument("sources", type=Path, nargs="+", help="the wheel, libraries and folders to sample")
    options.add_argument("--unpack", type=Path, required=True, help="a folder for their code objects")
    options.add_argument("--size", type=int, default=size, help="how many kernels")
    options.add_argument("--seed", type=int, default=0)


def unpack(source, folder):
    """Yields each code object's family and path. Those inside an archive go to `folder`."""
    if source.is_dir():
        library = next((LIBRARIES[part] for part in source.resolve().parts if part in LIBRARIES), source.name)
        if re.fullmatch(r"[0-9.]+", version := source.resolve().parent.name):
            library += f" {version}"
        for path in sorted(source.rglob("*gfx9*")):
            if path.suffix in SUFFIXES and re.search(r"gfx9(0a|42|50)(?!-xnack\+)", path.name):
                yield f"{library} Tensile {'assembly' if path.suffix == '.co' else 'source'}", path
    elif zipfile.is_zipfile(source):
        with zipfile.ZipFile(source) as wheel:
            for name in sorted(name for name in wheel.namelist() if name.endswith((*SUFFIXES, ".json"))):
                if not (folder / name).exists():
                    wheel.extract(name, folder)
                if name.endswith(SUFFIXES):
                    yield (
                        next(f for part, f in AITER_FAMILIES.items() if re.search(part, name)),
                        folder / name,
                    )
    else:
        name = source.name.removeprefix("lib").partition(".")[0]
        yield f"{LIBRARIES.get(name, name)} HIP", source


def sample(sources, folder, size, seed):
    """`size` kernels, taken from each family in turn, and within it from each code object in turn."""
    files = defaultdict(list)
    for source in sources:
        for family, path in unpack(source, folder):
            files[family].append(path)
    queues = [_kernels(family, paths, random.Random(f"{seed} {family}")) for family, paths in files.items()]
    chosen = []
    while queues and len(chosen) < size:
        queue = queues.pop(0)
        if kernel := next(queue, None):
            chosen.append(kernel)
            queues.append(queue)
    return chosen


def _kernels(family, paths, rng):
    pending = [(path, None) for path in rng.sample(paths, len(paths))]
    for path, names in pending:  # which grows
        if names is None:
            try:
                names = kernel_names(path)
            except ForeignCodeError:  # Tensile also writes code objects that hold no kernel
                continue
            rng.shuffle(names)
        yield Shipped(family, path, names.pop())
        if names:
            pending.append((path, names))
