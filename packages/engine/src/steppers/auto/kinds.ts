import { FarlifeError } from "../../base/errors.ts";
import type { Rule } from "../../rule/rule.ts";
import { CELLS } from "../cells/kind.ts";
import { DENSE } from "../dense/kind.ts";
import { BYTE_HASHLIFE, HASHLIFE } from "../hashlife/kind.ts";
import { LARGER } from "../larger/kind.ts";
import { PLANES } from "../planes/kind.ts";
import type { Algorithm, StepperClass, StepperKind } from "../stepper.ts";
import { TABLES } from "../tables/kind.ts";
import { TILES } from "../tiles/kind.ts";
import type { Role } from "./roles.ts";

/** Every stepper. Where two with one `algorithm` run a rule, the first is the one to start with. */
const KINDS: readonly StepperKind[] = [TILES, HASHLIFE, CELLS, PLANES, LARGER, TABLES, BYTE_HASHLIFE, DENSE];

const loaded = new Map<StepperKind, StepperClass>();

export function kindsFor(rule: Rule): StepperKind[] {
  const kinds = KINDS.filter((kind) => kind.runs(rule));
  if (kinds.length === 0) throw new FarlifeError("unsupported", `no stepper runs the rule ${rule.text}`);
  return kinds;
}

export type KindsByRole = { [Name in Role]?: StepperKind };

/** The kinds that may have a board when `choice` is asked for. One that the rule lacks stands for `auto`. */
export function kindsByRole(rule: Rule, choice: Algorithm): KindsByRole {
  const kinds = kindsFor(rule);
  const named = (name: Algorithm): StepperKind | undefined => kinds.find((kind) => kind.algorithm === name);
  const asked = named(choice) ?? named("tiles");
  const jumper = named("hashlife");
  return {
    sparse: asked === jumper ? undefined : asked,
    dense: asked?.algorithm === "tiles" && kinds.includes(DENSE) ? DENSE : undefined,
    jumper,
  };
}

/** Undefined until `fetchCode` has brought it. */
export const codeOf = (kind: StepperKind): StepperClass | undefined => loaded.get(kind);

export async function fetchCode(kind: StepperKind): Promise<void> {
  loaded.set(kind, await kind.code());
}

/** Undefined until `fetchExtras` has brought it. */
export let extras: typeof import("./extras.ts") | undefined;

export async function fetchExtras(): Promise<void> {
  extras = await import("./extras.ts");
}
