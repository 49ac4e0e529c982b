"""Cards as HTML. A line number is a button, which selects that instruction."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping, Sequence

from waitsim.base.files import printable
from waitsim.views.diagnosis import source_name
from waitsim.views.simulate import cycles, share
from waitsim.views.timeline.model import BarCard, BarRow, CardEntry, EntryCard, Listing, Place, Quote

_MOST_OPEN_ENTRIES = 3
_MOST_PLACES = 10
_LABELLED_SHARE = 0.008  # of the longest bar, for each letter of a part's name


def escaped(text: str) -> str:
    return html.escape(printable(text))


def prose(text: str) -> str:
    """Escaped, with the commands that the terminal report puts in backquotes as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escaped(text))


def stacked_bar(parts: Mapping[str, float], longest: float, is_labelled: bool = True) -> str:
    """A part is named for its stall cause; one with no name has a neutral colour."""
    spans = []
    for cause, amount in parts.items():
        if amount > 0 and cause:
            label = f"{cause} {share(amount, sum(parts.values()))}"
            style = f"width:{amount / longest:.3%};background:var(--{cause});color:var(--on-{cause})"
            shown = label if is_labelled and amount >= _LABELLED_SHARE * len(label) * longest else ""
            spans.append(f'<span style="{style}" title="{label}: {cycles(amount)} cycles">{shown}</span>')
        elif amount > 0:
            spans.append(f'<span class="plain" style="width:{amount / longest:.3%}"></span>')
    return f'<td class="bar"><div>{"".join(spans)}</div>'


def cards_markup(cards: Sequence[EntryCard | BarCard], listings: Sequence[Listing]) -> str:
    """Those of bars stand side by side, after the others. An empty card is left out."""
    lists = [
        _card(card, _entries(card.entries, listings))
        for card in cards
        if isinstance(card, EntryCard) and (card.entries or card.is_always_shown)
    ]
    bars = [_card(card, _bars(card)) for card in cards if isinstance(card, BarCard) and card.rows]
    return "\n".join([*lists, f'<div class="beside">{"".join(bars)}</div>' * bool(bars)])


def _card(card: EntryCard | BarCard, body: str) -> str:
    head = f'<div class="tools"><h2>{card.title}</h2><p class="hint">{escaped(card.hint)}</p></div>'
    return f'<div class="card">{head}{body}</div>'


def _jump(place: Place, text: str, style: str = "jump") -> str:
    where = f'data-listing="{place.listing}" data-index="{place.index}"'
    return f'<button class="{style}" {where}>{escaped(text)}</button>'


def _entries(entries: Sequence[CardEntry], listings: Sequence[Listing]) -> str:
    items = [_entry(entry, listings) for entry in entries]
    first, rest = items[:_MOST_OPEN_ENTRIES], items[_MOST_OPEN_ENTRIES:]
    if len(rest) < 2:
        return "".join(items)
    return (
        f'{"".join(first)}<details class="more"><summary>{len(rest)} more</summary>{"".join(rest)}</details>'
    )


def _entry(entry: CardEntry, listings: Sequence[Listing]) -> str:
    def line(place: Place) -> str:
        number = listings[place.listing].kernel.instructions[place.index].line
        return _jump(place, f"{'AB'[place.listing]} {number}" if len(listings) > 1 else str(number))

    by_side = [[place for place in entry.places if place.listing == side] for side in range(len(listings))]
    jumps = "".join(line(place) for own in by_side for place in own[: _MOST_PLACES // len(listings)])
    quotes = "".join(_quote(quote, listings[quote.place.listing]) for quote in entry.quotes)
    heading, text = f"<b>{escaped(entry.heading)}</b> " * bool(entry.heading), prose(entry.text)
    badge = f'<span class="verdict {entry.tone}">{escaped(entry.badge)}</span>'
    body = f"<p>{heading}{text} {jumps}</p>" + f'<table class="quotes">{quotes}</table>' * bool(quotes)
    return f'<div class="entry"><div>{badge}</div><div>{body}</div></div>'


def _quote(quote: Quote, listing: Listing) -> str:
    instruction = listing.kernel.instructions[quote.place.index]
    source = f" <small>{escaped(source_name(str(instruction.source)))}</small>" if instruction.source else ""
    return (
        f'<tr class="quote-{quote.role}"><th scope="row">{quote.role}'
        f'<td class="number">{_jump(quote.place, str(instruction.line))}'
        f"<td><code>{escaped(instruction.text)}</code>{source}<td>{escaped(quote.note)}"
    )


def _bars(card: BarCard) -> str:
    def row(own: BarRow) -> str:
        name = escaped(own.name) if own.place is None else _jump(own.place, own.name, "link")
        numbers = "".join(f'<td class="number">{number}' for number in own.numbers)
        bar = stacked_bar(own.parts, card.longest, is_labelled=False)
        return f'<tr><th scope="row" title="{escaped(own.name)}">{name}{numbers}{bar}'

    heads = "".join(f'<th class="number">{column}' for column in card.columns)
    head = f"<thead><tr><td>{heads}<td><tbody>" if heads else ""
    return f'<table class="ranks">{head}{"".join(map(row, card.rows))}</table>'
