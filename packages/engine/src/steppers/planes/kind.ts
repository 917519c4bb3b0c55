import { hasMarks } from "../../rule/rule.ts";
import type { StepperKind } from "../stepper.ts";

export const PLANES: StepperKind = {
  algorithm: "tiles",
  runs: (rule) => hasMarks(rule) || rule.family.kind === "generations",
  keepsBorder: true,
  code: async () => (await import("./planes.ts")).PlaneStepper,
};
