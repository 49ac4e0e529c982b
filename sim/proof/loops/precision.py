"""The precision of each loop. It is refined when a widening leaves an address or a branch unknown."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from waitsim.sim.proof.symbolic import cases
from waitsim.sim.proof.symbolic.path_condition import PathCondition
from waitsim.sim.proof.symbolic.terms import Origin, Symbol, Value, symbols_of

_MAX_MODULUS = 24


class Restart(Exception):
    """A loop was widened too early or with too short a period, and its precision has been refined."""


@dataclass
class LoopPrecision:
    level: int = 0  # a higher one delays widening for more trips
    modulus: int = 1  # a period must be a multiple of this
    is_unforked: bool = False  # its path has been seen not to fork, so running all its trips may be possible

    @property
    def can_refine(self) -> bool:
        return self.level < (2 if self.is_unforked else 1)


class Refinement:
    def __init__(self) -> None:
        self.of_loop: dict[int, LoopPrecision] = defaultdict(LoopPrecision)
        self.may_refine = True

    def stop_refining(self) -> bool:
        """Goes back to the lowest precision for good. Returns whether that changes anything."""
        raised = [precision for precision in self.of_loop.values() if precision.level]
        for precision in raised:
            precision.level = 0
            self.may_refine = False
        return bool(raised)

    def refine_period(self, value: Value, path: PathCondition) -> None:
        """Restart if `value` takes a loop's counter modulo something that its period is no multiple of."""
        if not self.may_refine or all(symbol.loop is None for symbol in symbols_of(value)):
            return
        for number, period in cases.periods(value, path):
            for atom, factor in reversed(number.parts):
                if isinstance(atom, Symbol) and atom.origin is Origin.COUNTER and factor % period:
                    assert atom.loop is not None
                    if self.of_loop[atom.loop].modulus * period > _MAX_MODULUS:
                        break
                    self.of_loop[atom.loop].modulus *= period
                    raise Restart

    def refine_until_known(self, value: Value, path: PathCondition) -> None:
        """Restart if only widening keeps `value` from being known."""
        symbols = symbols_of(value)
        loops = {symbol.loop for symbol in symbols if symbol.loop is not None}
        if not self.may_refine or not loops or path.bounds(value).exact.all():
            return
        self.refine_period(value, path)
        is_data = any(symbol.loop is None and symbol.instruction is not None for symbol in symbols)
        if not is_data and (
            raised := [self.of_loop[loop] for loop in loops if self.of_loop[loop].can_refine]
        ):
            for precision in raised:
                precision.level, precision.modulus = precision.level + 1, 1
            raise Restart
