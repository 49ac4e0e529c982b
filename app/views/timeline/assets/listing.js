// The instructions with their cycles, and what is known of the selected one. Two kernels stand side by side.
// Only the rows around the visible ones exist, so a listing of any length scrolls alike.

const ROW_HEIGHT = parseFloat(styled("row"));
const WINDOW_ROWS = 160;
const MOST_JUMPS = 24;
const LEAST_WIDTH_FOR_TWO = 900;

class Listing {
  /** `select` is as for Timeline; `reveal(panel, index)` shows an instruction there. */
  constructor(card, scene, select, reveal) {
    Object.assign(this, { card, scene, select, reveal, selection: null, marked: new Set(), matches: [] });
    const find = (selector) => card.querySelector(selector);
    [this.scroller, this.rows, this.details] = [".scroller", ".rows", ".selected"].map(find);
    [this.search, this.matchCount] = ["input", ".matches"].map(find);
    this.scroller.addEventListener("scroll", () => this.fill());
    this.rows.addEventListener("click", (event) => {
      const row = event.target.closest(".row");
      if (!row) return;
      const [side, index] = [Number(row.dataset.side), Number(row.dataset.index)];
      if (this.isSelected(side, index)) select();
      else select(side, index);
    });
    this.listenToKeys();
    card.hidden = false;
    const isPair = scene.listings.length > 1;
    this.choices = [];
    if (isPair) this.addPairTools(find(".sides"));
    this.open(isPair && card.clientWidth >= LEAST_WIDTH_FOR_TWO ? [0, 1] : [0]);
  }

  addPairTools(tools) {
    this.choices = [[0, 1], [0], [1]].map((sides) => {
      const name = sides.map((side) => "AB"[side]).join(" and ");
      const choose = () => (this.select(), this.open(sides));
      return Object.assign(button("", choose, name), { value: sides });
    });
    const steps = this.scene.listings.some((listing) => Object.keys(listing.changes).length)
      ? [button("", () => this.nextChange(-1), "Previous change"), button("", () => this.nextChange(1), "Next change")]
      : [];
    tools.append(...[...steps, ...this.choices].flatMap((tool) => [tool, " "]));
  }

  /** The side that keys and details are about. */
  get side() {
    return this.selection?.listing ?? this.sides[0];
  }

  get listing() {
    return this.scene.listings[this.side];
  }

  get panels() {
    return this.scene.panels.filter((panel) => panel.listing === this.side);
  }

  /** The panel whose waits are the listed ones. */
  get ownPanel() {
    return this.panels.find((panel) => !Object.keys(panel.otherWaits).length);
  }

  isSelected(side, index) {
    return this.selection?.listing === side && this.selection.index === index;
  }

  pick(index) {
    this.select(this.side, clamp(index, 0, this.listing.lines.length - 1));
  }

  /** Selects it, and scrolls so that the nearest of its marks is in view too, if both fit. */
  visit(side, index) {
    this.select(side, index);
    const [nearest = index] = [...this.marked].sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
    const [own, other] = [index, nearest].map((at) => this.rowOf[side][at]);
    const reach = this.scroller.clientHeight / ROW_HEIGHT / 2 - 2;
    this.centre(own + clamp((other - own) / 2, -reach, reach));
    this.card.scrollIntoView({ block: "nearest" });
    this.scrollToSelection();
  }

  /** Scrolls the page as little as shows the selected row. */
  scrollToSelection() {
    this.fill();
    this.rows.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
  }

  listenToKeys() {
    const step = (rows) => () => {
      const top = Math.ceil(this.scroller.scrollTop / ROW_HEIGHT);
      this.pick(this.selection ? this.selection.index + rows : countUpTo(this.rowOf[this.side], top - 1));
    };
    onKeys(this.scroller, {
      ArrowUp: step(-1),
      ArrowDown: step(1),
      PageUp: step(-20),
      PageDown: step(20),
      Home: () => this.pick(0),
      End: () => this.pick(Infinity),
    });
    this.search.addEventListener("input", () => this.findMatches());
    onKeys(this.search, { Enter: (event) => this.step(this.matches, event.shiftKey ? -1 : 1) });
  }

