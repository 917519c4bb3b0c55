// Lay out every phase
// Puts each phase of the selected oscillator or ship in a row below.
const object = selection.box ? selection.pattern : board.pattern;
const life = await createSimulator(board.rule);
const { type, period } = life.identify(object);
if (type !== "oscillator" && type !== "spaceship")
  throw new Error("Select an oscillator or a spaceship first.");

const gap = 6n;
let left = object.bounds.x;
const top = board.bounds.y + board.bounds.height + gap;
let row = Pattern.empty;
let phase = object;
for (let i = 0; i < period; i++) {
  const { x, y, width } = phase.bounds;
  row = row.union(phase.translate(left - x, top - y));
  left += width + gap;
  phase = life.evolve(phase, 1);
}

board.pattern = board.pattern.union(row);
selection.box = row.bounds;
camera.fit(object.union(row));
