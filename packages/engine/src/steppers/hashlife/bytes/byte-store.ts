/** Makes an instance of the kernel in assembly/hashlife/bytes, and gives it its rule. */
import { diagramsOf } from "../../../rule/diagrams.ts";
import { hasMarks } from "../../../rule/forms.ts";
import { LIFE } from "../../../rule/parse.ts";
import type { Rule } from "../../../rule/rule.ts";
import type { Compiled } from "../../../rule/tables/compile.ts";
import { WITH_CORNERS } from "../../../rule/tables/diagram.ts";
import type { Resources } from "../../stepper.ts";
import { SHARED_TABLES } from "../../wasm/kernel-bytes/shared-tables.ts";
import { TABLES } from "../../wasm/kernel-bytes/tables.ts";
import { SquareStore, type HashLifeExports, type KernelBuilds } from "../square-store.ts";

interface ByteExports extends HashLifeExports {
  readonly PATCH: { readonly value: number };
  addDiagram(length: number, root: number, hasCorners: boolean): number;
  addMatcher(words: number, states: number): number;
  joinBlocks(nw: number, ne: number, sw: number, se: number): number;
  setLiveBits(bits: number): void;
  drawPatch(square: number, level: number, scale: number, showsStates: boolean): void;
}

/** The limits on a diagram and on a matcher keep a rule under `ruleBytes`. */
const BUILDS: KernelBuilds = {
  alone: TABLES,
  shared: SHARED_TABLES,
  scratchBytes: 5 * 2 ** 20,
  ruleBytes: 2 ** 24,
};

export const byteExportsOf = (store: SquareStore): ByteExports => store.exports as ByteExports;

function addToRule(store: SquareStore, compiled: Compiled): void {
  const { addDiagram, addMatcher } = byteExportsOf(store);
  if ("rows" in compiled) {
    const start = addMatcher(compiled.words, compiled.states);
    new Int32Array(store.memory.buffer).set(compiled.rows, start / 4);
    new Uint8Array(store.memory.buffer).set(compiled.outputs, start + compiled.rows.byteLength);
  } else {
    const start = addDiagram(compiled.entries.length, compiled.root, compiled.order === WITH_CORNERS);
    new Int32Array(store.memory.buffer).set(compiled.entries, start / 4);
  }
}

export function createByteStore(rule: Rule, resources: Resources): SquareStore {
  const { outcomes, choosers } = diagramsOf(rule);
  // Life's is the one circuit that needs no compiling, and this kernel uses none.
  const store = new SquareStore(BUILDS, LIFE, resources);
  for (const compiled of [outcomes, ...choosers]) addToRule(store, compiled);
  byteExportsOf(store).setLiveBits(hasMarks(rule) ? 1 : 255);
  return store;
}
