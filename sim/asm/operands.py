"""The syntax of what follows a mnemonic: operands, modifiers and wait counts."""

from __future__ import annotations

import dataclasses
import functools
import re
import struct

from waitsim.base.errors import Malformed, suggest
from waitsim.sim.asm.expressions import NAME, Lookup, NotConstant, Undefined, evaluate, no_symbols
from waitsim.sim.ir import records
from waitsim.sim.ir.records import Operand, OperandKind, Wait
from waitsim.sim.target.counters import Counter

_FILES = {  # first register, and how many there are
    "s": (0, 102),
    "v": (records.V0, 256),
    "a": (records.A0, 256),
    "acc": (records.A0, 256),
    "ttmp": (records.TTMP0, 16),
}
_PAIRS = {
    "vcc": records.VCC,
    "exec": records.EXEC,
    "flat_scratch": records.FLAT_SCRATCH,
    "xnack_mask": records.XNACK_MASK,
}
_NAMED_REGISTERS = {
    "m0": (records.M0, 1),
    "scc": (records.SCC, 1),
    "src_scc": (records.SCC, 1),
    **{name: (first, 2) for name, first in _PAIRS.items()},
    **{f"{name}_lo": (first, 1) for name, first in _PAIRS.items()},
    **{f"{name}_hi": (first + 1, 1) for name, first in _PAIRS.items()},
}
_SOURCES = re.compile(r"(?:src_)?((?:shared|private)_(?:base|limit)|vccz|execz|pops_exiting_wave_id)")
_REGISTER = re.compile(r"(s|v|acc|a|ttmp)(?:([0-9]{1,9})|\[([^:]+)(?::([^:]+))?\])", re.I)
_WRAPPED = re.compile(r"(?:neg|abs|sext)\((.+)\)|\|(.+)\||-((?:\||[a-z]).*)", re.I)
_FLOAT = re.compile(r"[-+]?(?:[0-9]+\.[0-9]*(?:e[-+]?[0-9]+)?|\.[0-9]+|[0-9]+e[-+]?[0-9]+)", re.I)
_SPECIAL = re.compile(r"(?:hwreg|sendmsg|gpr_idx)\(.*\)", re.I)


def _names(*groups: str) -> frozenset[str]:
    return frozenset(name for group in groups for name in group.split())


_FLAGS = _names(
    "offen idxen lds gds glc slc scc tfe nv sc0 sc1 nt clamp high row_mirror row_half_mirror",
    "noglc noslc noscc nosc0 nosc1 nont",
)
_NUMBERS = _names(
    "offset offset0 offset1 cbsz abid blgp mul div bitop3 dfmt nfmt byte_sel row_mask bank_mask bound_ctrl",
    "row_shl row_shr row_ror row_bcast row_newbcast wave_shl wave_shr wave_rol wave_ror",
)
_LISTS = _names("op_sel op_sel_hi neg neg_lo neg_hi quad_perm")
_WORDS = _names("dst_sel dst_unused src0_sel src1_sel format")
_MODIFIER = re.compile(r"(\w+):(.*)")

_PLAIN = re.compile(r"[\w.:\[\], ]*")
_NEEDS_CARE = re.compile(r"\[[^\]]*(?:[ ,]|$)| [:\[]|: ")
_COMPLETE_ABS = re.compile(r"-?\|.+\|")
_COUNTER = re.compile(rf"[\s&,]*({'|'.join(Counter)})(_sat)?\s*\(", re.I)


def split_words(text: str) -> list[str]:
    """Operands and modifiers, each without spaces. As for the assembler, commas between them are optional."""
    if _PLAIN.fullmatch(text) and not _NEEDS_CARE.search(text):
        return text.replace(",", " ").split()
    words: list[str] = []
    depth, after_comma = 0, True
    for piece in re.findall(r",|[^\s,]+", text):
        if depth > 0:
            words[-1] += piece
        elif piece == ",":
            after_comma = True
            continue
        elif not after_comma and _continues(words[-1], piece):
            words[-1] += piece
        else:
            words.append(piece)
        after_comma = False
        depth += piece.count("(") + piece.count("[") - piece.count(")") - piece.count("]")
    if depth:
        raise Malformed("its brackets do not pair up")
    return words


def _continues(word: str, piece: str) -> bool:
    if _COMPLETE_ABS.fullmatch(word):
        return False
    return word[-1] in "+-*/%<>&|^:~" or piece[0] in "+-*/%<>&|^:[("


def parse_operand(word: str, lookup: Lookup) -> Operand:
    try:
        return _plain_operand(word)
    except Undefined:
        return _operand(word, lookup)


@functools.lru_cache(maxsize=8192)
def _plain_operand(word: str) -> Operand:
    return _operand(word, no_symbols)


def _operand(word: str, lookup: Lookup, depth: int = 0) -> Operand:
    lower = word.lower()
    if match := _REGISTER.fullmatch(word):
        return _register(word, match, lookup)
    if lower in _NAMED_REGISTERS:
        return Operand(OperandKind.REGISTER, lower, *_NAMED_REGISTERS[lower])
    if lower == "off":
        return Operand(OperandKind.OTHER, lower)
    if match := _SOURCES.fullmatch(lower):
        return Operand(OperandKind.OTHER, f"src_{match[1]}")
    if _SPECIAL.fullmatch(word):
        return Operand(OperandKind.OTHER, word)
    if _FLOAT.fullmatch(word):
        return Operand(OperandKind.CONSTANT, word, value=_float_bits(word), is_float=True)
    if depth < 3:
        if word[0] == "[" and word[-1] == "]":
            return _register_list(word, lookup, depth)
        if lower.startswith("lit(") and word[-1] == ")" and len(word) > 5:
            return dataclasses.replace(_operand(word[4:-1], lookup, depth + 1), text=word)
        if (match := _WRAPPED.fullmatch(word)) and not (match[3] and _is_number(word, lookup)):
            inner = _operand(match[1] or match[2] or match[3], lookup, depth + 1)
            return dataclasses.replace(inner, text=word, modified=True)
    try:
        return Operand(OperandKind.CONSTANT, word, value=evaluate(word, lookup))
    except NotConstant:
        return Operand(OperandKind.OTHER, word)


