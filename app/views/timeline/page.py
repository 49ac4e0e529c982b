"""Scenes as one HTML page that needs no other file. Its words are written here; `assets/` draws the rest."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from importlib import resources
from string import Template

from waitsim.validation.records import CaptureEntry, ValidationRecord, ValidationsRecord
from waitsim.views import validate
from waitsim.views.colours import (
    CAUSE_COLOURS,
    CAUSE_COLOURS_ON_DARK,
    DARK_CAUSES,
    FAINT,
    INK,
    LOADS_COLOUR,
    PHASE_COLOURS,
    PHASE_COLOURS_ON_DARK,
    RULE,
)
from waitsim.views.simulate import MEANINGS, cycles
from waitsim.views.text import count
from waitsim.views.timeline.card_markup import cards_markup, escaped, prose, stacked_bar
from waitsim.views.timeline.model import Panel, Scene
from waitsim.views.timeline.payload import packed
from waitsim.views.timeline.scenes import of_validation

_MOST_INSTRUCTIONS = 2_000_000  # in a panel
_FIRST = "scene-0"
_LONG_ANSWER = 150  # characters
_SCRIPTS = ("data.js", "strips.js", "runs.js", "timeline.js", "listing.js", "main.js")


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


def _variables(causes: Mapping[str, str], phases: Mapping[str, str], white_on: Container[str]) -> str:
    colours = {**causes, **{f"phase-{number}": colour for number, colour in enumerate(phases.values())}}
    colours |= {f"on-{cause}": "#ffffff" if cause in white_on else INK for cause in causes}
    return " ".join(f"--{name}: {colour};" for name, colour in colours.items())


def _page(title: str, body: str) -> str:
    light = _variables(CAUSE_COLOURS, PHASE_COLOURS, DARK_CAUSES)
    light += f" --ink: {INK}; --faint: {FAINT}; --rule: {RULE}; --loads: {LOADS_COLOUR};"
    dark = _variables(CAUSE_COLOURS_ON_DARK, PHASE_COLOURS_ON_DARK, (*DARK_CAUSES, "issue"))
    style = _fill("page.css", light=light, dark=f"{dark}\n{_asset('dark.css')}")
    return _fill(
        "page.html", title=escaped(title), style=style, body=body, script="\n".join(map(_asset, _SCRIPTS))
    )


def _section(scene: Scene, anchor: str, heading: str) -> str:
    scene = scene.within(_MOST_INSTRUCTIONS)
    verdict, longest = scene.verdict, max(panel.cycles for panel in scene.panels)
    keys = {f"<b>{cause}</b> {escaped(MEANINGS[cause])}": cause for cause in scene.causes}
    has_lds = any(panel.slots for panel in scene.panels)
    return _fill(
        "scene.html",
        anchor=anchor,
        hidden="" if anchor == _FIRST else " hidden",
        title=escaped(scene.title),
        verdict=f'<span class="verdict {verdict}">{verdict}</span>' if verdict else "",
        answer=_lead(scene.lead, heading) if scene.lead else _answer(scene.answer, heading),
        caution=f'<p class="caution">{prose(scene.caution)}</p>' if scene.caution else "",
        cards=cards_markup(scene.cards, scene.listings),
        conditions="<br>".join(map(escaped, scene.conditions)),
        bars="\n".join(_bar(panel, longest) for panel in scene.panels),
        legend=_legend(keys),
        panels="\n".join(map(_figure, scene.panels)),
        lds_legend=_legend(
            {f"LDS {phase}": f"phase-{number}" for number, phase in enumerate(PHASE_COLOURS) if has_lds}
        ),
        report=escaped(scene.report),
        data=packed(scene),
    )


def _answer(text: str, heading: str) -> str:
    return f'<{heading} class="answer{" long" * (len(text) > _LONG_ANSWER)}">{escaped(text)}</{heading}>'


def _lead(parts: Sequence[tuple[str, str]], heading: str) -> str:
    tags = [heading, *"p" * (len(parts) - 1)]
    rows = (
        f"<span>{label}</span><{tag}>{prose(text)}</{tag}>"
        for tag, (label, text) in zip(tags, parts, strict=True)
    )
    return f'<div class="lead">{"".join(rows)}</div>'


def _legend(keys: Mapping[str, str]) -> str:
    return "".join(
        f'<li><i style="background:var(--{colour})"></i>{label}</li>' for label, colour in keys.items()
    )


def _bar(panel: Panel, longest: float) -> str:
    title, bar = (
        escaped(panel.title),
        stacked_bar({cause: panel.stalls[cause] for cause in CAUSE_COLOURS}, longest),
    )
    return f'<tr><th scope="row" title="{title}">{title}<td class="number">{cycles(panel.cycles)}{bar}'


def _figure(panel: Panel) -> str:
    note = f' <span class="omission">{escaped("; ".join(panel.omissions))}</span>' if panel.omissions else ""
    label = f"Timeline of {count(len(panel.tracks), 'wave')}: {escaped(panel.title)}"
    canvas = f'<canvas role="img" aria-label="{label}"></canvas>' if panel.tracks else ""
    caption = f'<b>{escaped(panel.title)}</b>{note}<span class="shown"></span>'
    return f"<figure><figcaption>{caption}</figcaption>{canvas}</figure>"


def _entry_row(entry: CaptureEntry, anchor: str | None) -> str:
    name, failures = escaped(entry.name), escaped("; ".join(entry.failures))
    failed = f'<span class="verdict unsafe">failed</span> {failures}' if failures else ""
    if not isinstance(entry, ValidationRecord):
        why = failed or f"not compared: {escaped(entry.reason or '')}"
        return f'<tr><th scope="row">{name}<td colspan="5">{why}'
    numbers = (
        "-" if entry.measured_cycles is None else cycles(entry.measured_cycles),
        cycles(entry.predicted_cycles),
        validate.signed_percent(entry.error_percent),
        f"{entry.profile_overlap:.2f}",
    )
    cells = "".join(f'<td class="number">{number}' for number in numbers)
    return f'<tr><th scope="row"><a href="#{anchor}">{name}</a>{cells}<td>{entry.standing} {failed}'
