/** Seeded soups of every state, under each kind of rule, on each kind of board. */
import { loadRule, Pattern, seededRandom, type Scene } from "../packages/engine/src/index.ts";

// oxfmt-ignore
const RULES = [
  "B3/S23", "B36/S23", "B3/S2-i34q", "B2-a3ij4wz5y6k7c/S1e2kn3-q4qrt5ajn6i7e", "B2/S34H", "B2o/S2m34H", "B13/S012V",
  "B03/S23", "B0123478/S01234678", "B02/S1V", "B02/S16H", "MAPFbcdeA", "MAPFgFoF2gXgH5oF4B+gH4A6A", "W22",
  "LifeHistory", "B2/S34HHistory", "B13/S012VHistory", "LifeSuper", "B3/S2-i34qSuper", "B2/S34HSuper", "B13/S012VSuper",
  "/2/3", "345/2/4", "23/3/256", "2-a3/2ce3/5", "34/2/6H", "012/13/9V", "WireWorld", "Langtons-Ant",
];
// oxfmt-ignore
const BOARDS = ["", ":P70,45", ":P0,45", ":T70,45", ":T64,32", ":T0,45", ":T70,0", ":T70+9,45", ":T70,45-7", ":K70*,45",
  ":K71,44*", ":K70*+1,45", ":K71,44*+1", ":C70,45", ":S45"];

// oxfmt-ignore
const LARGER_RULES = [
  "R5,C0,M1,S34..58,B34..45,NM", "R2,C5,M0,S3..7,B4..6,NM", "R3,C256,M1,S2..9,B3..4,NN", "R2,C0,S6-9,B7-8",
  "R2,C3,S2,4-6,9,B3,7-8,NN", ...[..."C2BD+X*#HA3"].map((shape) => `R3,C0,S2-5,B3-4,N${shape}`),
  "R3,C2,M0,S24..31,B24..28,NG", "R2,C0,S2-3,B3,N@891891", "R1,C0,S4-7,B5-6,NW12340b323",
  "R1,C4,S10-40,B16-30,NW0810080a850a081008,012A",
];
/** Golly has no others under these rules. */
const LARGER_BOARDS = ["", ":P70,45", ":T70,45"];

// oxfmt-ignore
const TABLES = [
  ["vonNeumann", 4, "none rotate4 rotate4reflect reflect_horizontal permute"],
  ["Moore", 8, "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"],
  ["hexagonal", 6, "none rotate2 rotate3 rotate6 rotate6reflect permute"],
  ["oneDimensional", 2, "none reflect permute"],
] as const;
const TABLE_BOARDS = ["", ":T70,45"];

/** A table of four states whose variables both repeat and do not. It always leaves empty space empty. */
function randomTable(
  neighbourhood: string,
  neighbours: number,
  symmetries: string,
  random: () => number,
): string {
  const below = (count: number): number => Math.floor(random() * count);
  const places = [...Array(neighbours + 1).keys()];
  const transitions = Array.from({ length: 30 }, () => {
    const inputs = places.map((place) => [below(4), 0, `any${place}`, `any${place}`, "low"][below(5)]);
    inputs[below(places.length)] = 1 + below(3);
    return `${inputs},${inputs.includes("low") && below(2) ? "low" : below(4)}`;
  });
  return [
    `@RULE Soup-${neighbourhood}-${symmetries}\n@TABLE\nn_states:4`,
    `neighborhood:${neighbourhood}\nsymmetries:${symmetries}\nvar low={0,2}`,
    ...places.map((place) => `var any${place}={0,1,2,3}`),
    ...transitions,
    "",
  ].join("\n");
}

export interface Soup {
  readonly name: string;
  make(): Promise<Scene>;
}

function soupOf(text: string, seed: number, source?: string): Soup {
  const make = async (): Promise<Scene> => {
    const rule = await loadRule(text, { source });
    const width = rule.topology?.width || 50;
    const height = rule.topology?.height || 50;
    const random = seededRandom(seed);
    // Mostly states 0 and 1, so that the soup lives on.
    const state = (): number => Math.floor(random() * (random() < 0.15 ? rule.states : 2));
    const cells = Array.from(
      { length: width * height },
      (_, i) => [(i % width) - (width >> 1), Math.floor(i / width) - (height >> 1), state()] as const,
    );
    return { pattern: Pattern.fromCells(cells), rule, generation: 0n };
  };
  return { name: text, make };
}

export function allSoups(): Soup[] {
  const random = seededRandom(1);
  const map = Buffer.from(Uint8Array.from({ length: 64 }, (_, i) => random() * (i === 0 ? 128 : 256)));
  const maps = ["", "History", "/5"].map((form) => `MAP${map.toString("base64").slice(0, 86)}${form}`);
  const soups: Soup[] = [];
  const add = (rules: readonly string[], boards: readonly string[], source?: string): void => {
    for (const rule of rules)
      for (const board of boards) soups.push(soupOf(rule + board, soups.length, source));
  };
  add([...RULES, ...maps], BOARDS);
  add(LARGER_RULES, LARGER_BOARDS);
  for (const [neighbourhood, neighbours, names] of TABLES) {
    for (const symmetries of names.split(" ")) {
      const source = randomTable(neighbourhood, neighbours, symmetries, random);
      add([`Soup-${neighbourhood}-${symmetries}`], TABLE_BOARDS, source);
    }
  }
  return soups;
}
