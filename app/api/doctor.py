"""What this machine has and lacks for `capture`."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from waitsim.api.result import Result, frame
from waitsim.validation.hardware.survey import Prerequisite, survey
from waitsim.views.doctor import render

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Diagnosis(Result):
    checks: tuple[Prerequisite, ...]

    @property
    def ready(self) -> bool:
        return all(check.present for check in self.checks)

    def to_json(self) -> dict[str, Any]:
        return {"ready": self.ready, "checks": [dataclasses.asdict(check) for check in self.checks]}

    def to_frame(self) -> pd.DataFrame:
        return frame(self.to_json()["checks"])

    def __str__(self) -> str:
        return render(self.checks)


def doctor() -> Diagnosis:
    """Look for hip-python, the HIP runtime, a GPU, rocprofv3, its trace decoder and LLVM."""
    return Diagnosis(tuple(survey()))
