/** The user's own patterns, one record each in the database's `patterns` store. */
import { checkRule, decodeSavedBoard, encodeSavedBoard, FarlifeError, type Scene } from "@farlife/engine";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";
import { changeStores, randomId, readStore, type Unreadable } from "../../storage/database.ts";
import { counted } from "../../common/numbers.ts";
import { moveToBin } from "../../storage/bin.ts";

const VERSION = 1;
/** Of the comments, this much is listed and searched. */
const MOST_COMMENT_CHARACTERS = 2000;

/** Enough to list a pattern without unpacking its cells. */
export interface SavedSummary {
  readonly version: number;
  readonly id: string;
  readonly name: string;
  readonly author?: string;
  readonly comments?: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly population: bigint;
  readonly rule: string;
  readonly thumbnail: Thumbnail;
}

interface SavedRecord extends SavedSummary {
  /** From `encodeSavedBoard`. */
  readonly bytes: Uint8Array;
}

function check(stored: unknown): SavedRecord | Unreadable {
  const record = stored as SavedRecord;
  const { version, id, name, savedAt, population, rule, thumbnail } = record;
  const refuse = (problem: string): Unreadable => ({
    id,
    name: typeof name === "string" ? name : "Pattern",
    problem,
  });
  if (typeof version === "number" && version > VERSION) return refuse("was saved by a newer Farlife");
  const isWhole =
    version === VERSION &&
    [name, rule, thumbnail?.path].every((text) => typeof text === "string") &&
    [savedAt, thumbnail.width, thumbnail.height].every(Number.isFinite) &&
    typeof population === "bigint";
  return isWhole ? record : refuse("is damaged");
}

/** The newest first. */
export function listSaved(): Promise<(SavedSummary | Unreadable)[]> {
  return readStore("patterns", async (store) => {
    const found: (SavedSummary | Unreadable)[] = [];
    // One at a time, since together the cells may be large.
    for (const id of await store.getAllKeys()) {
      const { bytes: _, ...summary } = { bytes: null, ...check(await store.get(id)) };
      found.push(summary);
    }
    const timeOf = (entry: SavedSummary | Unreadable): number => ("savedAt" in entry ? entry.savedAt : 0);
    return found.sort((a, b) => timeOf(b) - timeOf(a));
  });
}

export async function loadSaved(id: string): Promise<Scene> {
  const stored = await readStore("patterns", (store) => store.get(id));
  if (!stored) throw new FarlifeError("input", "that pattern has been deleted");
  const record = check(stored);
  if ("problem" in record) throw new FarlifeError("input", `that pattern ${record.problem}`);
  const { scene } = decodeSavedBoard(record.bytes);
  await checkRule(scene.rule);
  return scene;
}

/** Given the `id` of a saved pattern, it replaces that. */
export async function savePattern(scene: Scene, id = randomId()): Promise<void> {
  const { name = "Untitled", author, comments } = scene.info ?? {};
  const record: SavedRecord = {
    version: VERSION,
    id,
    name,
    author,
    comments: comments?.join("\n").slice(0, MOST_COMMENT_CHARACTERS),
    savedAt: Date.now(),
    population: scene.pattern.population,
    rule: scene.rule.text,
    thumbnail: thumbnailOf(scene.pattern, scene.rule),
    bytes: encodeSavedBoard({ scene: { ...scene, info: { ...scene.info, name } } }),
  };
  await changeStores(["patterns"], (transaction) => transaction.objectStore("patterns").put(record));
}

/** Returns its id in the bin, or null if it had gone already. */
export async function deleteSaved(id: string): Promise<string | null> {
  const record = check((await readStore("patterns", (store) => store.get(id))) ?? { id });
  const looks =
    "problem" in record ? {} : { detail: counted(record.population, "cell"), thumbnail: record.thumbnail };
  return moveToBin({ kind: "pattern", name: record.name, ...looks, keys: [["patterns", id]] });
}
