// Find and remove an object
// Removes every free copy of the selected object, in any phase.
const object = selection.pattern;
if (!object.bounds) throw new Error("Select one object first.");

const life = await createSimulator(board.rule);
const period = life.identify(object).period ?? 1;

let removed = 0;
let phase = object;
for (let i = 0; i < period && phase.bounds; i++) {
  let cells = Pattern.empty;
  for (const match of board.pattern.find(phase)) {
    cells = cells.union(match.pattern);
    removed++;
  }
  board.pattern = board.pattern.subtract(cells);
  phase = life.evolve(phase, 1);
}

print("Removed", removed, "of", object);
selection.box = null;
