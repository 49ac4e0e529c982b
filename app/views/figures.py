"""What all matplotlib pictures share. Importing this imports matplotlib, which is slow."""

from __future__ import annotations

import io
from collections.abc import Iterable
from pathlib import Path

from matplotlib.figure import Figure

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, printable, write_atomic

_FORMATS = ("png", "svg", "pdf")


class _ShownFigure(Figure):
    """Jupyter shows it without pyplot, whose global list would keep every figure alive."""

    def _repr_png_(self) -> bytes:
        return _rendered(self, "png")


def new_figure(width_inches: float, height_inches: float) -> Figure:
    return _ShownFigure(figsize=(width_inches, height_inches), layout="constrained")


def literal(text: str) -> str:
    """A user's text, which matplotlib must not read as mathematics."""
    return printable(text).replace("$", r"\$")


def format_of(path: StrPath) -> str:
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in _FORMATS:
        raise WaitsimError(
            f"a picture's name must end in {', '.join('.' + suffix for suffix in _FORMATS)}", path
        )
    return kind


def _rendered(figure: Figure, kind: str) -> bytes:
    data = io.BytesIO()
    figure.savefig(data, format=kind)
    return data.getvalue()


def save(figure: Figure, path: StrPath, inputs: Iterable[StrPath] = ()) -> None:
    write_atomic(path, _rendered(figure, format_of(path)), inputs)
