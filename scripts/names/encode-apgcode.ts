import { ORIENTATIONS } from "../../packages/engine/src/analysis/motion/orientations.ts";
import { orientCells } from "../../packages/engine/src/analysis/shapes/cell-list.ts";
import { spellShape } from "../../packages/engine/src/formats/text/apgcode.ts";

/** The shortest, then first, code of some phases on the square grid, in all its orientations or in the first few. */
export function encodeApgcode(
  prefix: string,
  phases: readonly (readonly (readonly number[])[])[],
  orientations = 8,
): string {
  const spellings = phases.flatMap((cells) =>
    ORIENTATIONS.square.all.slice(0, orientations).map((orientation) =>
      spellShape(
        orientCells(
          cells.flatMap(([x, y]) => [x, y, 1]),
          orientation,
        ),
      ),
    ),
  );
  return `${prefix}_${spellings.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))[0] || "0"}`;
}
