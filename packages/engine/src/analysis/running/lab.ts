import type { Rule } from "../../rule/rule.ts";
import { Slicer } from "../../base/slices.ts";
import { Physics } from "./physics.ts";
import { Runner } from "./runner.ts";

/** What one piece of analysis works with. */
export interface Lab {
  readonly physics: Physics;
  readonly runner: Runner;
  readonly slicer: Slicer;
}

export function createLab(rule: Rule, signal?: AbortSignal): Lab {
  const slicer = new Slicer(signal);
  return { physics: new Physics(rule), runner: new Runner(slicer), slicer };
}
