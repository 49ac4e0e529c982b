// The panels on their shared time axis: zooming, moving, hovering and picking.

const LEAST_CYCLES = 24;
const DRAG_PIXELS = 4;

class Timeline {
  /** `select(listing, index)` is called for a click on an instruction, and with no arguments to clear. */
  constructor(card, scene, select) {
    Object.assign(this, { scene, select, selection: null, anchor: null, view: { start: 0, stop: scene.end } });
    const find = (selector) => card.querySelector(selector);
    [this.area, this.axis, this.cursor] = [".panels", ".axis", ".cursor"].map(find);
    [this.tooltip, this.slider, this.range] = [".tooltip", "input", "output"].map(find);
    const canvases = card.querySelectorAll("figure canvas");
    this.strips = scene.panels.map((panel, number) => new Strips(scene, panel, canvases[number]));
    card.classList.add("drawn");
    const actions = {
      whole: () => this.showUnshifted(0, scene.end),
      trips: () => this.showUnshifted(...scene.closeUp),
      in: () => this.zoom(1 / 2),
      out: () => this.zoom(2),
    };
    for (const each of card.querySelectorAll("[data-do]"))
      each.addEventListener("click", actions[each.dataset.do]);
    find('[data-do="trips"]').hidden = !scene.closeUp;
    this.slider.addEventListener("input", () => this.move(this.slider.valueAsNumber - this.view.start));
    this.listenToPointer();
    this.listenToKeys();
    this.draw();
    let width = this.area.clientWidth;
    new ResizeObserver(() => {
      if (width !== (width = this.area.clientWidth)) this.redraw();
    }).observe(this.area);
  }

  get span() {
    return this.view.stop - this.view.start;
  }

  show(start, stop) {
    const span = Math.min(Math.max(stop - start, LEAST_CYCLES), this.scene.end);
    start = clamp(start, 0, this.scene.end - span);
    this.view = { start, stop: start + span };
    if (span === this.scene.end) this.unshift();
    this.tooltip.hidden = true;
    this.redraw();
  }

  unshift() {
    for (const strips of this.strips) {
      Object.assign(strips, { shift: 0, shownRun: null });
      strips.canvas.parentElement.querySelector(".shown").textContent = "";
    }
  }

  showUnshifted(start, stop) {
    this.anchor = null;
    this.unshift();
    this.show(start, stop);
  }

  move(cycles) {
    this.show(this.view.start + cycles, this.view.stop + cycles);
  }

  zoom(factor, fixed = this.view.start + this.span / 2) {
    factor = Math.max(factor, LEAST_CYCLES / this.span);
    const start = fixed - (fixed - this.view.start) * factor;
    this.show(start, start + this.span * factor);
  }

  setSelection(selection) {
    this.selection = selection;
    this.redraw();
  }

  /** Where the reader is: at the run last shown or clicked, else in the middle of a close view. */
  currentRun(strips) {
    const { panel, shift, row } = strips;
    const { anchor, view } = this;
    const time = anchor && anchor.track.issued[anchor.at] - anchor.strips.shift;
    if (anchor && view.start <= time && time - cyclesOf(anchor) <= view.stop) {
      const index = counterpart(this.scene, anchor.strips.panel.listing, anchor.track.indices[anchor.at], panel.listing);
      return anchor.strips === strips ? anchor : sameRun(anchor, panel, index);
    }
    const middle = view.start + this.span / 2 + shift;
    const track = panel.rows[row].find((own) => own.begin <= middle && middle < own.end);
    if (!track || this.span > this.scene.end / 2) return null;
    return { track, at: Math.min(countUpTo(track.issued, middle), track.issued.length - 1) };
  }

  /** Its run in the current trip; else the one that the model gets most wrong, or that stalls longest. */
  runToShow(strips, index) {
    const { panel, listing } = strips;
    const current = this.currentRun(strips);
    const model = this.scene.panels.find((other) => other.listing === panel.listing && other.basis !== panel.basis);
    const [measured, predicted] = listing.columns.map((column) => column.cycles[index]);
    return (
      (current && inSameTrip(listing, current, index)) ??
      (model && widestGap(panel, model, index, Math.sign(predicted - measured))) ??
      longestStall(panel, index)
    );
  }

