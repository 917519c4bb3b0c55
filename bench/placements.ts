/** How long `placements` takes over the questions that a builder asks. */
import {
  createSimulator,
  libraryScene,
  Pattern,
  placements,
  type Box,
} from "../packages/engine/src/public.ts";
import { count, ms, printRow, printTableHead } from "./report.ts";

const GLIDER = Pattern.parse("bo$2bo$3o!");

/** A square of the given side, centred on the first glider that is `distance` cells clear of a gun. */
async function inStream(gun: Pattern, distance: bigint, side: bigint): Promise<Box> {
  const later = (await createSimulator()).evolve(gun, 2000);
  const { x, y, width, height } = gun.bounds!;
  const outside = later.erase({
    x: x - distance,
    y: y - distance,
    width: width + 2n * distance,
    height: height + 2n * distance,
  });
  const [nearest] = [...outside.cells()].sort(
    (a, b) => Math.hypot(Number(a[0] - x), Number(a[1] - y)) - Math.hypot(Number(b[0] - x), Number(b[1] - y)),
  );
  return { x: nearest[0] - side / 2n, y: nearest[1] - side / 2n, width: side, height: side };
}

export async function measurePlacements(rounds: number): Promise<void> {
  const part = async (name: string): Promise<Pattern> => (await libraryScene(name)).pattern;
  const eater = await part("eater");
  const snark = await part("bare-snark");
  const p46 = await part("new-gun");
  const p60 = await part("p60-gun");
  const p30 = await part("glider-gun");
  const nearGlider = { x: -20n, y: -20n, width: 43n, height: 43n };
  const cases: [string, Pattern, Pattern, Box][] = [
    ["An eater within 20 cells of a glider", GLIDER, eater, nearGlider],
    ["A glider within 20 cells of a glider", GLIDER, GLIDER, nearGlider],
    ["The Snark in a p46 gun's stream, 50x50", p46, snark, await inStream(p46, 30n, 50n)],
    ["The Snark in a p60 gun's stream, 64x64", p60, snark, await inStream(p60, 40n, 64n)],
    ["An eater in the Gosper gun's stream, 40x40", p30, eater, await inStream(p30, 25n, 40n)],
  ];
  printTableHead("Placements", "Case", "React", "Survive", "Time");
  for (const [title, pattern, piece, area] of cases) {
    const times: number[] = [];
    let found: Awaited<ReturnType<typeof placements>> = [];
    for (let round = 0; round < rounds; round++) {
      const began = performance.now();
      found = await placements({ pattern }, piece, { area });
      times.push(performance.now() - began);
    }
    const survivors = found.filter(({ survives }) => survives).length;
    printRow(title, count(found.length), count(survivors), ms(times.sort((a, b) => a - b)[rounds >> 1]));
  }
}
