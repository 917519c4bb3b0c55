import type { StepperKind } from "../stepper.ts";

export const LARGER: StepperKind = {
  algorithm: "tiles",
  runs: (rule) => rule.family.kind === "larger",
  keepsBorder: true,
  code: async () => (await import("./larger.ts")).LargerStepper,
};
