// Which run of an instruction to show. A run is {track, at}: a wave, and a position among what it issued.

const positionsOf = (track, index) => {
  const positions = [];
  track.indices.forEach((own, at) => own === index && positions.push(at));
  return positions;
};

/** From the previous issue, as in the listing. */
const cyclesOf = ({ track, at }) => track.running[at] + track.stalled[at];

/** The same instruction in another listing; undefined if that has none. */
function counterpart(scene, from, index, to) {
  const facing = from === to ? index : scene.layout.find((row) => row[from] === index)?.[to];
  return facing ?? undefined;
}

/** The same wave in another panel. A model places waves on SIMDs its own way. */
function sameWave(track, panel) {
  return panel.tracks.find((other) => other.workgroup === track.workgroup && other.wave === track.wave);
}

/** The run with the same number in another panel, or its last if trips were skipped there. */
function sameRun({ track, at }, panel, index) {
  const other = sameWave(track, panel) ?? panel.tracks[0];
  const positions = positionsOf(other, index);
  const number = Math.min(positionsOf(track, track.indices[at]).indexOf(at), positions.length - 1);
  return number < 0 ? null : { track: other, at: positions[number], number };
}

function bestRun(panel, index, scoresOf) {
  let best = null;
  for (const track of panel.tracks) {
    const positions = positionsOf(track, index);
    scoresOf(track, positions).forEach((score, number) => {
      if (score > (best?.score ?? -Infinity)) best = { track, at: positions[number], score };
    });
  }
  return best;
}

function longestStall(panel, index) {
  return bestRun(panel, index, (track, positions) => positions.map((at) => track.stalled[at]));
}

/** The run in which `other` errs most, in the direction of its error over all runs. */
function widestGap(panel, other, index, direction) {
  return bestRun(panel, index, (track, positions) => {
    const twin = sameWave(track, other);
    return (twin ? positionsOf(twin, index) : [])
      .slice(0, positions.length)
      .map((at, number) => direction * (cyclesOf({ track: twin, at }) - cyclesOf({ track, at: positions[number] })));
  });
}

/** The instruction's run in the same trip as `current`; null unless one loop holds both. */
function inSameTrip(listing, current, index) {
  const { track, at } = current;
  const from = track.indices[at];
  if (!listing.loops.some(([first, last]) => [from, index].every((own) => first <= own && own <= last))) return null;
  const [before, after] = [track.indices.lastIndexOf(index, at), track.indices.indexOf(index, at)];
  const found = (index < from ? [before, after] : [after, before]).find((position) => position >= 0);
  return found === undefined ? null : { track, at: found };
}
