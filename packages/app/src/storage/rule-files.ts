/** The rule files that a person supplied, alone or in a collection. They are found by name, whatever its case. */
import { ruleFileName, type Rule } from "@farlife/engine";
import { moveToBinWithin, type Deletion } from "./bin.ts";
import { changeStores, readStore } from "./database.ts";

const VERSION = 1;

export interface RuleRecord {
  readonly version: number;
  /** The name in lower case. For a collection's rule, that follows the collection's id and a slash. */
  readonly id: string;
  readonly name: string;
  readonly source: string;
}

/** Rules that this worker knows without storage: those that it refused, and those of boards that were on screen. */
const unstored = new Map<string, string>();

export function ruleRecordOf(source: string, collection?: string): RuleRecord {
  const name = ruleFileName(source)!;
  return { version: VERSION, id: (collection ? `${collection}/` : "") + name.toLowerCase(), name, source };
}

function isRecord(value: unknown): value is RuleRecord {
  const { version, name, source } = (value ?? {}) as RuleRecord;
  return version === VERSION && typeof name === "string" && typeof source === "string";
}

export const deletionOfRule = ({ id, name }: RuleRecord): Deletion => ({
  kind: "rule file",
  name,
  keys: [["rules", id]],
});

/** Offers a rule until the page is closed. */
export function offerRuleFile(source: string): void {
  unstored.set(ruleRecordOf(source).id, source);
}

/** A different file of the same name goes to the bin. If storage refuses, the rule still serves this visit. */
export async function keepRuleFile(source: string): Promise<void> {
  const record = ruleRecordOf(source);
  offerRuleFile(source);
  await changeStores(["rules", "bin"], async (transaction) => {
    const older = await transaction.objectStore("rules").get(record.id);
    if (isRecord(older) && older.source !== source)
      await moveToBinWithin(transaction, { ...deletionOfRule(older), detail: "replaced by a newer one" });
    await transaction.objectStore("rules").put(record);
  });
  unstored.delete(record.id);
}

/** Those that were supplied alone. */
export function listRuleFiles(): Promise<RuleRecord[]> {
  return readStore("rules", async (store) => {
    const ids = (await store.getAllKeys()).filter((id) => !id.includes("/"));
    return (await Promise.all(ids.map((id) => store.get(id)))).filter(isRecord);
  });
}

/** Every rule that a name would find, by that name in lower case. */
export async function allRuleFiles(): Promise<Map<string, string>> {
  const ids = await readStore("rules", (store) => store.getAllKeys()).catch(() => []);
  const names = new Set([...ids.map((id) => id.split("/").at(-1)!), ...unstored.keys()]);
  const found = await Promise.all([...names].map(async (name) => [name, await keptRuleFile(name)] as const));
  return new Map(found.filter((entry): entry is [string, string] => entry[1] !== null));
}

/**
 * The text of NAME.rule. It is sought in the `collection` that the pattern is from, among the rules that were supplied
 * alone, in the `board`'s own rule, and then in every collection.
 */
export async function keptRuleFile(
  name: string,
  { board, collection }: { board?: Rule; collection?: string } = {},
): Promise<string | null> {
  const key = name.toLowerCase();
  const stored = async (id: string): Promise<string | undefined> => {
    const record = await readStore("rules", (store) => store.get(id)).catch(() => null);
    return isRecord(record) ? record.source : undefined;
  };
  const ofBoard = board?.text.split(":")[0].toLowerCase() === key ? board.source : null;
  const near =
    (collection && (await stored(`${collection}/${key}`))) ||
    (await stored(key)) ||
    ofBoard ||
    unstored.get(key);
  if (near) return near;
  for (const id of await readStore("collections", (store) => store.getAllKeys()).catch(() => [])) {
    const source = await stored(`${id}/${key}`);
    if (source) return source;
  }
  return null;
}
