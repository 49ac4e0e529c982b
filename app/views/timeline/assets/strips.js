// Draws one panel: its waves, the loads in flight of one of them, and its LDS.
// Time is summed into one bin for each pixel, so a redraw is one pass over what is in view.

const pageStyle = getComputedStyle(document.documentElement);
const styled = (name) => pageStyle.getPropertyValue(`--${name}`).trim();
const GUTTER = parseFloat(styled("gutter"));
const SMALL_FONT = "11px system-ui, sans-serif";
const [LOADS_HEIGHT, LDS_HEIGHT, STRIP_GAP] = [28, 42, 6];
const [MOST_ARROWS, ARROW_ROOM] = [48, 8];
const FADED = 0.25; // of its colour is what a stall keeps while another instruction is selected

const rgb = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** A picture in the colour of the card, which follows the theme. */
function blankImage(width, height) {
  const image = new ImageData(width, height);
  const [pixel] = new Uint32Array(new Uint8Array([...rgb(styled("card")), 255]).buffer);
  new Uint32Array(image.data.buffer).fill(pixel);
  return image;
}

/** Sizes a canvas for the screen. The context works in CSS pixels. */
function prepare(canvas, height) {
  canvas.style.height = `${height}px`;
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  return Object.assign(context, { font: SMALL_FONT, textBaseline: "middle" });
}

/** Equal parts of a view, each with the share of its time that was added. */
class Bins {
  constructor(view, count) {
    Object.assign(this, { start: view.start, count, scale: count / (view.stop - view.start) });
    this.shares = new Float32Array(count);
  }

  add(start, stop, weight = 1) {
    const from = Math.max((start - this.start) * this.scale, 0);
    const to = Math.min((stop - this.start) * this.scale, this.count);
    for (let bin = Math.floor(from); bin < to && from < to; bin++) {
      this.shares[bin] += weight * (Math.min(to, bin + 1) - Math.max(from, bin));
    }
  }
}

/** The positions whose instructions may reach into the view. */
function inView(track, view) {
  const first = Math.max(countUpTo(track.issued, view.start) - 1, 0);
  return [first, Math.min(countUpTo(track.issued, view.stop) + 1, track.issued.length)];
}

class Strips {
  constructor(scene, panel, canvas) {
    Object.assign(this, { scene, panel, canvas, listing: scene.listings[panel.listing], row: 0, shift: 0, shownRun: null });
    this.rowHeight = clamp(Math.floor(160 / panel.rows.length), 5, 15);
    this.wavesHeight = this.rowHeight * panel.rows.length;
    this.mostLoads = Math.max(...panel.rows.map((tracks) => mostInFlight(panel, tracks)));
    this.loadsTop = this.wavesHeight + STRIP_GAP;
    this.ldsTop = this.loadsTop + (this.mostLoads ? LOADS_HEIGHT + STRIP_GAP : 0);
    this.height = this.ldsTop + (panel.slots.length ? LDS_HEIGHT : this.mostLoads ? 0 : ARROW_ROOM);
    this.ldsBytes = panel.slots.at(-1)?.high;
  }

  textOf(index) {
    return this.panel.otherWaits[index] ?? this.listing.texts[index];
  }

  /** `selected` is an instruction index or null; `mostLoads` is the scale that all panels share. */
  draw(axis, selected, mostLoads) {
    const view = { start: axis.start + this.shift, stop: axis.stop + this.shift };
    const context = prepare(this.canvas, this.height);
    const width = this.canvas.clientWidth - GUTTER;
    if (width < 1) return;
    const x = (time) => GUTTER + ((time - view.start) / (view.stop - view.start)) * width;
    const frame = { context, view, selected, width, x, pixels: Math.round(width * devicePixelRatio) };
    this.drawGutter(context, view, mostLoads);
    context.beginPath();
    context.rect(GUTTER, 0, width, this.height);
    context.clip();
    this.drawWaves(frame);
    if (this.rowHeight >= 12) this.panel.tracks.forEach((track) => this.drawNames(frame, track));
    if (this.mostLoads) this.drawLoads(frame, mostLoads);
    if (this.panel.slots.length) this.drawLds(frame);
    if (selected !== null) this.drawMarks(frame);
    if (this.shownRun?.track.indices[this.shownRun.at] === selected) this.outline(frame, this.shownRun);
  }

