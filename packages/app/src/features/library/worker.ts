import {
  FarlifeError,
  libraryScene,
  loadLibrary,
  Pattern,
  soupScene,
  writePattern,
  type Box,
  type LibraryPattern,
  type Scene,
  type SoupOptions,
} from "@farlife/engine";
import { transfer } from "comlink";
import { counted } from "../../common/numbers.ts";
import type { Session } from "../../worker/session.ts";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";
import { describeClaim } from "./facts.ts";
import { addSaved, deleteSaved, listSaved, loadSaved } from "./saved.ts";

/** Names a pattern of the built-in library, or one of the user's own. */
export interface PatternRef {
  readonly id: string;
  readonly isOwn: boolean;
}

/** One row of the panel. */
export interface Listing extends PatternRef {
  readonly name: string;
  readonly facts: string;
  readonly note?: string;
  readonly discoverer?: string;
  /** Other names that a search should find. */
  readonly aliases?: readonly string[];
  /** Null if the pattern cannot be read. */
  readonly thumbnail: Thumbnail | null;
}

export interface Group {
  readonly title: string;
  readonly listings: readonly Listing[];
}

async function listingOf({
  id,
  name,
  note,
  discoverer,
  aliases,
  rule,
  claim,
}: LibraryPattern): Promise<Listing> {
  const facts = describeClaim(claim) + (rule ? ` · ${rule}` : "");
  const scene = await libraryScene(id);
  const thumbnail = thumbnailOf(scene.pattern, scene.rule);
  return { id, isOwn: false, name, facts, note, discoverer, aliases, thumbnail };
}

const sceneOf = ({ id, isOwn }: PatternRef): Promise<Scene> => (isOwn ? loadSaved(id) : libraryScene(id));

export class LibraryService {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  async builtIn(): Promise<Group[]> {
    const groups = (await loadLibrary()).map(async ({ title, patterns }) => ({
      title,
      listings: await Promise.all(patterns.map(listingOf)),
    }));
    return Promise.all(groups);
  }

  async own(): Promise<Listing[]> {
    return (await listSaved()).map((saved) => {
      const { id, name } = saved;
      if ("problem" in saved) return { id, isOwn: true, name, facts: saved.problem, thumbnail: null };
      const facts = `${counted(saved.population, "cell")} · ${saved.rule}`;
      return { id, isOwn: true, name, facts, thumbnail: saved.thumbnail };
    });
  }

  async open(ref: PatternRef): Promise<void> {
    this.#session.open(await sceneOf(ref));
  }

  /** An empty board, or a soup, under the present rule. */
  openNew(soup?: SoupOptions): void {
    const { rule } = this.#session.universe;
    this.#session.open(soup ? soupScene(soup, rule) : { pattern: Pattern.empty, rule, generation: 0n });
  }

  /** The pattern as a file, ready to be pasted. A built-in part is without the signal that shows it at work. */
  async file({ id, isOwn }: PatternRef): Promise<Uint8Array> {
    const { bytes } = await writePattern(
      await sceneOf({ id: isOwn ? id : `bare-${id}`, isOwn }),
      "macrocell",
    );
    return transfer(bytes, [bytes.buffer]);
  }

  /** Saves the cells in `box`, or the whole board. */
  async save(name: string, box: Box | null): Promise<void> {
    const { universe } = this.#session;
    const { rule, generation } = universe;
    const scene = box ? { pattern: universe.snapshot(box), rule, generation } : universe.scene;
    if (scene.pattern.population === 0n) throw new FarlifeError("input", "there are no live cells to save");
    await addSaved(name, scene);
  }

  /** Returns its id in the bin, or null if it had gone already. */
  delete(id: string): Promise<string | null> {
    return deleteSaved(id);
  }
}

export const createService = (session: Session): LibraryService => new LibraryService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    library: LibraryService;
  }
}
