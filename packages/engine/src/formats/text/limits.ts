import { FarlifeError } from "../../base/errors.ts";

/** The largest file, after unpacking. Writers keep to it too, so that whatever we write reads back. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;
/** A grid in other symbols than plaintext's becomes a string. */
export const MAX_GRID_BYTES = 2 ** 26;

export function fileTooLarge(): FarlifeError {
  return new FarlifeError("limit", "the file is larger than the limit of 256 MiB, counted after unpacking");
}

export function outputTooLarge(format: string): FarlifeError {
  const advice = format === "Macrocell" ? "" : "; save it as Macrocell (.mc)";
  return new FarlifeError("limit", `the pattern is too large to write as ${format}${advice}`);
}
