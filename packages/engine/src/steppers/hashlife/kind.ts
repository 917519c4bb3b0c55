import type { StepperKind } from "../stepper.ts";

export const HASHLIFE: StepperKind = {
  algorithm: "hashlife",
  runs: ({ family }) => family.kind === "two-state",
  code: async () => (await import("./bits/bit-hashlife.ts")).BitHashLife,
};

export const BYTE_HASHLIFE: StepperKind = {
  algorithm: "hashlife",
  runs: ({ family }) => family.kind !== "two-state" && family.kind !== "larger",
  code: async () => (await import("./bytes/byte-hashlife.ts")).ByteHashLife,
};
