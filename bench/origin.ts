/** "Where did this come from?", asked of every object in the acorn's ash. */
import { patternOfObjects } from "../packages/engine/src/analysis/shapes/board-object.ts";
import { originOf } from "../packages/engine/src/analysis/origin/origin.ts";
import { census, createUniverse, libraryScene } from "../packages/engine/src/public.ts";
import { count, ms, printRow, printTableHead } from "./report.ts";
import { median } from "./runs.ts";

export async function measureOrigins(): Promise<void> {
  const universe = await createUniverse(await libraryScene("acorn"));
  await universe.advance(6000);
  const { scene, past } = universe;
  const objects = (await census(scene)).objects.flatMap(({ members }) => members);
  const spans: number[] = [];
  let lasting = 0;
  for (const object of objects) {
    const [[x, y]] = patternOfObjects([object], scene.generation).cells();
    const began = performance.now();
    if ((await originOf(scene, past, [x, y], 0n))?.reaction?.lasts) lasting++;
    spans.push(performance.now() - began);
  }
  printTableHead("Origins", "", "Objects", "Made for good by the reaction alone", "Median", "Slowest");
  printRow(
    "The acorn's ash",
    count(objects.length),
    count(lasting),
    ms(median(spans)),
    ms(Math.max(...spans)),
  );
}
