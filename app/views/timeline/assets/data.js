// Unpacks what payload.py wrote, and the small helpers that the other scripts share.

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 }).format;
const tenths = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 }).format;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Strings among the children become text, never markup. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", action);
  return made;
}

/** How many of the sorted values are at most `limit`. */
function countUpTo(sorted, limit) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function runningSum(steps) {
  const sums = new Float64Array(steps.length);
  for (let i = 0, sum = 0; i < steps.length; i++) sums[i] = sum += steps[i];
  return sums;
}

async function unpack(base64) {
  const text = atob(base64);
  const compressed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) compressed[i] = text.charCodeAt(i);
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const buffer = await new Response(stream).arrayBuffer();
  const headEnd = 4 + new DataView(buffer).getUint32(0, true);
  const bytes = new Uint8Array(buffer, headEnd);
  const scene = JSON.parse(new TextDecoder().decode(buffer.slice(4, headEnd)));
  attachArrays(scene.panels, bytes);
  scene.panels.forEach(completePanel);
  return scene;
}

function attachArrays(parent, bytes) {
  for (const [key, value] of Object.entries(parent)) {
    if (value?.arrayAt !== undefined) parent[key] = joinBytes(bytes, value.arrayAt, value.length);
    else if (value instanceof Object) attachArrays(value, bytes);
  }
}

function joinBytes(bytes, at, n) {
  const values = new Uint32Array(n);
  for (let i = 0; i < n; i++, at++) {
    values[i] = bytes[at] | (bytes[at + n] << 8) | (bytes[at + 2 * n] << 16) | (bytes[at + 3 * n] << 24);
  }
  return values;
}

function completePanel(panel) {
  panel.rows = [];
  for (const track of panel.tracks) {
    const { running, stalled } = track;
    const issued = (track.issued = new Float64Array(running.length));
    for (let i = 0, time = track.begin; i < issued.length; i++) issued[i] = time += running[i] + stalled[i];
    track.operations = runningSum(track.operationSteps);
    (panel.rows[track.row] ??= []).push(track);
  }
  for (const slot of panel.slots) slot.phases = slot.phases.map(runningSum);
}

/** Calls back with the issue and completion time, and the place in `operations`, of each load from memory. */
function forEachLoad(panel, track, visit) {
  if (!track.latencies) return;
  track.operations.forEach((position, number) => {
    const issue = track.issued[position];
    if (panel.isLoad[track.indices[position]]) visit(issue, issue + track.latencies[number], number);
  });
}

/** The instruction index of the wait that covers an operation; undefined if none does. */
function waitOf(track, number) {
  return track.toWait[number] ? track.indices[track.operations[number] + track.toWait[number]] : undefined;
}

/** The operations that a wait is the first to cover, or the waits that cover an operation. */
function relatedTo(panel, index) {
  const waits = Object.keys(panel.covered);
  return panel.covered[index] ?? waits.filter((wait) => panel.covered[wait].includes(index)).map(Number);
}