def _is_number(word: str, lookup: Lookup) -> bool:
    try:
        evaluate(word, lookup)
    except Malformed:
        return False
    return True


def _float_bits(word: str) -> int:
    try:
        return int.from_bytes(struct.pack("<f", float(word)), "little")
    except OverflowError:  # a double beyond f32, which rounds to infinity
        return 0xFF800000 if word[0] == "-" else 0x7F800000


def _register(word: str, match: re.Match[str], lookup: Lookup) -> Operand:
    base, size = _FILES[match[1].lower()]
    first = int(match[2]) if match[2] else evaluate(match[3], lookup)
    last = evaluate(match[4], lookup) if match[4] else first
    if not 0 <= first <= last < size:
        name = match[1].lower()
        raise Malformed(f"'{word}' is not a range of registers within {name}0 to {name}{size - 1}")
    return Operand(OperandKind.REGISTER, word, base + first, last - first + 1)


def _register_list(word: str, lookup: Lookup, depth: int) -> Operand:
    parts = [_operand(part or "?", lookup, depth + 1) for part in word[1:-1].split(",")]
    first = parts[0].register
    if first < 0 or any((part.register, part.count) != (first + k, 1) for k, part in enumerate(parts)):
        raise Malformed(f"'{word}' is not a list of consecutive registers")
    return Operand(OperandKind.REGISTER, word, first, len(parts))


def split_modifiers(words: list[str], lookup: Lookup, expected: int) -> tuple[list[str], dict[str, str]]:
    """The words that are operands, and the modifiers among them. The opcode has `expected` operands."""
    operands: list[str] = []
    modifiers: dict[str, str] = {}
    for word in words:
        lower = word.lower()
        if lower in _FLAGS and (len(operands) >= expected or not _is_operand(word, lookup)):
            if not lower.startswith("no"):
                modifiers[lower] = ""
        elif ":" in word and (match := _MODIFIER.fullmatch(word)):
            name = match[1].lower().removeprefix("inst_")
            if name in modifiers:
                raise Malformed(f"'{name}' is given twice")
            modifiers[name] = _modifier_value(name, match[2], lookup)
        else:
            operands.append(word)
    return operands, modifiers


def _is_operand(flag: str, lookup: Lookup) -> bool:
    """`scc` is also a register, and users call their symbols `NT` or `lds`."""
    try:
        return flag.lower() == "scc" or lookup(flag) is not None
    except Malformed as error:
        return isinstance(error, NotConstant)


def _modifier_value(name: str, value: str, lookup: Lookup) -> str:
    if name in _WORDS or (name == "offset" and value.lower().startswith("swizzle(")):
        return value.upper() if name in _WORDS else value
    if name in _NUMBERS:
        return str(evaluate(value, lookup))
    if name not in _LISTS:
        raise Malformed(f"unknown modifier '{name}'; {suggest(name, _NUMBERS | _LISTS | _WORDS)}")
    if value[:1] + value[-1:] != "[]":
        raise Malformed(f"'{name}' takes a list in square brackets")
    return "[" + ",".join(str(evaluate(item, lookup)) for item in value[1:-1].split(",")) + "]"


def parse_wait(text: str, lookup: Lookup) -> Wait:
    """The operand of `s_waitcnt`: named counters, or the 16 bits that encode them."""
    if not _COUNTER.match(text):
        if match := re.match(rf"({NAME})\s*\(", text):
            raise _unknown_counter(match[1])
        if not text:
            raise Malformed("it needs a count, such as vmcnt(0)")
        bits = evaluate(text, lookup)
        if not -(2**15) <= bits < 2**16:
            raise Malformed(f"{text} does not fit in 16 bits")
        return Wait.decode(bits)
    counts: dict[str, int] = {}
    while text:
        match = _COUNTER.match(text)
        if match is None:
            raise _unknown_counter(text.strip(" &,").partition("(")[0])
        end = _closing_bracket(text, match.end())
        name, count = match[1].lower(), evaluate(text[match.end() : end], lookup)
        most = Counter(name).capacity
        if not 0 <= count <= most and not match[2]:
            raise Malformed(f"{name}({count}) is out of range: {name} counts from 0 to {most}")
        counts[name] = count if 0 <= count <= most else most
        text = text[end + 1 :].rstrip(" ,")
    return Wait(**counts)


def _unknown_counter(name: str) -> Malformed:
    counters = [counter.value for counter in Counter]
    if name.lower() in counters:
        return Malformed(f"{name} needs its count in brackets, such as {name}(0)")
    return Malformed(f"unknown counter '{name[:40]}'; {suggest(name, counters)}")


def _closing_bracket(text: str, start: int) -> int:
    depth = 1
    for index in range(start, len(text)):
        depth += (text[index] == "(") - (text[index] == ")")
        if depth == 0:
            return index
    raise Malformed("its brackets do not pair up")
