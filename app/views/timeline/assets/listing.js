// The instructions with their cycles, and what is known of the selected one.
// Only the rows around the visible ones exist, so a listing of any length scrolls alike.

const ROW_HEIGHT = parseFloat(styled("row"));
const WINDOW_ROWS = 160;
const MOST_JUMPS = 24;

class Listing {
  /** `select` is as for Timeline; `reveal(panel, index)` shows an instruction there. */
  constructor(card, scene, select, reveal) {
    Object.assign(this, { card, scene, select, reveal, selected: null, marked: new Set() });
    const find = (selector) => card.querySelector(selector);
    [this.scroller, this.rows, this.details] = [".scroller", ".rows", ".selected"].map(find);
    this.sides = scene.listings.map((each, number) =>
      button("", () => (select(), this.open(number)), each.name[0] ?? ""),
    );
    if (this.sides.length > 1) find(".sides").append(...this.sides.flatMap((each) => [each, " "]));
    this.scroller.addEventListener("scroll", () => this.fill());
    this.rows.addEventListener("click", (event) => {
      const index = Number(event.target.closest(".row")?.dataset.index);
      if (index === this.selected) select();
      else if (index >= 0) this.pick(index);
    });
    this.listenToKeys(find("input"));
    card.hidden = false;
    this.open(0);
  }

  get listing() {
    return this.scene.listings[this.number];
  }

  get panels() {
    return this.scene.panels.filter((each) => each.listing === this.number);
  }

  /** The panel whose waits are the listed ones. */
  get ownPanel() {
    return this.panels.find((each) => !Object.keys(each.otherWaits).length);
  }

  pick(index) {
    this.select(this.number, clamp(index, 0, this.listing.lines.length - 1));
  }

  /** Selects it, and scrolls so that the nearest of its marks is in view too, if both fit. */
  visit(index) {
    this.pick(index);
    const [nearest = index] = [...this.marked].sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
    const reach = this.scroller.clientHeight / ROW_HEIGHT / 2 - 2;
    this.centre(index + clamp((nearest - index) / 2, -reach, reach));
  }

  listenToKeys(search) {
    const step = (rows) => () =>
      this.pick(
        this.selected === null ? Math.ceil(this.scroller.scrollTop / ROW_HEIGHT) : this.selected + rows,
      );
    onKeys(this.scroller, {
      ArrowUp: step(-1),
      ArrowDown: step(1),
      PageUp: step(-20),
      PageDown: step(20),
      Home: () => this.pick(0),
      End: () => this.pick(Infinity),
    });
    onKeys(search, {
      Enter: () => {
        const index = this.find(search.value.trim().toLowerCase());
        search.ariaInvalid = index < 0;
        if (index >= 0) this.visit(index);
      },
    });
  }

  /** The instruction at or after a line, or the next one with this text; -1 for none. */
  find(query) {
    const { lines, texts, comments, sources } = this.listing;
    if (/^\d+$/.test(query))
      return lines.includes(+query) ? lines.indexOf(+query) : lines.findIndex((n) => n > +query);
    for (let step = 1; query && step <= lines.length; step++) {
      const index = ((this.selected ?? -1) + step) % lines.length;
      if ([texts, comments, sources].some((each) => each[index].toLowerCase().includes(query))) return index;
    }
    return -1;
  }

  open(number) {
    this.number = number;
    const { listing, card } = this;
    this.sides.forEach((each, side) => (each.ariaPressed = side === number));
    this.mostCycles = listing.columns.flatMap((each) => each.cycles).reduce((a, b) => Math.max(a, b), 1);
    this.columns = this.columnsOf(listing);
    card.style.setProperty("--columns", this.columns.map((each) => each.width).join(" "));
    card
      .querySelector(".heads")
      .replaceChildren(...this.columns.map((each) => element("span", each.align, each.name)));
    const waits = listing.costliest.map(({ index, share }) => {
      const name = `${listing.lines[index]}: ${listing.texts[index].replace("s_waitcnt ", "")}`;
      return button("", () => this.visit(index), name, element("b", "", `${Math.round(100 * share)}%`));
    });
    const heading = waits.length ? [element("h3", "", "Costliest waits")] : [];
    card.querySelector(".costliest").replaceChildren(...heading, ...waits);
    this.rows.style.height = `${listing.lines.length * ROW_HEIGHT}px`;
    this.centre(listing.costliest[0]?.index ?? 0);
    this.fill(true);
  }

