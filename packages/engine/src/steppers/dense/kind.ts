import type { StepperKind } from "../stepper.ts";

export const DENSE: StepperKind = {
  algorithm: "tiles",
  runs: ({ family }) => family.kind === "two-state" || family.kind === "generations",
  keepsBorder: true,
  code: async () => (await import("./dense.ts")).DenseStepper,
};
