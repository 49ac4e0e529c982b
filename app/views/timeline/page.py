"""Scenes as one HTML page that needs no other file. Its words are written here; `assets/` draws the rest."""

from __future__ import annotations

import html
from collections.abc import Mapping
from importlib import resources
from string import Template

from waitsim.base.files import printable
from waitsim.validation.records import CaptureEntry, ValidationRecord, ValidationsRecord
from waitsim.views import validate
from waitsim.views.colours import CAUSE_COLOURS, DARK_CAUSES, FAINT, INK, LOADS_COLOUR, PHASE_COLOURS, RULE
from waitsim.views.simulate import MEANINGS, cycles, share
from waitsim.views.text import count
from waitsim.views.timeline.model import Panel, Scene
from waitsim.views.timeline.payload import packed
from waitsim.views.timeline.scenes import of_validation

_MOST_INSTRUCTIONS = 2_000_000  # in a panel
_FIRST = "scene-0"
_LONG_ANSWER = 150  # characters
_SCRIPTS = ("data.js", "strips.js", "timeline.js", "listing.js", "main.js")
_LABELLED_SHARE = 0.008  # of the longest bar, for each letter of a part's name


def page_of(scene: Scene) -> str:
    return _page(scene.title, _section(scene, _FIRST, "h1"))


def page_of_several(result: ValidationsRecord) -> str:
    """A table of all captures. The script shows one capture's section at a time."""
    compared = result.compared
    anchors: dict[CaptureEntry, str] = {entry: f"scene-{number}" for number, entry in enumerate(compared)}
    overview = _fill(
        "several.html",
        answer=_answer(" ".join(validate.totals(result)) or "No capture could be compared.", "h1"),
        rows="\n".join(_entry_row(entry, anchors.get(entry)) for entry in result),
    )
    sections = [_section(of_validation(entry), anchors[entry], "h2") for entry in compared]
    return _page(count(len(result), "capture"), "\n".join([overview, *sections]))


def _asset(name: str) -> str:
    return (resources.files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _fill(name: str, **markup: str) -> str:
    return Template(_asset(name)).substitute(markup)


def _text(text: str) -> str:
    return html.escape(printable(text))


def _page(title: str, body: str) -> str:
    colours = {"ink": INK, "faint": FAINT, "rule": RULE, "loads": LOADS_COLOUR}
    variables = "".join(f"--{name}: {colour}; " for name, colour in colours.items())
    style = f":root {{ {variables}}}\n{_asset('page.css')}"
    return _fill(
        "page.html", title=_text(title), style=style, body=body, script="\n".join(map(_asset, _SCRIPTS))
    )


def _section(scene: Scene, anchor: str, heading: str) -> str:
    scene = scene.within(_MOST_INSTRUCTIONS)
    verdict, longest = scene.verdict, max(panel.cycles for panel in scene.panels)
    keys = {f"<b>{cause}</b> {_text(MEANINGS[cause])}": CAUSE_COLOURS[cause] for cause in scene.causes}
    has_lds = any(panel.slots for panel in scene.panels)
    return _fill(
        "scene.html",
        anchor=anchor,
        hidden="" if anchor == _FIRST else " hidden",
        title=_text(scene.title),
        verdict=f'<span class="verdict {verdict}">{verdict}</span>' if verdict else "",
        answer=_answer(scene.answer, heading),
        conditions="<br>".join(map(_text, scene.conditions)),
        bars="\n".join(_bar(panel, longest) for panel in scene.panels),
        legend=_legend(keys),
        panels="\n".join(map(_figure, scene.panels)),
        lds_legend=_legend({f"LDS {phase}": colour for phase, colour in PHASE_COLOURS.items() if has_lds}),
        report=_text(scene.report),
        data=packed(scene),
    )


def _answer(text: str, heading: str) -> str:
    return f'<{heading} class="answer{" long" * (len(text) > _LONG_ANSWER)}">{_text(text)}</{heading}>'


def _legend(keys: Mapping[str, str]) -> str:
    return "".join(f'<li><i style="background:{colour}"></i>{label}</li>' for label, colour in keys.items())


def _bar(panel: Panel, longest: float) -> str:
    parts = []
    for cause, colour in CAUSE_COLOURS.items():
        if (amount := panel.stalls[cause]) > 0:
            label = f"{cause} {share(amount, panel.cycles)}"
            ink = "white" if cause in DARK_CAUSES else "inherit"
            style = f"width:{amount / longest:.3%};background:{colour};color:{ink}"
            shown = label if amount >= _LABELLED_SHARE * len(label) * longest else ""
            parts.append(f'<span style="{style}" title="{label}: {cycles(amount)} cycles">{shown}</span>')
    title = _text(panel.title)
    return (
        f'<tr><th scope="row" title="{title}">{title}<td class="number">{cycles(panel.cycles)}'
        f'<td class="bar"><div>{"".join(parts)}</div>'
    )


def _figure(panel: Panel) -> str:
    note = f' <span class="omission">{_text("; ".join(panel.omissions))}</span>' if panel.omissions else ""
    label = f"Timeline of {count(len(panel.tracks), 'wave')}: {_text(panel.title)}"
    canvas = f'<canvas role="img" aria-label="{label}"></canvas>' if panel.tracks else ""
    return f"<figure><figcaption><b>{_text(panel.title)}</b>{note}</figcaption>{canvas}</figure>"


def _entry_row(entry: CaptureEntry, anchor: str | None) -> str:
    name, failures = _text(entry.name), _text("; ".join(entry.failures))
    failed = f'<span class="verdict unsafe">failed</span> {failures}' if failures else ""
    if not isinstance(entry, ValidationRecord):
        why = failed or f"not compared: {_text(entry.reason or '')}"
        return f'<tr><th scope="row">{name}<td colspan="5">{why}'
    numbers = (
        "-" if entry.measured_cycles is None else cycles(entry.measured_cycles),
        cycles(entry.predicted_cycles),
        validate.signed_percent(entry.error_percent),
        f"{entry.profile_overlap:.2f}",
    )
    cells = "".join(f'<td class="number">{number}' for number in numbers)
    return f'<tr><th scope="row"><a href="#{anchor}">{name}</a>{cells}<td>{entry.standing} {failed}'
