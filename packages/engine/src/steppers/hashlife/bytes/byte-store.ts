/** Makes an instance of the kernel in assembly/hashlife/bytes, and gives it its rule. */
import { hasMarks, type Rule } from "../../../rule/rule.ts";
import { LIFE } from "../../../rule/life.ts";
import type { Resources } from "../../stepper.ts";
import { SHARED_BYTE_HASHLIFE } from "../../wasm/kernel-bytes/shared-byte-hashlife.ts";
import { BYTE_HASHLIFE } from "../../wasm/kernel-bytes/byte-hashlife.ts";
import { MAX_RULE_BYTES, packStateRule } from "../../wasm/state-rule.ts";
import { SquareStore, type HashLifeExports, type KernelBuilds } from "../square-store.ts";

interface ByteExports extends HashLifeExports {
  readonly PATCH: { readonly value: number };
  placeRule(bytes: number, liveBits: number): number;
  drawPatch(square: number, level: number, scale: number, showsStates: boolean): void;
}

const BUILDS: KernelBuilds = {
  alone: BYTE_HASHLIFE,
  shared: SHARED_BYTE_HASHLIFE,
  scratchBytes: 5 * 2 ** 20,
  ruleBytes: MAX_RULE_BYTES,
};

export const byteExportsOf = (store: SquareStore): ByteExports => store.exports as ByteExports;

export function createByteStore(rule: Rule, resources: Resources): SquareStore {
  const packed = packStateRule(rule);
  // Life's is the one circuit that needs no compiling, and this kernel uses none.
  const store = new SquareStore(BUILDS, LIFE, resources);
  const start = byteExportsOf(store).placeRule(packed.length, hasMarks(rule) ? 1 : 255);
  new Uint8Array(store.memory.buffer).set(packed, start);
  return store;
}
