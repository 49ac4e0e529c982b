"""Decides whether validations pass."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from numbers import Real

from waitsim.base.errors import WaitsimError
from waitsim.validation.baseline import Score

DEFAULT_TOLERANCE = 1.0  # percentage points
# A baseline is stored rounded, and must pass against the run that wrote it.
_ROUNDING_POINTS = 0.00501


class CaptureStatus(StrEnum):
    COMPARED = "compared"
    NOTHING = "nothing to compare"  # the waves left early, or none was traced
    BROKEN = "error"
    MISSING = "missing"  # the baseline lists it, and it was not given


@dataclass(frozen=True)
class Candidate:
    """What the gates know of a capture."""

    name: str
    status: CaptureStatus
    score: Score | None
    reason: str = ""  # why there is no score
    is_named: bool = False  # the user named this capture, and not a tree around it


@dataclass(frozen=True)
class GateResult:
    gate: str
    passed: bool
    message: str


def check_limit(value: float | None, flag: str, most: float = 1e15) -> None:
    if value is not None and (
        isinstance(value, bool) or not isinstance(value, Real) or not 0 <= value <= most
    ):
        bounds = "of 0 or more" if most > 1 else "from 0 to 1"
        raise WaitsimError(f"{flag} must be a number {bounds}, not {value!r}")


@dataclass(frozen=True)
class Gates:
    max_error: float | None = None
    min_overlap: float | None = None
    baseline: Mapping[str, Score] | None = None
    tolerance: float = DEFAULT_TOLERANCE

    def __post_init__(self) -> None:
        check_limit(self.max_error, "--max-error")
        check_limit(self.min_overlap, "--min-overlap", 1)
        check_limit(self.tolerance, "--tolerance")

    @property
    def names(self) -> list[str]:
        given = {"max-error": self.max_error, "min-overlap": self.min_overlap, "baseline": self.baseline}
        return [name for name, value in given.items() if value is not None]

    def judge(self, candidates: list[Candidate]) -> list[list[GateResult]]:
        """The checks of each candidate. One that a gate cannot judge has none, unless that is a failure."""
        checks = [list(self._checks(candidate)) for candidate in candidates]
        for gate in self.names:
            judged = [any(check.gate == gate for check in own) for own in checks]
            for candidate, own, is_judged in zip(candidates, checks, judged, strict=True):
                if not is_judged and self._must_be_judged(candidate, gate, any(judged)):
                    own.append(GateResult(gate, False, _why_not(candidate, gate)))
        return checks

    def _must_be_judged(self, candidate: Candidate, gate: str, others_were: bool) -> bool:
        if candidate.status is CaptureStatus.MISSING:
            return gate == "baseline"
        if not others_were or candidate.status is CaptureStatus.BROKEN:
            return True
        return candidate.name in (self.baseline or ()) if gate == "baseline" else candidate.is_named

    def _checks(self, candidate: Candidate) -> Iterator[GateResult]:
        if (score := candidate.score) is None:
            return
        if self.max_error is not None and score.error_percent is not None:
            passed = abs(score.error_percent) <= self.max_error
            verdict = f"{'within' if passed else 'beyond'} --max-error {self.max_error:g}"
            yield GateResult("max-error", passed, f"the error of {score.error_percent:+.2f}% is {verdict}")
        if self.min_overlap is not None:
            passed = score.profile_overlap >= self.min_overlap
            verdict = f"{'meets' if passed else 'is below'} --min-overlap {self.min_overlap:g}"
            yield GateResult("min-overlap", passed, f"the overlap of {score.profile_overlap:.3f} {verdict}")
        if self.baseline is not None and candidate.name in self.baseline:
            yield from self._against(score, self.baseline[candidate.name])

    def _against(self, score: Score, before: Score) -> Iterator[GateResult]:
        slack, tolerance = self.tolerance + _ROUNDING_POINTS, f"--tolerance {self.tolerance:g}"
        if before.error_percent is not None:
            if score.error_percent is None:
                yield GateResult("baseline", False, "the baseline has its error, but it has no waves now")
            else:
                passed = abs(score.error_percent) - abs(before.error_percent) <= slack
                change = f"from {before.error_percent:+.2f}% to {score.error_percent:+.2f}%"
                yield GateResult(
                    "baseline", passed, f"the error {'went' if passed else 'grew'} {change} ({tolerance})"
                )
        passed = 100 * (before.profile_overlap - score.profile_overlap) <= slack
        change = f"from {before.profile_overlap:.3f} to {score.profile_overlap:.3f}"
        yield GateResult(
            "baseline", passed, f"the overlap {'went' if passed else 'fell'} {change} ({tolerance})"
        )


def _why_not(candidate: Candidate, gate: str) -> str:
    if candidate.score is None:
        return f"nothing was compared: {candidate.reason}"
    if gate == "baseline":
        return "nothing was compared: the baseline does not list it"
    return "nothing was compared: without waves there is no lifetime for --max-error; use --min-overlap"
