import { FarlifeError } from "../base/errors.ts";
import type { ReadOptions, ReadResult } from "../formats/read.ts";
import { libraryScene } from "../library/scenes.ts";

/** One short line of words. Anything else is spared the loading of the library. */
const NAME = /^(?!x[spq]\d+_)[\p{L}\p{N}][\p{L}\p{N}\p{Pd} '’&_.,()/]{0,79}$/u;

/** A name is spared the loading of the readers. */
const readPattern = async (input: Uint8Array | string, options: ReadOptions): Promise<ReadResult> =>
  (await import("../formats/read.ts")).readPattern(input, options);

/** Opens what a person would type for a pattern: a library name, an apgcode, or a file in any format. */
export async function resolvePattern(
  text: Uint8Array | string,
  options: ReadOptions = {},
): Promise<ReadResult> {
  if (typeof text !== "string") return readPattern(text, options);
  const name = text.trim();
  if (!NAME.test(name)) return readPattern(text, options);
  try {
    const scene = await libraryScene(name, { rule: options.rule });
    return { scene, format: "library", warnings: [] };
  } catch (error) {
    // A row such as "ooo" looks like a name too. For a misspelt name, the library's refusal is the helpful one.
    const read = error instanceof FarlifeError && (await readPattern(text, options).catch(() => null));
    if (read) return read;
    throw error;
  }
}
