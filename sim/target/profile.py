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
    TEXT_KEYS = ("name", "hits_from")

    hit_fraction: float = number(0, 1, "Of the lines that other workgroups load too, the part found in L2.")
    hit_latency_cycles: int = number(0, 1_000_000, "Unloaded latency of a load that the L2 serves.")
    miss_latency_cycles: int = number(0, 1_000_000, "Unloaded latency of one that goes further.")
    bandwidth_share: float = number(0.001, 1000, "Bandwidth for misses; 1 is a CU's even share of peak HBM.")
    # "addresses" leaves hit_fraction only for where they do not tell. Setting hit_fraction undoes it.
    hits_from: str = "hit_fraction"

    @property
    def uses_addresses(self) -> bool:
        return self.hits_from == "addresses"

    def with_values(self, values: Mapping[str, Any], basis: str = "assumed", source: str = "") -> Self:
        changed = super().with_values(values, basis, source)
        return dataclasses.replace(changed, hits_from="hit_fraction") if "hit_fraction" in values else changed

    @classmethod
    def from_document(cls, document: Document, parent: Self | None) -> Self:
        if parent is None or "hit_fraction" in document.table:
            document = dataclasses.replace(document, table={"hits_from": "hit_fraction", **document.table})
        profile = super().from_document(document, parent)
        if profile.hits_from not in ("addresses", "hit_fraction"):
            raise document.error('hits_from is "addresses" or "hit_fraction"', "hits_from")
        return profile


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