  /** Zooms to one run of the instruction, and shifts the other panels so that the same run starts there too. */
  reveal(panel, index) {
    const own = this.strips.find((strips) => strips.panel === panel);
    const run = this.runToShow(own, index);
    if (!run) return;
    const { track, at } = run;
    const start = track.issued[at] - cyclesOf(run);
    const facing = this.strips.map((strips) => {
      const other = counterpart(this.scene, panel.listing, index, strips.panel.listing);
      return strips === own ? { ...run, number: positionsOf(track, index).indexOf(at) } : sameRun(run, strips.panel, other);
    });
    const first = track.operations.find((position, number) => position + track.toWait[number] === at) ?? at;
    const [from, to] = [Math.min(track.issued[first], start), start + Math.max(...facing.filter(Boolean).map(cyclesOf))];
    const waitedFor = track.issued[at + (track.toWait[track.operations.indexOf(at)] ?? 0)];
    const margin = Math.max(to - from, (waitedFor - from) / 2, 100);
    this.show(from - margin, Math.max(to, waitedFor) + margin);
    this.unshift();
    this.strips.forEach((strips, number) => {
      const same = facing[number];
      if (!same) return;
      Object.assign(strips, { row: same.track.row, shownRun: same });
      // With the whole run in view, a shifted panel would lose its start or its end.
      if (this.span < this.scene.end) strips.shift = same.track.issued[same.at] - cyclesOf(same) - start;
      const line = strips.listing.lines[same.track.indices[same.at]];
      const shifted = strips.shift ? `; drawn ${whole(Math.abs(strips.shift))} cycles ${strips.shift > 0 ? "early" : "late"} to line up` : "";
      strips.canvas.parentElement.querySelector(".shown").textContent =
        `line ${line}, run ${whole(same.number + 1)} of wave ${same.track.wave}: ${whole(cyclesOf(same))} cycles${shifted}`;
    });
    this.anchor = { strips: own, track, at };
    this.area.focus({ preventScroll: true });
    this.area.scrollIntoView({ block: "nearest" });
  }

  pickRow(row) {
    for (const each of this.strips) each.row = clamp(row, 0, each.panel.rows.length - 1);
    this.redraw();
  }

  redraw() {
    this.pending ??= requestAnimationFrame(() => this.draw());
  }

  draw() {
    this.pending = null;
    const mostLoads = Math.max(...this.strips.map((each) => each.mostLoads));
    const { scene, selection } = this;
    for (const strips of this.strips) {
      const index = selection && counterpart(scene, selection.listing, selection.index, strips.panel.listing);
      strips.draw(this.view, index ?? null, mostLoads);
    }
    this.drawAxis();
    const room = this.scene.end - this.span;
    Object.assign(this.slider, { max: room, value: this.view.start, disabled: room < 1 });
    this.range.value = `cycles ${whole(this.view.start)} to ${whole(this.view.stop)}`;
  }

  drawAxis() {
    const context = prepare(this.axis, 22);
    const width = this.axis.clientWidth - GUTTER;
    if (width < 1) return;
    const least = Math.max((this.span * 90) / width, 1);
    const step = [1, 2, 5, 10]
      .map((each) => each * 10 ** Math.floor(Math.log10(least)))
      .find((each) => each >= least);
    Object.assign(context, { fillStyle: styled("faint"), textAlign: "center" });
    context.fillRect(GUTTER, 0, width, 0.5);
    for (let time = Math.ceil(this.view.start / step) * step; time <= this.view.stop; time += step) {
      const x = GUTTER + ((time - this.view.start) / this.span) * width;
      context.fillRect(x, 0, 1, 4);
      if (x + context.measureText(whole(time)).width / 2 < GUTTER + width)
        context.fillText(whole(time), x, 13);
    }
  }

  /** The pointer's distance from the left of the area, kept within the picture. */
  leftOf(event) {
    return clamp(event.clientX - this.area.getBoundingClientRect().left, GUTTER, this.area.clientWidth);
  }

  timeAt(left) {
    return this.view.start + ((left - GUTTER) / (this.area.clientWidth - GUTTER)) * this.span;
  }