  outline({ context, x }, run) {
    const issue = run.track.issued[run.at];
    const [left, right] = [x(issue - cyclesOf(run)), x(issue)];
    Object.assign(context, { strokeStyle: styled("ink"), lineWidth: 2 });
    context.strokeRect(left, run.track.row * this.rowHeight, Math.max(right - left, 2), this.rowHeight - 1);
  }

  /** Each row is named for the wave in it, and rows that are too thin for the workgroup. */
  drawWaveNames(context, view) {
    const waves = this.panel.rows.map((tracks) => tracks.find((track) => track.end > view.start) ?? tracks.at(-1));
    const isAlone = this.panel.tracks.every((track) => track.workgroup === waves[0].workgroup);
    if (this.rowHeight < 12) context.font = SMALL_FONT.replace("11", "9");
    let free = 0; // the first row that has room for a name
    waves.forEach(({ workgroup, wave }, row) => {
      if (row < free) return;
      const rows = this.rowHeight < 9 ? 2 : 1;
      free = row + rows;
      while (rows > 1 && waves[free]?.workgroup === workgroup) free++;
      const last = waves[free - 1];
      const numbers = rows > 1 && last?.workgroup === workgroup ? `s ${wave}-${last.wave}` : ` ${wave}`;
      const middle = ((row + Math.min(free, waves.length)) / 2) * this.rowHeight;
      context.fillText(`${isAlone ? "" : `wg ${workgroup}, `}wave${numbers}`, GUTTER - 12, middle);
    });
    context.font = SMALL_FONT;
  }

  drawGutter(context, view, mostLoads) {
    const label = (text, y) => context.fillText(text, GUTTER - 12, y);
    Object.assign(context, { fillStyle: styled("faint"), textAlign: "right" });
    this.drawWaveNames(context, view);
    if (this.panel.slots.length) {
      label("LDS", this.ldsTop + LDS_HEIGHT / 2 - 6);
      label(`0 to ${+(this.ldsBytes / 1024).toPrecision(3)} KiB`, this.ldsTop + LDS_HEIGHT / 2 + 7);
    }
    if (this.mostLoads) {
      label("▸ loads in flight", this.loadsTop + LOADS_HEIGHT / 2 - 6);
      label(`0 to ${mostLoads}`, this.loadsTop + LOADS_HEIGHT / 2 + 7);
    }
    context.fillText("▸", GUTTER - 2, (this.row + 0.5) * this.rowHeight);
    context.textAlign = "left";
  }

  /** One layer for each cause, and a last one for the selected instruction's stalls. */
  layersOf(tracks, { view, selected, pixels }) {
    const { causes, turn } = this.scene;
    const [card, colours] = [rgb(styled("card")), causes.map((cause) => rgb(styled(cause.name)))];
    const fade = (colour) => (selected === null ? colour : colour.map((c, k) => card[k] + (c - card[k]) * FADED));
    const layer = (colour) => ({ colour, bins: new Bins(view, pixels) });
    const byCause = colours.map(fade).map(layer);
    const ofSelected = selected === null ? [] : colours.map(layer);
    const named = (name) => byCause[causes.findIndex((cause) => cause.name === name)].bins;
    const running = named("issue");
    let stalls = 0;
    for (const track of tracks) {
      if (track.end < view.start || track.begin > view.stop) continue;
      const { issued, stalled, indices } = track;
      running.add(track.begin, issued.at(-1) + turn);
      named("drain").add(issued.at(-1) + turn, track.end);
      for (let [at, stop] = inView(track, view); at < stop; at++) {
        if (!stalled[at]) continue;
        const { bins } = (indices[at] === selected ? ofSelected : byCause)[track.causes[at]];
        bins.add(issued[at] - stalled[at], issued[at]);
        running.add(issued[at] - stalled[at], issued[at], -1);
        stalls++;
      }
    }
    return { stalls, layers: [...byCause, ...ofSelected].filter(({ bins }) => bins.shares.some(Boolean)) };
  }

