/** What becomes of files that are chosen or dropped: a pattern opens, rules are kept, and many files are a collection. */
import { FarlifeError } from "@farlife/engine";
import { startsAsRuleFile } from "../../app/files.ts";
import { counted } from "../../common/numbers.ts";
import { readFile } from "../../common/read-file.ts";
import { addCollection, useNewRules, type CollectionStores } from "../collections/add.ts";
import { applyRuleFile } from "../library/actions.ts";
import { filesOf } from "./dropped.ts";
import { isRuleFile, isZip, mayBePatternFile, stemOf } from "./names.ts";

export type FileStores = CollectionStores;

/** Has a refusal name the file. */
async function naming<Result>(file: File, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FarlifeError)) throw error;
    throw new FarlifeError(error.code, `could not open ${file.name}: ${error.message}`);
  }
}

async function openPattern(stores: FileStores, file: File): Promise<void> {
  const { files, worker } = stores;
  if (isZip(file.name) && (await naming(file, () => worker.collections.holdsMany(file))))
    return addCollection(stores, stemOf(file.name), [{ path: "", file }]);
  await naming(file, async () => files.open(await readFile(file), file.name));
}

function addRules(
  { tasks, worker }: FileStores,
  file: File,
): Promise<{ names: string[]; hasPattern: boolean }> {
  return naming(file, () => tasks.run(`Reading ${file.name}`, () => worker.files.addRules(file)));
}

/** Alone, a rule file finishes what was refused for want of it, or else becomes the board's rule. */
async function takeOne(stores: FileStores, file: File): Promise<void> {
  const start = await file
    .slice(0, 256)
    .text()
    .catch(() => "");
  if (!isRuleFile(file.name) && !startsAsRuleFile(start)) return openPattern(stores, file);
  const { names, hasPattern } = await addRules(stores, file);
  void useNewRules(stores);
  if (hasPattern) return openPattern(stores, file);
  if (!(await stores.files.finishWaiting(names))) await applyRuleFile(stores, names.at(-1)!);
}

/** Rule files, with at most one pattern. A broken rule is reported, and does not keep the others out. */
async function takeRules(stores: FileStores, rules: readonly File[], pattern?: File): Promise<void> {
  const { files, notices } = stores;
  const added: string[] = [];
  for (const file of rules)
    await notices.attempt(async () => added.push(...(await addRules(stores, file)).names));
  void useNewRules(stores);
  if (pattern) return openPattern(stores, pattern);
  if (added.length === 0 || (await files.finishWaiting(added))) return;
  notices.show(`Kept ${counted(added.length, "rule")} in the library.`, { scope: "page" });
}

export async function takeFiles(
  stores: FileStores,
  files: File[],
  entries: FileSystemEntry[] = [],
): Promise<void> {
  const folders = entries.filter(({ isDirectory }) => isDirectory);
  if (folders.length > 0) {
    const name = folders.map((folder) => folder.name).join(", ");
    return addCollection(stores, name, await stores.tasks.run(`Listing ${name}`, () => filesOf(entries)));
  }
  const [chosenFolder] = files[0].webkitRelativePath.split("/");
  if (chosenFolder)
    return addCollection(
      stores,
      chosenFolder,
      files.map((file) => ({ path: file.webkitRelativePath, file })),
    );
  if (files.length === 1) return takeOne(stores, files[0]);
  const rules = files.filter(({ name }) => isRuleFile(name));
  const patterns = files.filter(({ name }) => mayBePatternFile(name));
  if (patterns.length <= 1 && rules.length + patterns.length > 0)
    return takeRules(stores, rules, patterns[0]);
  const given = files.map((file) => ({ path: file.name, file }));
  await addCollection(stores, `${files[0].name} and ${files.length - 1} more`, given);
}
