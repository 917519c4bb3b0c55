import { CAPITAL_O, DOT, LF } from "../../../base/ascii.ts";
import { forEachLeaf, LEAF_SIDE } from "../../../pattern/quadtree.ts";
import { dependsOnParity } from "../../../rule/background.ts";
import { LIFE } from "../../../rule/life.ts";
import type { Scene } from "../../../scene/scene.ts";
import { PLAINTEXT_KEY } from "../layout.ts";
import { MAX_FILE_BYTES, outputTooLarge } from "../limits.ts";
import { commentLines, fileWriter } from "./comments.ts";

/** The position and the generation are written only where they decide the pattern's future. */
function headOf({ pattern, rule, generation, info = {} }: Scene): string {
  const { bounds } = pattern;
  // A space keeps a comment from being taken for a key, and is dropped again on reading.
  const comments = (info.comments ?? [])
    .flatMap((text) => text.split(/\r\n?|\n/))
    .map((text) => (PLAINTEXT_KEY.test(text) || text.startsWith(" ") ? ` ${text}` : text));
  const needsRule = rule.text !== LIFE.text || comments.some((text) => /rule|\/S/i.test(text));
  return [
    commentLines("!Name: ", [info.name ?? ""]),
    info.author ? commentLines("!Author: ", [info.author]) : "",
    needsRule ? `!Rule: ${rule.text}\n` : "",
    rule.topology && bounds ? `!Position: ${bounds.x} ${bounds.y}\n` : "",
    dependsOnParity(rule) ? `!Generation: ${generation}\n` : "",
    commentLines("!", comments),
  ].join("");
}

export function writePlaintext(scene: Scene): Uint8Array<ArrayBuffer> {
  const { tree, bounds } = scene.pattern;
  const box = bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n };
  if ((box.width + 1n) * box.height > MAX_FILE_BYTES) throw outputTooLarge("plaintext");
  const output = fileWriter("plaintext");
  output.text(headOf(scene));

  const stride = Number(box.width) + 1;
  const rows = output.claim(stride * Number(box.height)).fill(DOT);
  for (let at = stride - 1; at < rows.length; at += stride) rows[at] = LF;
  const corner = Number(tree.y - box.y) * stride + Number(tree.x - box.x);
  forEachLeaf(tree, (leaf, column, row) => {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const left = corner + (row * LEAF_SIDE + y) * stride + column * LEAF_SIDE;
      for (let bits = tree.leaves[leaf * LEAF_SIDE + y]; bits !== 0; bits &= bits - 1)
        rows[left + 31 - Math.clz32(bits & -bits)] = CAPITAL_O;
    }
  });
  return output.finish();
}