  drawWaves(frame) {
    const rows = this.panel.rows.map((tracks) => this.layersOf(tracks, frame));
    const stalls = rows.reduce((sum, row) => sum + row.stalls, 0);
    // With several stalls in each pixel, blending would give colours that are in no legend.
    const paint = stalls > rows.length * frame.width ? paintStacked : paintBlended;
    const height = Math.round((this.rowHeight - 1) * devicePixelRatio);
    rows.forEach(({ layers }, row) => {
      const image = blankImage(frame.pixels, height);
      paint(image, layers);
      const [left, top] = [GUTTER, row * this.rowHeight].map((each) => Math.round(each * devicePixelRatio));
      frame.context.putImageData(image, left, top);
    });
  }

  /** Writes each instruction into its stall or its turn, where there is room. */
  drawNames({ context, view, selected, width, x }, track) {
    const [first, stop] = inView(track, view);
    if (stop - first > 4 * width) return;
    const top = track.row * this.rowHeight;
    const write = (text, from, to, colour) => {
      const left = Math.max(x(from), GUTTER) + 4;
      const room = Math.min(x(to), GUTTER + width) - left - 2;
      const fitting =
        room > 30 && [text, text.split(" ")[0]].find((t) => context.measureText(t).width < room);
      context.fillStyle = colour;
      if (fitting) context.fillText(fitting, left, top + this.rowHeight / 2);
    };
    const inks = this.scene.causes.map((cause) => styled(`on-${cause.name}`));
    const [ink, card] = [styled("ink"), styled("card")];
    const showsTurns = x(this.scene.turn) - x(0) > 10;
    for (let at = first; at < stop; at++) {
      const [index, issue, stall] = [track.indices[at], track.issued[at], track.stalled[at]];
      const text = this.textOf(index).replace("s_waitcnt ", "");
      if (stall) write(text, issue - stall, issue, (selected ?? index) === index ? inks[track.causes[at]] : ink);
      if (showsTurns) {
        write(text, issue, issue + (track.running[at + 1] ?? this.scene.turn), ink);
        context.fillStyle = card;
        context.fillRect(x(issue), top, 1, this.rowHeight - 1);
      }
    }
  }

  drawLoads({ context, view, selected, width, pixels }, mostLoads) {
    const [all, marked] = [new Bins(view, pixels), new Bins(view, pixels)];
    for (const track of this.panel.rows[this.row]) {
      forEachLoad(this.panel, track, (issue, done, number) => {
        all.add(issue, done);
        if (isMarked(track, number, selected)) marked.add(issue, done);
      });
    }
    const bottom = this.loadsTop + LOADS_HEIGHT;
    const fill = (bins, colour) => {
      context.beginPath();
      context.moveTo(GUTTER, bottom);
      bins.shares.forEach((loads, bin) => {
        const y = bottom - (loads / mostLoads) * LOADS_HEIGHT;
        for (const edge of [bin, bin + 1]) context.lineTo(GUTTER + (edge / pixels) * width, y);
      });
      context.lineTo(GUTTER + width, bottom);
      context.fillStyle = colour;
      context.fill();
    };
    fill(all, styled(selected === null ? "loads" : "rule"));
    fill(marked, styled("accent"));
    context.fillStyle = styled("rule");
    context.fillRect(GUTTER, bottom, width, 1);
  }

