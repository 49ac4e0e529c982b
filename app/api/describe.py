"""A machine or memory profile with all its values, as a file to copy and edit."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Any

from waitsim.api.result import Result, frame
from waitsim.base.files import StrPath, write_atomic
from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import load_profile
from waitsim.sim.target.sourced import Provenance, Sourced

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Description(Result):
    _described: Sourced = field(repr=False)

    @property
    def values(self) -> dict[str, int | float]:
        return self._described.values()

    def _rows(self) -> list[dict[str, Any]]:
        fields, origins = self._described.number_fields(), self._described.provenance
        return [
            {
                "key": key,
                "value": value,
                **asdict(origins.get(key, Provenance())),
                "meaning": fields[key].metadata["meaning"],
            }
            for key, value in self.values.items()
        ]

    def to_json(self) -> dict[str, Any]:
        return {key: getattr(self._described, key) for key in self._described.TEXT_KEYS} | {
            "values": self._rows()
        }

    def to_frame(self) -> pd.DataFrame:
        return frame(self._rows())

    def __str__(self) -> str:
        return self._described.to_toml().rstrip()


def describe(gpu: StrPath, *, memory: StrPath | None = None, output: StrPath | None = None) -> Description:
    """A GPU's machine file, or with `memory` that profile as it is for this GPU. `output` gets the TOML."""
    machine = load_machine(gpu)
    described = machine if memory is None else load_profile(memory, machine.arch)
    if output is not None:
        inputs = [path for path in (gpu, memory) if isinstance(path, str | PathLike)]
        write_atomic(output, described.to_toml(), inputs)
    return Description(described)
