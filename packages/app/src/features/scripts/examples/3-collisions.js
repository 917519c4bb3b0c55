// Tabulate glider collisions
// Collides two gliders in every way, and lists what they can make.
const life = await createSimulator("B3/S23");
const glider = Pattern.parse("bo$2bo$3o!"); // It flies south-east.
const sideOn = glider.transform("flip-x");
const headOn = glider.transform("rotate-180");

const outcomes = new Map();
function collide(other) {
  const gliders = glider.union(other);
  const { objects, settledAt } = life.census(gliders);
  if (settledAt === 0n) return; // They missed.
  const names = objects.map(
    ({ count, name, apgcode }) => `${count} ${name ?? apgcode}`,
  );
  const makes = names.sort().join(", ") || "nothing";
  if (outcomes.get(makes)?.settledAt <= settledAt) return;
  outcomes.set(makes, { gliders, makes, settledAt });
}

for (let phase = 0; phase < 4; phase++) {
  for (const x of [14, 15]) {
    for (let shift = -10; shift <= 10; shift++) {
      collide(life.evolve(sideOn, phase).translate(x, shift));
      collide(life.evolve(headOn, phase).translate(x, x + shift));
    }
  }
}

print(outcomes.size, "outcomes. Click a picture to stamp it.");
table(
  [...outcomes.values()].sort((a, b) =>
    Number(a.settledAt - b.settledAt),
  ),
);