  columnsOf(listing) {
    const column = (name, width, align, cell) => ({ name, width, align, cell });
    const cycles = listing.columns.map((each) =>
      column(each.name, "84px", "number", (index) => {
        const cell = element("span", "number cycles", listing.hits[index] ? whole(each.cycles[index]) : "");
        cell.style.setProperty("--share", `${(100 * each.cycles[index]) / this.mostCycles}%`);
        return cell;
      }),
    );
    const loosest = (index) => {
      const text = listing.loosest[index] ?? "";
      return Object.assign(element("span", "loosest", text), { title: text });
    };
    const source = (index) => {
      // The file's name gives way before its line does.
      const [, file = "", line = ""] = listing.sources[index].match(/([^/\\]*)(:\d+)$/) ?? [];
      const cell = element("span", "source", element("span", "", file), line);
      return Object.assign(cell, { title: listing.sources[index] });
    };
    const runs = (index) => element("span", "number", tenths(listing.hits[index]));
    return [
      column("line", "62px", "line", (index) => element("span", "line", String(listing.lines[index]))),
      column("instruction", "minmax(0, 5fr)", "", (index) => this.instructionCell(index)),
      Object.keys(listing.loosest).length && column("loosest", "minmax(0, 1.5fr)", "", loosest),
      column("runs", "60px", "number", runs),
      ...cycles,
      listing.sources.some(Boolean) && column("source", "minmax(0, 2.3fr)", "", source),
    ].filter(Boolean);
  }

  instructionCell(index) {
    const { texts, comments, findings } = this.listing;
    const cell = element("span", "text", texts[index]);
    if (comments[index]) cell.append(element("span", "comment", ` ; ${comments[index]}`));
    cell.title = cell.textContent;
    if (findings[index]) cell.prepend(element("span", `verdict ${findings[index]}`, findings[index]));
    return cell;
  }

  centre(index) {
    this.scroller.scrollTop = (index + 0.5) * ROW_HEIGHT - this.scroller.clientHeight / 2;
  }

  fill(force = false) {
    const count = this.listing.lines.length;
    const quarter = WINDOW_ROWS / 4;
    const around = Math.floor(this.scroller.scrollTop / ROW_HEIGHT / quarter) * quarter;
    const first = clamp(around - quarter, 0, Math.max(count - WINDOW_ROWS, 0));
    if (first === this.first && !force) return;
    this.first = first;
    const length = Math.min(WINDOW_ROWS, count - first);
    this.rows.replaceChildren(...Array.from({ length }, (_, offset) => this.row(first + offset)));
    this.markRows();
  }

  row(index) {
    const { isWait, hits, loops } = this.listing;
    const row = element("div", "row", ...this.columns.map((each) => each.cell(index)));
    row.classList.toggle("wait", Boolean(isWait[index]));
    row.classList.toggle("unused", !hits[index]);
    row.classList.toggle(
      "looped",
      loops.some(([first, last]) => first <= index && index <= last),
    );
    Object.assign(row, { role: "option", id: `${this.card.parentElement.id}-row-${index}` });
    row.dataset.index = index;
    row.style.top = `${index * ROW_HEIGHT}px`;
    return row;
  }

  markRows() {
    this.scroller.removeAttribute("aria-activedescendant");
    for (const row of this.rows.children) {
      const index = Number(row.dataset.index);
      row.ariaSelected = index === this.selected;
      row.classList.toggle("marked", this.marked.has(index));
      if (index === this.selected) this.scroller.setAttribute("aria-activedescendant", row.id);
    }
  }

  setSelection(selection) {
    if (selection && selection.listing !== this.number) this.open(selection.listing);
    const index = (this.selected = selection?.index ?? null);
    this.marked = new Set(selection ? relatedTo(this.ownPanel, index) : []);
    this.details.replaceChildren(...(selection ? this.explain(index) : []));
    const top = index * ROW_HEIGHT - this.scroller.scrollTop;
    if (selection && (top < 0 || top + ROW_HEIGHT > this.scroller.clientHeight)) this.centre(index);
    this.fill();
    this.markRows();
  }

  explain(index) {
    const { lines, texts, sources, remarks, hits } = this.listing;
    const paragraphs = [sources[index], ...(remarks[index] ?? []), hits[index] ? "" : "No wave runs it."];
    const show = button("", () => this.reveal(this.ownPanel, index), "Show in the timeline");
    return [
      element("h3", "", `${lines[index]}: ${texts[index]}`),
      ...paragraphs.filter(Boolean).map((text) => element("p", "", text)),
      ...(hits[index] ? [...this.relations(index), show] : []),
      button("", () => this.select(), "Clear"),
    ];
  }

  /** What it waits for or is waited for at; also in each variant that has other counts on this line. */
  relations(index) {
    const { isWait, lines, texts } = this.listing;
    const jump = (to) =>
      Object.assign(
        button("jump", () => this.centre(to), String(lines[to])),
        { title: texts[to] },
      );
    const variants = this.panels.filter((each) => index in each.otherWaits && index in each.covered);
    return [this.ownPanel, ...variants].flatMap((panel) => {
      const related = relatedTo(panel, index);
      const who = panel === this.ownPanel ? "It" : `With ${panel.name}, it`;
      if (!related.length)
        return isWait[index] ? element("p", "", `${who} has nothing left to wait for.`) : [];
      const what = `${isWait[index] ? "waits for" : "is waited for at"} line${related.length > 1 ? "s" : ""}`;
      const more = related.length > MOST_JUMPS ? ` and ${related.length - MOST_JUMPS} more` : "";
      return element("p", "", `${who} ${what} `, ...related.slice(0, MOST_JUMPS).map(jump), more);
    });
  }
}
