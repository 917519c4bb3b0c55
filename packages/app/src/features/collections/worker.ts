import { FarlifeError } from "@farlife/engine";
import type { TaskId } from "../../common/messages.ts";
import type { Session } from "../../worker/session.ts";
import type { GivenFile } from "../files/dropped.ts";
import { isRuleFile, mayBePatternFile } from "../files/names.ts";
import { examineWaiting } from "./examine.ts";
import { Importer } from "./importer.ts";
import { listCollections, type Collection } from "./records.ts";
import { sourceOf, sourcesOf, unpackMany } from "./sources.ts";

export interface CollectionService {
  /** Whether a zip is a collection, and not one pattern with its rules. */
  holdsMany(zip: File): Promise<boolean>;
  /** A name that is taken gets a number. */
  add(task: TaskId, name: string, files: readonly GivenFile[]): Promise<Collection>;
  /** Call when there are new rule files. Returns how many patterns were waiting for them. */
  examineWaiting(): Promise<number>;
}

async function freeName(name: string): Promise<string> {
  const taken = new Set((await listCollections()).map((collection) => collection.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}

export const createService = (session: Session): CollectionService => ({
  holdsMany: async (file) => (await unpackMany(sourceOf({ path: "", file }))) !== null,

  examineWaiting,

  async add(task, name, files) {
    const sources = await sourcesOf(files);
    if (!sources.some(({ path }) => mayBePatternFile(path) || isRuleFile(path)))
      throw new FarlifeError("input", `there are no patterns or rule files in ${name}`);
    return new Importer(await freeName(name), session.task(task)).run(sources);
  },
});

declare module "../../worker/remote.ts" {
  interface Services {
    collections: CollectionService;
  }
}
