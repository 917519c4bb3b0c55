import { EMPTY_BOX } from "../../../base/box.ts";
import { add, compact } from "../../../base/numbers.ts";
import { bandsOf, LEAF_SIDE } from "../../../pattern/quadtree.ts";
import { spellForGolly } from "../../../rule/forms.ts";
import { LIFE } from "../../../rule/life.ts";
import type { Scene } from "../../../scene/scene.ts";
import { fileWriter } from "./comments.ts";

export function writeLife106({ pattern, rule }: Scene): Uint8Array<ArrayBuffer> {
  const { tree, bounds, population } = pattern;
  const { x, y, width, height } = bounds ?? EMPTY_BOX;
  const digits = (start: bigint, length: bigint): number =>
    (String(start).length + String(start + length).length) / 2;
  const estimate = Number(population) * Math.max(4, Math.min(digits(x, width) + digits(y, height), 8));
  const output = fileWriter("Life 1.06", estimate);
  output.ascii("#Life 1.06\n");
  if (rule.text !== LIFE.text) output.text(`#R ${spellForGolly(rule)}\n`);
  for (const { y: top, xs, handles } of bandsOf(tree)) {
    const lefts = xs.map(compact);
    for (let row = 0; row < LEAF_SIDE; row++) {
      const ending = ` ${top + BigInt(row)}\n`;
      handles.forEach((leaf, i) => {
        for (let bits = tree.leaves[leaf * LEAF_SIDE + row]; bits !== 0; bits &= bits - 1) {
          output.ascii(String(add(lefts[i], 31 - Math.clz32(bits & -bits))));
          output.ascii(ending);
        }
      });
    }
  }
  return output.finish();
}
