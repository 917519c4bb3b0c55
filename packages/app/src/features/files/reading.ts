import { FarlifeError, readRuleFile, ruleFileAs, splitOffRuleFiles, type Scene } from "@farlife/engine";
import { isRuleFile, stemOf } from "./names.ts";

/** A pattern that has no name of its own takes its file's. */
export function namedAfterFile(scene: Scene, fileName: string): Scene {
  const name = scene.info?.name ?? stemOf(fileName);
  return name ? { ...scene, info: { ...scene.info, name } } : scene;
}

/** The text of each rule in a file, and whether there is a pattern beside them. */
export async function rulesIn(
  fileName: string,
  size: number,
  read: () => Promise<Uint8Array>,
): Promise<{ sources: string[]; hasPattern: boolean }> {
  const text = await readRuleFile(size, read);
  const { rest, files } = splitOffRuleFiles(text);
  const hasPattern = files.length > 0 && /^[ \t]*[^#\s]/m.test(rest);
  // Golly goes by the file's name, whatever the rule calls itself, and its older files have no name inside.
  const stem = stemOf(fileName);
  const isNamedByFile = isRuleFile(fileName) && /^[\w+-]+$/.test(stem) && files.length <= 1;
  const sources = isNamedByFile ? [...new Set([ruleFileAs(stem, files[0] ?? text), ...files])] : files;
  if (sources.length === 0)
    throw new FarlifeError("input", 'a rule file must start with the line "@RULE NAME"');
  return { sources, hasPattern };
}
