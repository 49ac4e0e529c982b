"""Target ids such as `gfx942:sramecc+:xnack-`. Code that leaves a feature out runs with either setting."""

from __future__ import annotations

import re
import struct

_USUAL_DEVICE = "sramecc+:xnack-"  # an Instinct GPU, unless HSA_XNACK=1 is set
_FEATURE_SHIFTS = {"sramecc": 10, "xnack": 8}  # two bits each of e_flags: 2 is off and 3 is on
_FIRST_ABI_WITH_SETTINGS = 2  # code object version 4


def features(target: str) -> set[str]:
    return set(re.findall(r"(?:sramecc|xnack)[+-]", target))


def conflicts(code: str, device: str) -> list[str]:
    """The features that `code` needs and `device` has the other way."""
    opposite = {feature.translate(str.maketrans("+-", "-+")) for feature in features(device)}
    return sorted(features(code) & opposite)


def misfit(code: str, device: str) -> tuple[int, int, int]:
    """Sorts a bundle's entries: what `device` loads, or else a usual device; the most specific first."""
    return len(conflicts(code, device)), len(conflicts(code, _USUAL_DEVICE)), -len(features(code))


def of_code_object(data: bytes, arch: str) -> str:
    (flags,) = struct.unpack_from("<I", data, 48)
    settings = {name: flags >> shift & 3 for name, shift in _FEATURE_SHIFTS.items()}
    stated = [name + "-+"[setting - 2] for name, setting in settings.items() if setting >= 2]
    return ":".join([arch, *stated]) if data[8] >= _FIRST_ABI_WITH_SETTINGS else arch
