// Tile the selection
// Repeats the selection, or else the whole pattern, in a grid.
const columns = 4n;
const rows = 3n;
const gap = 4n;

const box = selection.box ?? board.bounds;
if (!box) throw new Error("Draw or select something first.");
const tile = board.pattern.crop(box);

let row = Pattern.empty;
for (let i = 0n; i < columns; i++)
  row = row.union(tile.translate(i * (box.width + gap), 0));

let grid = Pattern.empty;
for (let i = 0n; i < rows; i++)
  grid = grid.union(row.translate(0, i * (box.height + gap)));

selection.pattern = grid;
camera.fit(grid);
