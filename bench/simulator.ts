/** Small questions put to the simulator, each beside one soup of a search, and the meeting of a gun with a far block. */
import {
  census,
  createSimulator,
  identify,
  libraryScene,
  Pattern,
  search,
} from "../packages/engine/src/public.ts";
import { count, ms, printRow, printTableHead, times } from "./report.ts";
import { median } from "./runs.ts";

const GLIDER = Pattern.parse("bo$2bo$3o!");
const BLOCK = Pattern.parse("2o$2o!");
const SOUPS = 4000;

/** The median time of `work`, in microseconds, over `repeats`. A first round warms it up and is not counted. */
async function microsecondsOf(work: () => unknown, repeats: number, rounds: number): Promise<number> {
  const spans: number[] = [];
  for (let round = 0; round <= rounds; round++) {
    const began = performance.now();
    await work();
    spans.push(((performance.now() - began) * 1000) / repeats);
  }
  return median(spans.slice(1));
}

/** A glider that flies south-east, with another that crosses its path in each nearby lane and phase. */
async function twoGliderCollisions(): Promise<Pattern[]> {
  const life = await createSimulator();
  const headings = [
    GLIDER.transform("flip-x").translate(22, 0),
    GLIDER.transform("flip-x").transform("flip-y").translate(22, 22),
  ];
  return headings
    .flatMap((glider) => [0, 1, 2, 3].map((phase) => life.evolve(glider, phase)))
    .flatMap((glider) => Array.from({ length: 17 }, (_, lane) => GLIDER.union(glider.translate(0, lane - 8))))
    .filter((pair) => life.census(pair).settledAt !== 0n);
}

export async function measureSimulator(rounds: number): Promise<void> {
  const life = await createSimulator();
  const collisions = await twoGliderCollisions();
  const many = Array.from({ length: 20 }, () => collisions).flat();
  const soup = await microsecondsOf(() => search({ seed: "abc", soups: SOUPS }), SOUPS, rounds);
  const row = async (title: string, repeats: number, work: () => unknown): Promise<void> => {
    const each = await microsecondsOf(work, repeats, rounds);
    printRow(title, `${count(Math.round(each))} µs`, times(each / soup));
  };

  printTableHead("The simulator", "Work", "Time", "Against one soup");
  printRow("One soup of a search in Life", `${count(Math.round(soup))} µs`, times(1));
  await row(
    `A simulator's census of a two-glider collision, the mean of ${collisions.length}`,
    many.length,
    () => many.forEach((pattern) => life.census(pattern)),
  );
  await row("The same through `census`", many.length, async () => {
    for (const pattern of many) await census({ pattern });
  });
  await row("100 generations of the same patterns", many.length, () =>
    many.forEach((pattern) => life.evolve(pattern, 100)),
  );

  const { pattern: gun } = await libraryScene("glider-gun");
  const { x, y } = gun.bounds!;
  printTableHead(
    "`identify` of a gun that is aimed at a block",
    "Distance",
    "Time",
    "The meeting's generation",
  );
  for (const distance of [10n ** 5n, 10n ** 12n]) {
    const pattern = gun.union(BLOCK.translate(x + distance + 14n, y + distance));
    let meeting: string | undefined;
    const ask = async (): Promise<void> => {
      const identity = await identify({ pattern });
      meeting =
        identity.type === "unknown" ? /will meet at generation (.*)/.exec(identity.reason)?.[1] : undefined;
    };
    const microseconds = await microsecondsOf(ask, 1, rounds);
    printRow(count(distance), ms(microseconds / 1000), meeting ?? "not found");
  }
}
