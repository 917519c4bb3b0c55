/** Collections as groups of the library. */
import { FarlifeError, readPattern } from "@farlife/engine";
import { sentence } from "../../common/errors.ts";
import { counted } from "../../common/numbers.ts";
import { keptRuleFile } from "../../storage/rule-files.ts";
import { stemOf } from "../files/names.ts";
import { namedAfterFile } from "../files/reading.ts";
import type { Entry, Group } from "../library/entry.ts";
import { listCollections, moveCollectionToBin, readBatch, type Batch, type Collection } from "./records.ts";

async function entriesOfBatch(collection: string, batch: number): Promise<Entry[]> {
  let thumbnails: Promise<Batch["thumbnails"]> | undefined;
  return (await readBatch(collection, "list", batch)).map((listed, index): Entry => {
    const { path } = listed;
    const load: Entry["load"] = async ({ invert }) => {
      const bytes = (await readBatch(collection, "bytes", batch))[index];
      if (!bytes) throw new FarlifeError("input", `${path} is no longer in the browser's storage`);
      const read = await readPattern(bytes, { invert, rules: (name) => keptRuleFile(name, { collection }) });
      return { ...read, scene: namedAfterFile(read.scene, path) };
    };
    const id = `${collection}/${batch}/${index}`;
    if ("problem" in listed)
      return {
        id,
        name: path,
        facts: sentence(listed.problem),
        isFailure: true,
        ...(listed.missingRule && { load }),
      };
    const { name, author, comments, rule, population } = listed;
    return {
      id,
      name,
      aliases: [stemOf(path)],
      facts: counted(population, "cell") + (rule === "B3/S23" ? "" : ` · ${rule}`),
      path,
      author,
      comments,
      thumbnail: async () => (await (thumbnails ??= readBatch(collection, "thumbnails", batch)))[index],
      load,
    };
  });
}

function describe({ patterns, rules, isComplete }: Collection): string {
  const counts = [counted(patterns, "pattern"), ...(rules > 0 ? [counted(rules, "rule file")] : [])];
  return counts.join(" and ") + (isComplete ? "" : ", and more that has not been read");
}

/** A batch changes only when a file in it stops failing, so until then it is read just once. */
export class CollectionGroups {
  #batches = new Map<string, Entry[]>();

  async list(): Promise<Group[]> {
    const batches = new Map<string, Entry[]>();
    const groupOf = async (collection: Collection): Promise<Group> => {
      const { id, name } = collection;
      const reading = Array.from({ length: collection.batches }, async (_, batch) => {
        const key = `${id}/${batch} ${collection.isComplete && collection.failures}`;
        const entries = this.#batches.get(key) ?? (await entriesOfBatch(id, batch));
        batches.set(key, entries);
        return entries;
      });
      const entries = (await Promise.all(reading)).flat();
      return {
        id,
        title: name,
        kind: "collection",
        about: describe(collection),
        entries,
        remove: () => moveCollectionToBin(collection),
      };
    };
    const groups = await Promise.all((await listCollections()).map(groupOf));
    this.#batches = batches;
    return groups;
  }
}
