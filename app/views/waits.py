"""How reports write a wait."""

from waitsim.sim.ir.records import Wait


def counts(wait: Wait | None, nothing: str = "none") -> str:
    """A wait's operands, without `expcnt`, which is neither simulated nor proved."""
    return str(Wait(**wait.by_name())) if wait and wait.counters else nothing