  drawLds({ context, view, pixels }) {
    const image = blankImage(pixels, Math.round(LDS_HEIGHT * devicePixelRatio));
    const colours = this.scene.phases.map((_, phase) => rgb(styled(`phase-${phase}`)));
    const blankLine = image.data.slice(0, 4 * pixels);
    const lineOf = (bytes) => Math.round(image.height * (1 - bytes / this.ldsBytes));
    for (const slot of this.panel.slots) {
      const line = blankLine.slice();
      slot.phases.forEach((times, phase) => {
        const bins = new Bins(view, pixels);
        for (let at = countUpTo(times, view.start) & ~1; times[at] < view.stop; at += 2) {
          bins.add(times[at], times[at + 1]);
        }
        const colour = colours[phase];
        bins.shares.forEach((share, bin) => {
          for (let k = 0; share && k < 3; k++) line[4 * bin + k] += (colour[k] - line[4 * bin + k]) * share;
        });
      });
      const top = Math.min(lineOf(slot.high), image.height - 1);
      for (let y = top; y < Math.max(lineOf(slot.low), top + 1); y++) image.data.set(line, 4 * pixels * y);
    }
    const [left, top] = [GUTTER, this.ldsTop].map((each) => Math.round(each * devicePixelRatio));
    context.putImageData(image, left, top);
  }

  /** A tick where each marked instruction issues, and in the picked wave an arrow from there to its wait. */
  drawMarks({ context, view, selected, width, x }) {
    const [ticks, arrows] = [this.panel.rows.map(() => new Set()), []];
    for (const track of this.panel.tracks) {
      for (let [at, stop] = inView(track, view); at < stop && !this.listing.isWait[selected]; at++) {
        if (track.indices[at] === selected) ticks[track.row].add(Math.round(x(track.issued[at])));
      }
      track.operations.forEach((position, number) => {
        if (!isMarked(track, number, selected)) return;
        const [issue, release] = [track.issued[position], track.issued[position + track.toWait[number]]];
        if (release < view.start || issue > view.stop) return;
        ticks[track.row].add(Math.round(x(issue)));
        if (track.row === this.row && release > issue) arrows.push([x(issue), x(release)]);
      });
    }
    context.fillStyle = context.strokeStyle = styled("accent");
    ticks.forEach((lefts, row) => {
      const height = lefts.size > width / 8 ? 2 : this.rowHeight - 1; // so many would hide the waves
      for (const left of lefts) context.fillRect(left - 1, row * this.rowHeight, 2, height);
    });
    if (arrows.length > MOST_ARROWS) return;
    const y = (this.row + 1) * this.rowHeight - 2;
    for (const [from, to] of arrows) {
      const dip = Math.min((to - from) / 3, 30, 1.9 * (this.height - y));
      context.beginPath();
      context.moveTo(from, y);
      context.bezierCurveTo(from, y + dip * 0.7, to, y + dip * 0.7, to, y);
      context.stroke();
      context.fill(new Path2D(`M${to} ${y - 3} l4 7 h-8 z`));
    }
  }
}

function isMarked(track, number, selected) {
  return track.indices[track.operations[number]] === selected || waitOf(track, number) === selected;
}

function mostInFlight(panel, tracks) {
  let most = 0;
  for (const track of tracks) {
    const completions = []; // loads return in order
    let returned = 0;
    forEachLoad(panel, track, (issue, done) => {
      completions.push(done);
      while (completions[returned] <= issue) returned++;
      most = Math.max(most, completions.length - returned);
    });
  }
  return most;
}

function paintBlended({ data, width, height }, layers) {
  for (let bin = 0; bin < width; bin++) {
    for (let k = 0; k < 3; k++) {
      const blank = data[4 * bin + k];
      let level = blank;
      for (const { colour, bins } of layers) level += (colour[k] - blank) * bins.shares[bin];
      data[4 * bin + k] = level;
    }
  }
  for (let y = 1; y < height; y++) data.copyWithin(4 * width * y, 0, 4 * width);
}

function paintStacked({ data, width, height }, layers) {
  for (let bin = 0; bin < width; bin++) {
    let [y, reached] = [0, 0];
    for (const { colour, bins } of layers) {
      reached += bins.shares[bin] * height;
      for (; y + 0.5 < reached && y < height; y++) {
        for (let k = 0; k < 3; k++) data[4 * (width * y + bin) + k] = colour[k];
      }
    }
  }
}