  listenToPointer() {
    let pressed = null;
    const on = (name, listener) => this.area.addEventListener(name, listener, { passive: false });
    const hide = () => (this.cursor.hidden = this.tooltip.hidden = true);
    on("pointerdown", (event) => {
      if (event.button) return;
      pressed = { left: this.leftOf(event), found: this.under(event) };
      this.area.setPointerCapture(event.pointerId);
    });
    on("pointermove", (event) => {
      const [left, from] = [this.leftOf(event), pressed?.left ?? this.leftOf(event)];
      Object.assign(this.cursor.style, {
        left: `${Math.min(left, from)}px`,
        width: `${Math.abs(left - from)}px`,
      });
      this.cursor.hidden = false;
      this.explain(event, pressed ? [] : this.under(event).lines);
    });
    on("pointerup", (event) => {
      if (!pressed) return;
      const [from, to] = [pressed.left, this.leftOf(event)].sort((a, b) => a - b);
      const { row, listing, index, run } = pressed.found;
      pressed = null;
      hide();
      if (to - from > DRAG_PIXELS) return this.show(this.timeAt(from), this.timeAt(to));
      if (row !== undefined) this.pickRow(row);
      this.anchor = run ?? this.anchor;
      this.select(listing, index);
    });
    on("pointercancel", () => (pressed = null));
    on("pointerleave", hide);
    on("wheel", (event) => {
      const sideways = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX;
      if (event.ctrlKey || event.metaKey)
        this.zoom(2 ** clamp(event.deltaY / 100, -1, 1), this.timeAt(this.leftOf(event)));
      else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY))
        this.move((sideways / this.area.clientWidth) * this.span);
      else return hide();
      event.preventDefault();
    });
  }

  listenToKeys() {
    const row = () => Math.max(...this.strips.map((each) => each.row));
    onKeys(this.area, {
      "+": () => this.zoom(1 / 2),
      "=": () => this.zoom(1 / 2),
      "-": () => this.zoom(2),
      0: () => this.showUnshifted(0, this.scene.end),
      ArrowLeft: () => this.move(-this.span / 5),
      ArrowRight: () => this.move(this.span / 5),
      ArrowUp: () => this.pickRow(row() - 1),
      ArrowDown: () => this.pickRow(row() + 1),
    });
  }

  explain(event, lines) {
    this.tooltip.hidden = !lines.length;
    this.tooltip.replaceChildren(...lines.map((line) => element("div", "", line)));
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const beside = (at, size, room) => `${Math.max(at + 16 + size < room ? at + 16 : at - 16 - size, 0)}px`;
    this.tooltip.style.left = beside(event.clientX, width, document.documentElement.clientWidth);
    this.tooltip.style.top = beside(event.clientY, height, innerHeight);
  }

  /** What is under the pointer: lines that explain it and, over a wave, its row and instruction. */
  under(event) {
    const strips = this.strips.find((each) => each.canvas === event.target);
    if (!strips || event.offsetX < GUTTER) return { lines: [] };
    const [time, y] = [this.timeAt(this.leftOf(event)) + strips.shift, event.offsetY];
    if (y < strips.wavesHeight) return waveAt(strips, Math.floor(Math.max(y, 0) / strips.rowHeight), time);
    return { lines: y < strips.ldsTop ? loadsAt(strips, time) : ldsAt(strips, time, y) };
  }
}

function onKeys(target, actions) {
  target.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key](event);
  });
}

function waveAt(strips, row, time) {
  const { scene, panel, listing } = strips;
  const track = panel.rows[row].find((each) => each.begin <= time && time < each.end);
  if (!track) return { lines: [] };
  const where = `${track.name}; cycle ${whole(time)}`;
  const next = countUpTo(track.issued, time);
  const isStalled = time >= track.issued[next] - track.stalled[next];
  const at = isStalled ? next : next - 1;
  if (at < 0) return { row, lines: ["issue: the wave is being started", where] };
  const causeNamed = (name) => scene.causes.find((each) => each.name === name);
  const isDraining = time >= track.issued.at(-1) + scene.turn;
  const cause = isStalled ? scene.causes[track.causes[at]] : causeNamed(isDraining ? "drain" : "issue");
  const amount = isStalled ? `, ${whole(track.stalled[at])} cycles` : "";
  const index = track.indices[at];
  const instruction = `line ${listing.lines[index]}: ${strips.textOf(index)}`;
  const lines = [`${cause.name}${amount}: ${cause.meaning}`, instruction, listing.sources[index], where];
  return { row, listing: panel.listing, index, run: { strips, track, at }, lines: lines.filter(Boolean) };
}

function loadsAt(strips, time) {
  if (!strips.mostLoads) return [];
  const lines = [];
  for (const track of strips.panel.rows[strips.row]) {
    forEachLoad(strips.panel, track, (issue, done, number) => {
      if (issue <= time && time < done)
        lines.push(strips.listing.lines[track.indices[track.operations[number]]]);
    });
  }
  const from = lines.length ? [`from line ${[...new Set(lines)].join(", ")}`] : [];
  return [`loads in flight: ${lines.length}`, ...from, `cycle ${whole(time)}`];
}

function ldsAt(strips, time, y) {
  const byte = (1 - (y - strips.ldsTop) / LDS_HEIGHT) * strips.ldsBytes;
  const slot = strips.panel.slots.find((each) => each.low <= byte && byte < each.high);
  if (!slot) return [];
  const phases = strips.scene.phases.filter((_, phase) => countUpTo(slot.phases[phase], time) % 2);
  const bytes = `LDS bytes ${whole(slot.low)} to ${whole(slot.high - 1)}`;
  return [`${bytes}: ${phases.at(-1)?.name ?? "free"}`, `first workgroup; cycle ${whole(time)}`];
}
