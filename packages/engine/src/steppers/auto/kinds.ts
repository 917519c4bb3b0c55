import { FarlifeError } from "../../base/errors.ts";
import type { Rule } from "../../rule/rule.ts";
import { CELLS } from "../cells/kind.ts";
import { BYTE_HASHLIFE, HASHLIFE } from "../hashlife/kind.ts";
import { LARGER } from "../larger/kind.ts";
import { PLANES } from "../planes/kind.ts";
import type { StepperClass, StepperKind } from "../stepper.ts";
import { TABLES } from "../tables/kind.ts";
import { TILES } from "../tiles/kind.ts";

/** Every stepper. Where two with one `algorithm` run a rule, the first is taken. */
const KINDS: readonly StepperKind[] = [TILES, HASHLIFE, CELLS, PLANES, LARGER, TABLES, BYTE_HASHLIFE];

const loaded = new Map<StepperKind, StepperClass>();

export function kindsFor(rule: Rule): StepperKind[] {
  const kinds = KINDS.filter((kind) => kind.runs(rule));
  if (kinds.length === 0) throw new FarlifeError("unsupported", `no stepper runs the rule ${rule.text}`);
  return kinds;
}

/** Undefined until `fetchCode` has brought it. */
export const codeOf = (kind: StepperKind): StepperClass | undefined => loaded.get(kind);

export async function fetchCode(kind: StepperKind): Promise<void> {
  loaded.set(kind, await kind.code());
}
