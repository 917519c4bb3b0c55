// Hunt for methuselahs
// Runs small random seeds in this rule, and lists the longest-lived.
const side = 5;
const seconds = 2;

const life = await createSimulator(board.rule);
const found = [];
const end = Date.now() + 1000 * seconds;
while (Date.now() < end) {
  const cells = [];
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      if (Math.random() < 0.4) cells.push([x, y]);
  const seed = Pattern.fromCells(cells);
  const { settledAt, population } = life.census(seed, {
    maxGenerations: 20000,
  });
  if (settledAt === null) continue;
  found.push({ seed, lifespan: settledAt, "final cells": population });
}

found.sort((a, b) => Number(b.lifespan - a.lifespan));
print(found.length, "seeds settled. These took longest:");
table(found.slice(0, 10));
