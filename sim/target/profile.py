"""Memory's latency and bandwidth, and what hits in L2 where the addresses do not tell."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath
from waitsim.base.formats import Document
from waitsim.sim.target.sourced import Sourced, looks_like_file, number, read_document

PROFILE_NAMES = ("l2", "typical", "hbm")  # from fastest to slowest
DEFAULT_PROFILE = "typical"
_FOLDER = Path(__file__).parent / "profiles"


@dataclass(frozen=True, kw_only=True)
class Profile(Sourced):
    WHAT = "memory profile"
    TEXT_KEYS = ("name",)

    hit_fraction: float = number(0, 1, "Of the lines that other workgroups load too, the part found in L2.")
    hit_latency_cycles: int = number(0, 1_000_000, "Unloaded latency of a load that the L2 serves.")
    miss_latency_cycles: int = number(0, 1_000_000, "Unloaded latency of one that goes further.")
    bandwidth_share: float = number(0.001, 1000, "Bandwidth for misses; 1 is a CU's even share of peak HBM.")
    hits_from_addresses: int = number(
        0,
        1,
        "1 keeps hit_fraction for where addresses do not tell. Setting hit_fraction makes it 0.",
        True,
    )

    def with_values(self, values: Mapping[str, Any], basis: str = "assumed", source: str = "") -> Self:
        overrides = {"hits_from_addresses": 0} if "hit_fraction" in values else {}
        return super().with_values(overrides | dict(values), basis, source)

    @classmethod
    def from_document(cls, document: Document, parent: Self | None) -> Self:
        if parent is None or "hit_fraction" in document.table:
            document = dataclasses.replace(document, table={"hits_from_addresses": 0, **document.table})
        return super().from_document(document, parent)


def load_profile(memory: StrPath | Profile, arch: str) -> Profile:
    """A shipped profile as it is for `arch`, or one from a file."""
    if isinstance(memory, Profile):
        return memory
    name = str(memory).strip().lower()
    if name in PROFILE_NAMES:
        return _shipped(name, arch)
    if not looks_like_file(memory):
        raise WaitsimError(f"unknown memory profile '{memory}'; {suggest(name, PROFILE_NAMES)}")
    return _read(memory, arch)


@functools.cache
def _shipped(name: str, arch: str) -> Profile:
    own = _FOLDER / f"{name}-{arch}.toml"
    return _read(own if own.exists() else _FOLDER / f"{name}.toml", arch)


def _read(path: StrPath, arch: str) -> Profile:
    document = read_document(path)
    table = document.table
    parent = None
    if "based_on" in table:
        name = str(table["based_on"]).strip().lower()
        if name not in PROFILE_NAMES:
            cause = f"based_on names no shipped profile; {suggest(name, PROFILE_NAMES)}"
            raise document.error(cause, "based_on")
        parent = _shipped(name, arch)
    return Profile.from_document(document, parent)
