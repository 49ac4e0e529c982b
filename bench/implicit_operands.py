"""Compares the instruction table's implicit operands with LLVM's, for every opcode. Needs llvm-22-dev."""

import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from doc_table import ROOT

from waitsim.base.errors import Malformed
from waitsim.sim.asm.decode import decode
from waitsim.sim.ir.records import EXEC, FLAT_SCRATCH, M0, SCC, VCC

sys.path.insert(0, str(ROOT / "tests"))
from asm.opcode_space import ARCHES, candidates

# MODE is left out: it changes no register, and a write of its indexing bits is a doubt.
REGISTERS = {"EXEC": EXEC, "VCC": VCC, "SCC": SCC, "M0": M0, "FLAT_SCR": FLAT_SCRATCH}


def output(*words, **options):
    return subprocess.run(words, check=True, capture_output=True, text=True, **options).stdout


def main():
    encodings = "\n".join(
        b"".join(word.to_bytes(4, "little") for word in words).hex() for words in candidates()
    )
    missing, opcodes = defaultdict(set), set()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "implicit_operands"
        flags = output("llvm-config-22", "--cxxflags", "--ldflags", "--libs").split()
        output("clang++-22", Path(__file__).with_suffix(".cpp"), *flags, "-o", program)
        for arch in ARCHES:
            for row in output(program, arch, input=encodings).splitlines():
                text, *sides = row.rsplit("@", 2)
                try:
                    instruction = decode(" ".join(text.split()), arch)
                except Malformed:
                    continue
                opcodes.add(instruction.opcode)
                ours = {"reads": instruction.reads, "writes": instruction.writes}
                for (verb, registers), names in zip(ours.items(), sides, strict=True):
                    for name in REGISTERS.keys() & names.split() if instruction.doubt is None else ():
                        if REGISTERS[name] not in registers:
                            missing[f"{verb} {name}"].add(instruction.opcode)
    print(f"{len(opcodes):,} opcodes. By LLVM alone:")
    for effect, names in sorted(missing.items()):
        print(f"  {effect}: {' '.join(sorted(names))}")


if __name__ == "__main__":
    main()
