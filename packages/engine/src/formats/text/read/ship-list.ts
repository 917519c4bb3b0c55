/** The lists of smallest ships: a line for each, as in `4, B2/S, 1, 0, 1, bo$o$o$bo!`. The first opens. */
import { asciiView, Lines } from "../../../base/lines.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { SEVERAL_PATTERNS, type Draft } from "../draft.ts";
import { SHIP_RECORD, type Source } from "../sniff/detect.ts";
import { readRuns } from "./rle.ts";

const LONGEST_FIELDS = 4096;

export async function readShipList({ bytes, start }: Source, draft: Draft): Promise<Pattern> {
  const [fields, population, rule] = SHIP_RECORD.exec(asciiView(bytes, start, start + LONGEST_FIELDS))!;
  draft.rules.set(rule);
  await draft.rules.settle();
  const lines = new Lines(bytes, start);
  lines.next();
  const runs = readRuns(bytes, start + fields.length, lines.end, draft);
  const ship = Pattern.fromData(runs);
  if (runs.stop === lines.end && ship.population !== BigInt(population))
    throw lines.error(`the ship has ${ship.population} cells and no closing "!", so the line is cut short`);
  while (lines.next() && !SHIP_RECORD.test(lines.text(LONGEST_FIELDS)));
  if (lines.first > start && SHIP_RECORD.test(lines.text(LONGEST_FIELDS)))
    draft.warnings.add(SEVERAL_PATTERNS);
  return ship;
}
