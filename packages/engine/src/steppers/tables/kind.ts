import type { StepperKind } from "../stepper.ts";

export const TABLES: StepperKind = {
  algorithm: "tiles",
  runs: (rule) => rule.family.kind === "table",
  keepsBorder: true,
  code: async () => (await import("./tables.ts")).TableStepper,
};
