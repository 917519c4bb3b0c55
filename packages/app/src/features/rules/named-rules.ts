/** The rules that the panel offers, by family. Each name is one that `parseRule` knows. */
export type NamedRule = readonly [name: string, note: string];

const TWO_STATES: readonly NamedRule[] = [
  ["Life", "Conway's original: gliders, guns and whole computers."],
  ["HighLife", "Much like Life, with a small pattern that copies itself."],
  ["Day & Night", "Live and dead regions behave exactly alike."],
  ["Seeds", "Every cell dies at once, yet almost everything explodes."],
  ["Life without Death", "Ink blots that shoot out ladders."],
  ["Maze", "Grows into winding corridors."],
  ["Mazectric", "Mazes with longer, straighter halls."],
  ["2x2", "Patterns made of 2x2 blocks stay made of them."],
  ["Morley", "Calms down fast, and is rich in slow spaceships."],
  ["Replicator", "Every pattern turns into copies of itself."],
  ["Fredkin", "Every pattern is copied, and the original comes back too."],
  ["34 Life", "Small oscillators, while large soups boil for ever."],
  ["Diamoeba", "Solid diamonds with restless edges."],
  ["Amoeba", "Seething blobs, poised between growth and death."],
  ["Anneal", "A soup smooths itself into rounded islands."],
  ["Vote", "Each cell joins the majority, and soups freeze."],
  ["Coral", "Slow, dense, branching growth."],
  ["Coagulations", "Spreads outwards and leaves clots behind."],
  ["Assimilation", "Settles into filled diamonds."],
  ["Walled Cities", "Busy interiors behind still walls."],
  ["Long Life", "Oscillators with very long periods."],
  ["Gnarl", "One cell grows into a knotted fractal."],
  ["Serviettes", "A block unfolds into lace."],
  ["Live Free or Die", "Only cells with no neighbours survive."],
  ["DryLife", "Life's small objects, but large soups keep growing."],
  ["Pedestrian Life", "Close to Life, with a natural oblique spaceship."],
  ["EightLife", "Life, but a fully surrounded cell survives."],
  ["HoneyLife", "Life with birth and survival on eight neighbours."],
  ["DotLife", "Life in which lone cells survive."],
  ["Pseudo Life", "Looks like Life, yet shares few of its patterns."],
  ["Flock", "Soups quickly settle into dominoes."],
  ["tlife", "Non-totalistic: the T-tetromino is a spaceship."],
  ["Just Friends", "Non-totalistic: birth needs two neighbours that are apart."],
  ["AntiLife", "Life in negative, on a live background."],
  ["Hexagonal Life", "Six neighbours, on a sheared hexagonal grid."],
  ["Hexrule b2o", "Hexagons, where birth needs two neighbours side by side."],
  ["Wolfram 30", "One dimension: each row is born of the row above, chaotically."],
  ["Wolfram 110", "One dimension, with gliders enough to compute anything."],
];

const GENERATIONS: readonly NamedRule[] = [
  ["Brian's Brain", "Every cell fires once and rests once, and nearly everything flies."],
  ["Star Wars", "Ships and guns stream between solid fortresses."],
  ["Frogs", "Small hopping ships in a restless pond."],
  ["BelZhab", "Spiral waves, like those of the chemical reaction."],
  ["Bombers", "Ships with long fading tails."],
  ["Fireworks", "A few cells burst into showers of sparks."],
  ["Lava", "A thick front creeps outwards."],
];

const LARGER: readonly NamedRule[] = [
  ["Bosco's Rule", "Range 5: soft, hollow bugs that swim."],
  ["Bugsmovie", "Range 10: larger bugs, which break up as they meet."],
  ["Waffle", "Range 7: a small blob grows into a lattice."],
  ["Marine", "A lopsided neighbourhood, full of ships."],
];

const TABLES: readonly NamedRule[] = [
  ["WireWorld", "Electrons run along wires, and wires make logic gates."],
  ["Langton's Ant", "An ant turns by the colour under it, and in the end builds a road."],
];

export const NAMED_RULES = {
  "two-state": TWO_STATES,
  generations: GENERATIONS,
  larger: LARGER,
  table: TABLES,
};
export type FamilyName = keyof typeof NAMED_RULES;
