import { Driver } from "./driver.ts";
import { fetchCode, fetchExtras, kindsFor } from "./kinds.ts";
import type { Rule } from "../../rule/rule.ts";
import { compilerFor } from "../wasm/kernels.ts";
import { MIB, type Algorithm } from "../stepper.ts";
import type { Threads } from "../threads.ts";

export const DEFAULT_MAX_MEMORY_MIB = 1024;

/** A board of its own, to be loaded and run. It takes no memory until it has generations to compute. */
export function createStepper(
  algorithm: Algorithm,
  options: { maxBytes?: number; threads?: Threads } = {},
): Driver {
  return new Driver(algorithm, { ...options, maxBytes: options.maxBytes ?? DEFAULT_MAX_MEMORY_MIB * MIB });
}

/** Loads all the code that a rule can need, so that `advance` never has to wait for any. */
export async function loadSteppers(rule: Rule): Promise<void> {
  await Promise.all([...kindsFor(rule).map(fetchCode), compilerFor(rule), fetchExtras()]);
}
