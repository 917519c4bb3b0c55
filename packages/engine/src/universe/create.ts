import { checkArguments } from "../base/options.ts";
import { toRule } from "../rule/parse.ts";
import type { UniverseOptions } from "./options.ts";
import { Universe } from "./universe.ts";

/** It is async so that a later engine is free to load code first. */
export async function createUniverse(options: UniverseOptions = {}): Promise<Universe> {
  checkArguments(arguments, 1, "createUniverse");
  return new Universe(options, toRule);
}
