"""The assembler's integer expressions, and the symbols that `.set` gives values to."""

from __future__ import annotations

import bisect
import operator
import re
from collections.abc import Callable

from waitsim.base.errors import Malformed


class Undefined(Malformed):
    def __init__(self, name: str) -> None:
        super().__init__(f"'{name}' is neither a register nor a symbol that this file defines")
        self.name = name


class NotConstant(Malformed):
    """The expression depends on an address."""


Lookup = Callable[[str], int]

NAME = r"[A-Za-z_.$][\w.$]*"
_TOKEN = re.compile(rf"\s*(\d\w*|{NAME}(?:@\w+)*|'.'|<<|>>|<=|>=|==|!=|<>|&&|\|\||\S)")
_MAX_DEPTH = 60


def _divide(left: int, right: int) -> int:
    if right == 0:
        raise Malformed("division by zero")
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


# Precedence is the GNU assembler's, which is not C's: `a + b << 2` shifts first. True comparisons are -1.
_BINARY: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "||": (1, lambda a, b: int(bool(a or b))),
    "&&": (2, lambda a, b: int(bool(a and b))),
    "==": (3, lambda a, b: -(a == b)),
    "!=": (3, lambda a, b: -(a != b)),
    "<>": (3, lambda a, b: -(a != b)),
    "<": (3, lambda a, b: -(a < b)),
    "<=": (3, lambda a, b: -(a <= b)),
    ">": (3, lambda a, b: -(a > b)),
    ">=": (3, lambda a, b: -(a >= b)),
    "+": (4, operator.add),
    "-": (4, operator.sub),
    "|": (5, operator.or_),
    "^": (5, operator.xor),
    "&": (5, operator.and_),
    "*": (6, operator.mul),
    "/": (6, _divide),
    "%": (6, lambda a, b: a - b * _divide(a, b)),
    "<<": (6, lambda a, b: a << (b & 63)),
    ">>": (6, lambda a, b: a % 2**64 >> (b & 63)),
}
_UNARY: dict[str, Callable[[int], int]] = {
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
    "!": lambda a: int(not a),
}


def _aligned(value: int, unit: int) -> int:
    return _divide(value + unit - 1, unit) * unit


def _any_set(*values: int) -> int:
    return int(any(values))


def _largest(*values: int) -> int:
    return max(values)


def _total_vgprs(agprs: int, vgprs: int) -> int:
    return _aligned(vgprs, 4) + agprs if agprs else vgprs


# What LLVM writes in the descriptor of a kernel that calls functions.
_FUNCTIONS: dict[str, Callable[..., int]] = {
    "max": _largest,
    "or": _any_set,
    "alignto": _aligned,
    "totalnumvgprs": _total_vgprs,
    "extrasgprs": lambda _vcc, _flat_scratch, _xnack: 6,
}


def no_symbols(name: str) -> int:
    raise Undefined(name)


def evaluate(text: str, lookup: Lookup = no_symbols) -> int:
    """The value of an expression, as a signed 64-bit number."""
    if text.isdecimal() and text[0] != "0" and len(text) < 19:
        return int(text)
    parser = _Parser(text, lookup)
    value = parser.expression(0, 0)
    if parser.tokens:
        raise parser.malformed()
    return value


def _wrap(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


class _Parser:
    def __init__(self, text: str, lookup: Lookup) -> None:
        self.text = text
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]
        self.lookup = lookup

    def malformed(self) -> Malformed:
        return Malformed(f"cannot read '{self.text[:60]}' as a number")

    def take(self, token: str) -> bool:
        return bool(self.tokens and self.tokens[-1] == token and self.tokens.pop())

    def expression(self, precedence: int, depth: int) -> int:
        value = self.term(depth)
        while self.tokens and self.tokens[-1] in _BINARY and _BINARY[self.tokens[-1]][0] > precedence:
            level, apply = _BINARY[self.tokens.pop()]
            value = _wrap(apply(value, self.expression(level, depth + 1)))
        return value

    def arguments(self, depth: int) -> list[int]:
        values = [self.expression(0, depth + 1)]
        while self.take(","):
            values.append(self.expression(0, depth + 1))
        if not self.take(")"):
            raise self.malformed()
        return values

    def term(self, depth: int) -> int:
        if not self.tokens or depth > _MAX_DEPTH:
            raise self.malformed()
        token = self.tokens.pop()
        if token in _UNARY:
            return _UNARY[token](self.term(depth + 1))
        try:
            if token == "(":
                (value,) = self.arguments(depth)
                return value
            if token.lower() in _FUNCTIONS and self.take("("):
                return _FUNCTIONS[token.lower()](*self.arguments(depth))
            if token[0].isdigit():
                value = int(token, 8 if token[0] == "0" and token.isdigit() else 0)
                if value >= 2**64:
                    raise self.malformed()
                return _wrap(value)
        except (ValueError, TypeError):
            raise self.malformed() from None
        if len(token) == 3 and token[0] == "'":
            return ord(token[1])
        if not re.match(NAME, token):
            raise self.malformed()
        if "@" in token or token == ".":
            raise NotConstant(f"'{token}' is an address, not a number")
        return self.lookup(token)


class Symbols:
    """Symbols may be set again, so a value depends on the position in the file that asks for it."""

    def __init__(self, is_label: Callable[[str], bool]) -> None:
        self._is_label = is_label
        self._positions: dict[str, list[int]] = {}
        self._values: dict[str, list[int | str]] = {}
        self._spellings: dict[str, str] = {}
        self._depth = 0

    def define(self, name: str, expression: str, position: int) -> None:
        value: int | str
        try:
            value = evaluate(expression, self.at(position))
        except Malformed:
            value = expression  # it may use a later symbol, and matters only if something uses it
        self._spellings[name.lower()] = name
        self._positions.setdefault(name, []).append(position)
        self._values.setdefault(name, []).append(value)

    def at(self, position: int) -> Lookup:
        return lambda name: self._value(name, position)

    def _value(self, name: str, position: int) -> int:
        if name not in self._values:
            if self._is_label(name):
                raise NotConstant(f"'{name}' is an address, not a number")
            if name.lower() not in self._spellings:
                raise Undefined(name)
            name = self._spellings[name.lower()]
        which = max(bisect.bisect_right(self._positions[name], position) - 1, 0)
        value = self._values[name][which]
        if isinstance(value, str):
            if self._depth > 8:
                raise Malformed(f"'{name}' is defined in terms of itself")
            self._depth += 1
            try:
                value = evaluate(value, self.at(self._positions[name][which]))
            finally:
                self._depth -= 1
            self._values[name][which] = value
        return value
