"""How hard to try on each loop. The effort grows when a widening leaves an address or a branch unknown."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from waitsim.sim.proof.symbolic import cases
from waitsim.sim.proof.symbolic.path_condition import Facts
from waitsim.sim.proof.symbolic.terms import Origin, Symbol, Value, symbols_of

_MAX_MODULUS = 24


class Restart(Exception):
    """A loop was widened too early or with too short a period, and its effort has been raised."""


@dataclass
class Effort:
    level: int = 0  # a higher one watches more trips before it widens
    modulus: int = 1  # a period must be a multiple of this
    is_steady: bool = False  # its path has been seen not to fork, so running all its trips may be possible

    @property
    def can_grow(self) -> bool:
        return self.level < (2 if self.is_steady else 1)


class Efforts:
    def __init__(self) -> None:
        self.of_loop: dict[int, Effort] = defaultdict(Effort)
        self.may_grow = True

    def give_up(self) -> bool:
        """Go back to the least effort for good. Returns whether that changes anything."""
        raised = [effort for effort in self.of_loop.values() if effort.level]
        for effort in raised:
            effort.level = 0
            self.may_grow = False
        return bool(raised)

    def need_period(self, value: Value, facts: Facts) -> None:
        """Restart if `value` takes a loop's counter modulo something that its period is no multiple of."""
        if not self.may_grow or all(each.loop is None for each in symbols_of(value)):
            return
        for number, period in cases.periods(value, facts):
            for atom, factor in reversed(number.parts):
                if isinstance(atom, Symbol) and atom.origin is Origin.COUNTER and factor % period:
                    assert atom.loop is not None
                    if self.of_loop[atom.loop].modulus * period > _MAX_MODULUS:
                        break
                    self.of_loop[atom.loop].modulus *= period
                    raise Restart

    def need_known(self, value: Value, facts: Facts) -> None:
        """Restart if only widening keeps `value` from being known."""
        symbols = symbols_of(value)
        loops = {each.loop for each in symbols if each.loop is not None}
        if not self.may_grow or not loops or facts.bounds(value).exact.all():
            return
        self.need_period(value, facts)
        is_data = any(each.loop is None and each.instruction is not None for each in symbols)
        if not is_data and (raised := [self.of_loop[loop] for loop in loops if self.of_loop[loop].can_grow]):
            for effort in raised:
                effort.level, effort.modulus = effort.level + 1, 1
            raise Restart