  /** Every cell that holds an instruction, as [side, index], in reading order. */
  cells() {
    return this.layout.flatMap((row) =>
      this.sides.filter((side) => typeof row[side] === "number").map((side) => [side, row[side]]),
    );
  }

  /** A number finds the instruction at or after that line; text finds every instruction or label with it. */
  findMatches() {
    const query = this.search.value.trim().toLowerCase();
    const atLine = (side) => {
      const { lines } = this.scene.listings[side];
      return [side, lines.includes(+query) ? lines.indexOf(+query) : lines.findIndex((line) => line > +query)];
    };
    const hasText = ([side, index]) => {
      const { texts, comments, sources } = this.scene.listings[side];
      const above = this.layout[this.rowOf[side][index] - 1]?.[side];
      const label = typeof above === "string" ? above : "";
      return [texts[index], comments[index], sources[index], label].some((text) => text.toLowerCase().includes(query));
    };
    if (/^\d+$/.test(query)) this.matches = this.sides.map(atLine).filter(([, index]) => index >= 0);
    else this.matches = query ? this.cells().filter(hasText) : [];
    this.matched = new Set(this.matches.map(String));
    this.search.ariaInvalid = Boolean(query) && !this.matches.length;
    this.countMatches();
    this.markRows();
  }

  countMatches() {
    const { length } = this.matches;
    const current = this.matches.findIndex((cell) => this.isSelected(...cell)) + 1;
    const total = `${whole(length)} match${length === 1 ? "" : "es"}`;
    this.matchCount.textContent = current ? `${whole(current)} of ${total}` : this.search.value.trim() && total;
  }

  /** Visits the next of these cells after the selection, or the one before it, and wraps around. */
  step(cells, direction) {
    const order = ([side, index]) => direction * (2 * this.rowOf[side][index] + side);
    const from = this.selection ? order([this.selection.listing, this.selection.index]) : -Infinity;
    const sorted = [...cells].sort((a, b) => order(a) - order(b));
    if (sorted.length) this.visit(...(sorted.find((cell) => order(cell) > from) ?? sorted[0]));
  }

  /** The first cell of each run of changed rows. */
  hunks() {
    const changedIn = (row) => this.sides.findLast((side) => row?.[side] in this.scene.listings[side].changes);
    return this.layout.flatMap((row, number) => {
      const side = changedIn(row);
      return side !== undefined && changedIn(this.layout[number - 1]) === undefined ? [[side, row[side]]] : [];
    });
  }

  nextChange(direction) {
    this.step(this.hunks(), direction);
  }

  open(sides) {
    const { card, scene } = this;
    this.sides = sides;
    this.layout = scene.layout.filter((row) => sides.some((side) => row[side] !== null));
    this.rowOf = scene.listings.map(() => []);
    this.layout.forEach((row, number) => {
      for (const side of sides) if (typeof row[side] === "number") this.rowOf[side][row[side]] = number;
    });
    for (const choice of this.choices) choice.ariaPressed = choice.value === String(sides);
    card.classList.toggle("paired", sides.length > 1);
    const cycles = sides.flatMap((side) => scene.listings[side].columns.flatMap((column) => column.cycles));
    this.mostCycles = cycles.reduce((a, b) => Math.max(a, b), 1);
    this.columns = scene.listings.map((_, side) => this.columnsOf(side));
    card.querySelector(".heads").replaceChildren(...sides.map((side) => this.head(side)));
    card.querySelector(".costliest").replaceChildren(...sides.flatMap((side) => this.costliest(side)));
    this.rows.style.height = `${this.layout.length * ROW_HEIGHT}px`;
    const { opensAt, costliest } = scene.listings[sides[0]];
    const [side, index] = this.hunks()[0] ?? [sides[0], opensAt ?? costliest[0]?.index ?? 0];
    this.centre(this.rowOf[side][index]);
    this.findMatches();
    this.fill(true);
  }

  head(side) {
    const columns = this.columns[side];
    const head = element("div", "row", ...columns.map((column) => element("span", column.align, column.name)));
    head.style.gridTemplateColumns = columns.map((column) => column.width).join(" ");
    return head;
  }

