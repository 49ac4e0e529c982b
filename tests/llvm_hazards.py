"""Has LLVM's hazard pass pad any sequence of instructions. They go from the assembler to `llc` as MIR."""

import re
import subprocess

from support import program

_ENCODING = re.compile(r"(_(vi|gfx9|gfx90a|gfx940|gfx950|acd|vcd))+$")
_MC = ["llvm-mc-22", "-triple=amdgcn-amd-amdhsa"]
# What MIR spells out and the assembler leaves implied, besides EXEC and MODE.
_IMPLICIT = {
    r"V_(CMPX?_.*|ADD_CO_U32|ADDC_U32)_e32": "implicit-def $vcc",
    r"V_CMPX_.*": "implicit-def $exec",
    r"V_(CNDMASK_B32|ADDC_U32)_e32|V_DIV_FMAS.*": "implicit $vcc",
    r".*_LDS_.*|.*ADDTID.*|S_SENDMSG|DS_APPEND": "implicit $m0",
    r"(FLAT|SCRATCH)_.*": "implicit $flat_scr",
    r"S_SETREG.*": "implicit-def $mode",
}
_NO_RESULT = re.compile(r".*(STORE|DS_WRITE|_LDS_|SETREG|SENDMSG|ATOMIC(?!.*RTN)).*|V_CMPX?_.*_e32")
_TWO_RESULTS = re.compile(r"V_(ADD_CO_U32_e64|ADDC_U32_e64|.*SWAP.*|DIV_SCALE.*)")
_ONLY_VOP3 = re.compile(
    r"V_(?!PK_|DOT\d_|FMA_MIX|READLANE|WRITELANE|READFIRSTLANE)(?!.*_(e32|e64|dpp|sdwa)$).*"
)


def _run(words, text):
    return subprocess.run([program(words[0]), *words[1:]], input=text, capture_output=True, text=True)


def as_mir(lines, arch):
    """By line, its MIR. A line that the target lacks is left out."""
    done = _run([*_MC, f"-mcpu={arch}", "-show-inst"], "\n".join(lines))
    refused = {int(number) for number in re.findall(r"<stdin>:(\d+):\d+: error", done.stderr)}
    accepted = [line for number, line in enumerate(lines, 1) if number not in refused]
    shown = re.split(r"<MCInst #\d+ ", done.stdout)[1:]
    return dict(zip(accepted, map(_mir, shown), strict=True))


def _mir(shown):
    real = re.match(r"\w+", shown)[0]
    name = _ENCODING.sub("", real).replace("ADDC_CO_", "ADDC_")
    operands = [
        f"${value.lower().removesuffix('_gfxpre11')}" if kind == "Reg" else value
        for kind, value in re.findall(r"(Reg|Imm):([-\w]+)", shown)
    ]
    if name.startswith("V_MFMA") and operands[0].startswith("$v"):
        name += "_vgprcd"
    name += "_e64" * bool(_ONLY_VOP3.fullmatch(name)) + "_gfx9" * bool(re.match(r"DS_(READ|WRITE)_B", name))
    results = 0 if _NO_RESULT.fullmatch(name) else 2 if _TWO_RESULTS.fullmatch(name) else 1
    implicit = [text for pattern, text in _IMPLICIT.items() if re.fullmatch(pattern, name)]
    implicit += ["implicit $mode"] + ["implicit $exec"] * (name[:2] != "S_" or name == "S_SENDMSG")
    written = ", ".join(operands[:results]) + " = " * bool(results)
    return f"{written}{name} {', '.join(operands[results:] + implicit)}"


def padding(sequences, arch, xnack=False):
    """For each sequence of MIR, the wait states that LLVM inserts."""
    gap = ["S_NOP 7"] * 3 + ["S_SLEEP 0"]
    body = "\n".join(f"    {line}" for sequence in sequences for line in (*sequence, *gap))
    words = ["llc-22", "-x=mir", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={arch}", f"-mattr={'-+'[xnack]}xnack"]
    done = _run(
        [*words, "-run-pass=post-RA-hazard-rec", "-o", "-"], f"---\nname: f\nbody: |\n  bb.0:\n{body}\n...\n"
    )
    assert done.returncode == 0, done.stderr[:1500]
    parts = done.stdout.split("S_SLEEP 0")[:-1]
    return [sum(int(count) + 1 for count in re.findall(r"S_NOP (\d+)", part)) - 24 for part in parts]
