import type { StepperKind } from "../stepper.ts";

export const TABLES: StepperKind = {
  algorithm: "tiles",
  runs: (rule) => rule.family.kind === "table",
  keepsBorder: ({ kind, shiftX, shiftY }) => kind === "plane" || (kind === "torus" && shiftX + shiftY === 0),
  code: async () => (await import("./tables.ts")).TableStepper,
};
