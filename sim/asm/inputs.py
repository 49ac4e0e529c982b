"""What can be given as a kernel: a path, or assembly held in memory."""

from dataclasses import dataclass
from os import PathLike


@dataclass(frozen=True)
class Assembly:
    """Assembly held in memory. It stands wherever an input file can."""

    text: str
    name: str = "<assembly>"


Input = str | PathLike[str] | Assembly