  costliest(side) {
    const { costliest, lines, texts } = this.scene.listings[side];
    const waits = costliest.slice(0, this.sides.length > 1 ? 3 : Infinity).map(({ index, share }) => {
      const name = `${lines[index]}: ${texts[index].replace("s_waitcnt ", "")}`;
      return button("", () => this.visit(side, index), name, element("b", "", `${Math.round(100 * share)}%`));
    });
    const whose = this.scene.listings.length > 1 ? ` of ${"AB"[side]}` : "";
    return waits.length ? [element("div", "", element("h3", "", `Costliest waits${whose}`), ...waits)] : [];
  }

  columnsOf(side) {
    const listing = this.scene.listings[side];
    const isAlone = this.sides.length === 1;
    const column = (name, width, align, cell) => ({ name, width, align, cell });
    const cycles = listing.columns.map(({ name, cycles }) =>
      column(name, "84px", "number", (index) => {
        const cell = element("span", "number cycles", listing.hits[index] ? whole(cycles[index]) : "");
        cell.style.setProperty("--share", `${(100 * cycles[index]) / this.mostCycles}%`);
        return cell;
      }),
    );
    const counts = (index) => {
      const text = listing.needs[index] ?? listing.loosest[index] ?? "";
      return Object.assign(element("span", index in listing.needs ? "loosest needs" : "loosest", text), { title: text });
    };
    const source = (index) => {
      // The file's name is cut from the left, so its end and the line stay.
      const [, file = "", line = ""] = listing.sources[index].match(/([^/\\]*)(:\d+)$/) ?? [];
      const cell = element("span", "source", element("span", "", element("bdi", "", file)), line);
      return Object.assign(cell, { title: listing.sources[index] });
    };
    const runs = (index) => element("span", "number", tenths(listing.hits[index]));
    const countNames = ["needs", "loosest"].filter((name) => Object.keys(listing[name]).length);
    const title = listing.name || "instruction";
    return [
      column("line", "62px", "line", (index) => element("span", "line", String(listing.lines[index]))),
      column(title, "minmax(0, 5fr)", "title", (index) => instructionCell(listing, index)),
      countNames.length && column(countNames.join(", "), `minmax(0, ${countNames[0] === "needs" ? 2.6 : 1.5}fr)`, "", counts),
      column("runs", isAlone ? "60px" : "52px", "number", runs),
      ...cycles,
      isAlone && listing.sources.some(Boolean) && column("source", "minmax(0, 2.3fr)", "", source),
    ].filter(Boolean);
  }

  centre(row) {
    this.scroller.scrollTop = (row + 0.5) * ROW_HEIGHT - this.scroller.clientHeight / 2;
  }

  fill(force = false) {
    const count = this.layout.length;
    const quarter = WINDOW_ROWS / 4;
    const around = Math.floor(this.scroller.scrollTop / ROW_HEIGHT / quarter) * quarter;
    const first = clamp(around - quarter, 0, Math.max(count - WINDOW_ROWS, 0));
    if (first === this.first && !force) return;
    this.first = first;
    const numbers = Array.from({ length: Math.min(WINDOW_ROWS, count - first) }, (_, offset) => first + offset);
    this.rows.replaceChildren(...numbers.flatMap((number) => this.sides.map((side) => this.cell(number, side))));
    this.markRows();
  }

  cell(number, side) {
    const content = this.layout[number][side];
    let cell = element("div", content === null ? "gap" : "label", content ?? "");
    if (typeof content === "number") cell = this.row(side, content);
    const width = 100 / this.sides.length;
    const left = `${width * this.sides.indexOf(side)}%`;
    Object.assign(cell.style, { top: `${number * ROW_HEIGHT}px`, left, width: `${width}%` });
    return cell;
  }

