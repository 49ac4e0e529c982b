"""`launches.toml`: the launch of each file in a folder, for `sweep` and `check`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from waitsim.base.errors import suggest
from waitsim.base.formats import FileFormat, KeyType
from waitsim.sim.launch.options import Options, StatedLaunch, merged

LAUNCH_FILE = "launches.toml"
_FORMAT = FileFormat("table of launches", "toml")
_KEYS = {  # the values are checked as the flags' are, when a launch is settled
    **dict.fromkeys(StatedLaunch.__annotations__, KeyType(Any, "")),
    "args": KeyType(dict, "a table, such as { 32 = 4096 }"),
}


def read_launches(folder: Path, variants: Sequence[str]) -> dict[str, StatedLaunch]:
    """By path within the folder, which must be one of `variants`."""
    if not (folder / LAUNCH_FILE).exists():
        return {}
    document = _FORMAT.read(folder / LAUNCH_FILE)
    launches = {}
    for name, table in document.table.items():
        if name not in variants or not isinstance(table, dict):
            cause = f"'{name}' is not a table named after a variant, such as [\"{variants[0]}\"]"
            raise document.error(f"{cause}; {suggest(name, variants)}", name)
        launches[name] = cast(StatedLaunch, document.convert(_KEYS, table, name))
    return launches


def with_launch(options: Options, launch: StatedLaunch) -> Options:
    """A file's own launch overrides the flags, argument by argument."""
    own = merged(options, launch)
    own["args"] = {**(options.get("args") or {}), **(launch.get("args") or {})} or None
    return own
