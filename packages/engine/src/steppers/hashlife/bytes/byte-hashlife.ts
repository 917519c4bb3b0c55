/** HashLife for every many-state rule of range 1: see assembly/hashlife/bytes. */
import { Pattern } from "../../../pattern/pattern.ts";
import { LEAF_CELLS } from "../../../pattern/state-tree.ts";
import type { PixelWindow } from "../../../raster/draw.ts";
import { withTopology } from "../../../rule/forms.ts";
import { sameRule } from "../../../rule/rule.ts";
import type { Resources } from "../../stepper.ts";
import type { CellFormat } from "../cell-format.ts";
import { HashLife } from "../hashlife.ts";
import { createByteStore } from "./byte-store.ts";
import { drawRoot } from "./draw.ts";

const BYTES: CellFormat = {
  leafWords: LEAF_CELLS / 4,
  squaresPerLeaf: 1 + 4 + 16,
  leavesPerBaseNode: 1,
  hasLayers: false,
  createStore: createByteStore,
  stepsAlike: (a, b) => sameRule(withTopology(a, null), withTopology(b, null)),
  treeOf: (pattern) => pattern.stateTree,
  patternOf: ({ leaves, ...branches }) =>
    Pattern.fromStateTree({ ...branches, leaves: new Uint8Array(leaves.buffer, 0, leaves.byteLength) }),
};

export class ByteHashLife extends HashLife {
  constructor(resources: Resources) {
    super(BYTES, resources);
  }

  draw(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    return this.isDeep ? null : drawRoot(this.store, this.root, window, false);
  }

  drawStates(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    return this.isDeep ? null : drawRoot(this.store, this.root, window, true);
  }
}
