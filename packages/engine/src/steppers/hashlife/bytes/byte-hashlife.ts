/** HashLife for every many-state rule of range 1: see assembly/hashlife/bytes. */
import { FarlifeError } from "../../../base/errors.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { LEAF_CELLS } from "../../../pattern/state-tree.ts";
import type { PixelWindow } from "../../../raster/draw.ts";
import { sameRule, withTopology } from "../../../rule/forms.ts";
import type { Scene } from "../../../scene/scene.ts";
import { Border } from "../../border.ts";
import type { Resources } from "../../stepper.ts";
import type { CellFormat } from "../cell-format.ts";
import { HashLife } from "../hashlife.ts";
import { createByteStore } from "./byte-store.ts";
import { drawRoot } from "./draw.ts";
import { withoutRing, withRing } from "./ring.ts";

const BYTES: CellFormat = {
  leafWords: LEAF_CELLS / 4,
  squaresPerLeaf: 1 + 4 + 16,
  hasLayers: false,
  createStore: createByteStore,
  stepsAlike: (a, b) => sameRule(withTopology(a, null), withTopology(b, null)),
  treeOf: (pattern) => pattern.stateTree,
  patternOf: ({ leaves, ...branches }) =>
    Pattern.fromStateTree({ ...branches, leaves: new Uint8Array(leaves.buffer, 0, leaves.byteLength) }),
};

export class ByteHashLife extends HashLife {
  #border: Border | null = null;

  constructor(resources: Resources) {
    super(BYTES, resources);
  }

  override load(scene: Scene): void {
    super.load(scene);
    const { topology } = scene.rule;
    if (this.#border?.topology !== topology) this.#border = topology && new Border(topology);
  }

  override advance(generations: bigint, deadline: number): bigint {
    if (!this.#border) return super.advance(generations, deadline);
    let done = 0n;
    try {
      do {
        if (this.root.nodes[0] === 0) return done + super.advance(generations - done, deadline);
        this.#stepBounded(this.#border);
        done++;
      } while (done < generations && performance.now() < deadline);
    } catch (error) {
      if (done === 0n || !(error instanceof FarlifeError)) throw error;
    }
    return done;
  }

  /** One generation, whole or not at all. */
  #stepBounded(border: Border): void {
    const { store, root, parity } = this;
    store.pinned = root.nodes[0];
    try {
      this.root = withRing(store, root, border);
      super.advance(1n, Infinity);
      this.root = withoutRing(store, this.root, border);
    } catch (error) {
      this.root = root;
      this.parity = parity;
      throw error;
    } finally {
      store.pinned = 0;
    }
  }

  draw(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    return this.isDeep ? null : drawRoot(this.store, this.root, window, false);
  }

  drawStates(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    return this.isDeep ? null : drawRoot(this.store, this.root, window, true);
  }
}
