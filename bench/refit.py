"""Fits the model's free constants to the public captures, and with --write stores them."""

import re

from doc_table import ROOT, parser
from fitting import LOADS, SCORED, Replay, fit, settings

from waitsim.base.files import write_atomic

FOLDER = ROOT / "sim" / "machines"
# gfx950's machine file is based on gfx942's, and so takes the constants that they share from it.
FILES = {
    "gfx942": ("gpus/mi300x.toml", "profiles/typical.toml"),
    "gfx950": ("gpus/mi355x.toml", "profiles/typical-gfx950.toml"),
}


def main():
    args = parser(__doc__).parse_args()
    values = fit([Replay(name) for name in SCORED + LOADS])

    for arch, files in FILES.items():
        print(arch, settings(values, arch))
        for path in (FOLDER / name for name in files if args.write):
            text = path.read_text()
            for key, value in settings(values, arch).items():
                text = re.sub(rf"^({key} = {{ value = )[^,]+", rf"\g<1>{value}", text, flags=re.M)
            write_atomic(path, text)


if __name__ == "__main__":
    main()
