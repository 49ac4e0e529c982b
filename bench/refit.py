"""Takes one step of the fit from the shipped constants. With --write it stores them: repeat until steady."""

import functools
import re
from concurrent.futures import ProcessPoolExecutor

from doc_table import ROOT, parser
from fitting import fitted_cases, linearise, settings, shipped_values, solve

from waitsim.base.files import write_atomic

FOLDER = ROOT / "sim" / "target"
# gfx950's machine file is based on gfx942's, and so takes the constants that they share from it.
FILES = {
    "gfx942": ("gpus/mi300x.toml", "profiles/typical.toml"),
    "gfx950": ("gpus/mi355x.toml", "profiles/typical-gfx950.toml"),
}


def store(values):
    for arch, files in FILES.items():
        for path in (FOLDER / name for name in files):
            text = path.read_text()
            for key, value in settings(values, arch).items():
                text = re.sub(rf"^({key} = {{ value = )[^,]+", rf"\g<1>{value}", text, flags=re.M)
            write_atomic(path, text)


def main():
    write, shipped = parser(__doc__).parse_args().write, shipped_values()
    with ProcessPoolExecutor() as pool:
        values = solve(list(pool.map(functools.partial(linearise, values=shipped), fitted_cases())), shipped)
    for constant, value in values.items():
        print(f"{constant.key} {constant.arch or ''}: {shipped[constant]:.3g} -> {value:.3g}")
    if write:
        store(values)


if __name__ == "__main__":
    main()