  row(side, index) {
    const [{ isWait, hits, loops, changes }, columns] = [this.scene.listings[side], this.columns[side]];
    const row = element("div", `row ${changes[index] ?? ""}`, ...columns.map((column) => column.cell(index)));
    row.classList.toggle("wait", Boolean(isWait[index]));
    row.classList.toggle("unused", !hits[index]);
    row.classList.toggle(
      "looped",
      loops.some(([first, last]) => first <= index && index <= last),
    );
    Object.assign(row, { role: "option", id: `${this.card.parentElement.id}-row-${side}-${index}` });
    Object.assign(row.dataset, { side, index });
    row.style.gridTemplateColumns = columns.map((column) => column.width).join(" ");
    return row;
  }

  markRows() {
    this.scroller.removeAttribute("aria-activedescendant");
    for (const row of this.rows.querySelectorAll(".row")) {
      const [side, index] = [Number(row.dataset.side), Number(row.dataset.index)];
      row.ariaSelected = this.isSelected(side, index);
      row.classList.toggle("marked", side === this.side && this.marked.has(index));
      row.classList.toggle("match", this.matched.has(`${side},${index}`));
      if (this.isSelected(side, index)) this.scroller.setAttribute("aria-activedescendant", row.id);
    }
  }

  setSelection(selection) {
    this.selection = selection;
    this.marked = new Set();
    if (selection) {
      const { listing: side, index } = selection;
      if (!this.sides.includes(side)) this.open([side]);
      this.marked = new Set(this.listing.partners[index] ?? relatedTo(this.ownPanel, index));
      const top = this.rowOf[side][index] * ROW_HEIGHT - this.scroller.scrollTop;
      if (top < 0 || top + ROW_HEIGHT > this.scroller.clientHeight) this.centre(this.rowOf[side][index]);
    }
    this.details.replaceChildren(...(selection ? this.explain(selection.index) : []));
    const aside = this.details.parentElement;
    if (selection) aside.scrollTop = Math.min(aside.scrollHeight, this.details.offsetTop);
    this.countMatches();
    this.fill();
    this.markRows();
  }

  explain(index) {
    const { lines, texts, sources, remarks, hits, partners } = this.listing;
    const paragraphs = [sources[index], ...(remarks[index] ?? []), hits[index] ? "" : "No wave runs it."];
    const show = button("", () => this.reveal(this.ownPanel, index), "Show in the timeline");
    const whose = this.scene.listings.length > 1 ? `${"AB"[this.side]} ` : "";
    return [
      element("h3", "", `${whose}${lines[index]}: ${texts[index]}`),
      ...paragraphs.filter(Boolean).map((text) => element("p", "", text)),
      ...(index in partners ? [element("p", "", "Go to line ", ...this.jumps(partners[index]))] : []),
      ...(hits[index] ? [...this.relations(index), show] : []),
      button("", () => this.select(), "Clear"),
    ];
  }

  jumps(indices) {
    const { lines, texts } = this.listing;
    const jump = (to) =>
      Object.assign(
        button("jump", () => this.centre(this.rowOf[this.side][to]), String(lines[to])),
        { title: texts[to] },
      );
    const more = indices.length > MOST_JUMPS ? ` and ${indices.length - MOST_JUMPS} more` : "";
    return [...indices.slice(0, MOST_JUMPS).map(jump), more];
  }

  /** What it waits for or is waited for at; also in each variant that has other counts on this line. */
  relations(index) {
    const { isWait } = this.listing;
    const variants = this.panels.filter((panel) => index in panel.otherWaits && index in panel.covered);
    return [this.ownPanel, ...variants].flatMap((panel) => {
      const related = relatedTo(panel, index);
      const who = panel === this.ownPanel ? "It" : `With ${panel.name}, it`;
      if (!related.length)
        return isWait[index] ? element("p", "", `${who} has nothing left to wait for.`) : [];
      const what = `${isWait[index] ? "waits for" : "is waited for at"} line${related.length > 1 ? "s" : ""}`;
      return element("p", "", `${who} ${what} `, ...this.jumps(related));
    });
  }
}

function instructionCell({ texts, comments, findings }, index) {
  const cell = element("span", "text", texts[index]);
  if (comments[index]) cell.append(element("span", "comment", ` ; ${comments[index]}`));
  cell.title = cell.textContent;
  if (findings[index]) cell.prepend(element("span", `verdict ${findings[index]}`, findings[index]));
  return cell;
}
