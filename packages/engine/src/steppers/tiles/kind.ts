import type { StepperKind } from "../stepper.ts";
import { leastTileBytes } from "./size.ts";

export const TILES: StepperKind = {
  algorithm: "tiles",
  runs: (rule) => rule.family.kind === "two-state",
  keepsBorder: true,
  leastBytes: ({ tree }) => leastTileBytes(tree),
  code: async () => (await import("./tiles.ts")).TileStepper,
};
