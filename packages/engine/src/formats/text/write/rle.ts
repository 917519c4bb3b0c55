import { EMPTY_BOX } from "../../../base/box.ts";
import { leastRleBytes, writeRuns } from "../../../pattern/runs/writer.ts";
import { spellForGolly } from "../../../rule/forms.ts";
import type { Scene } from "../../../scene/scene.ts";
import { fileWriter, infoLines } from "./comments.ts";

const LINE_WIDTH = 70;

/** Without `isPlaced`, the text gives no position. A rule file follows the cells, where Golly looks for it. */
export function writeRle(
  { pattern, rule, generation, info }: Scene,
  isPlaced = true,
): Uint8Array<ArrayBuffer> {
  const output = fileWriter("RLE", leastRleBytes(pattern));
  const { x, y, width, height } = pattern.bounds ?? EMPTY_BOX;
  const extras = (isPlaced ? ` Pos=${x},${y}` : "") + (generation === 0n ? "" : ` Gen=${generation}`);
  if (extras !== "") output.ascii(`#CXRLE${extras}\n`);
  output.text(`${infoLines(info)}x = ${width}, y = ${height}, rule = ${spellForGolly(rule)}\n`);

  const tree = rule.states > 2 || pattern.planes.length > 0 ? pattern.stateTree : pattern.tree;
  writeRuns(tree, { x, y }, output, LINE_WIDTH);
  output.ascii("\n");
  if (rule.source) output.text(`\n${rule.source.slice(rule.source.indexOf("@RULE")).trimEnd()}\n`);
  return output.finish();
}
