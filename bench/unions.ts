/** Whether a script that builds a pattern piece by piece takes time in proportion to the pieces. */
import { Pattern, seededRandom } from "../packages/engine/src/index.ts";
import { count, ms, printRow, printTableHead, times } from "./report.ts";

const GLIDER = Pattern.parse("bo$2bo$3o!");
const FEWEST = 200;

/** The time to scatter gliders by one union each, and then to count their cells. */
function timeUnions(pieces: number): number {
  const random = seededRandom(pieces);
  const place = (): number => Math.floor(random() * 30 * Math.sqrt(pieces));
  const began = performance.now();
  let board = Pattern.empty;
  for (let i = 0; i < pieces; i++) board = board.union(GLIDER.translate(place(), place()));
  if (board.population === 0n) throw new Error("the union is empty");
  return performance.now() - began;
}

export async function measureUnions(rounds: number): Promise<void> {
  const median = (pieces: number): number =>
    Array.from({ length: rounds }, () => timeUnions(pieces)).sort((a, b) => a - b)[rounds >> 1];
  // Otherwise the fewest would pay for compiling the code, and flatter the rest.
  for (let i = 0; i < 10; i++) timeUnions(FEWEST);
  printTableHead("Unions in a loop", "Unions", "Time", `Against ${FEWEST}`);
  const least = median(FEWEST);
  for (const pieces of [FEWEST, 2000, 20_000]) {
    const time = pieces === FEWEST ? least : median(pieces);
    printRow(count(pieces), ms(time), times(time / least));
  }
}
