// Plot the population
// Runs a copy of the board, and plots how many cells it has.
const generations = 1000;
const step = 1;

const copy = await createUniverse(board.scene);
const x = [];
const population = [];
for (let done = 0; done <= generations; done += step) {
  x.push(copy.generation);
  population.push(copy.population);
  await copy.advance(step);
}

plot({ population }, { x });
const lines = x.map(
  (generation, i) => `${generation},${population[i]}\n`,
);
offerFile("population.csv", `generation,population\n${lines.join("")}`);
