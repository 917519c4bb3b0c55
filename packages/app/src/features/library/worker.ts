import {
  FarlifeError,
  nameKey,
  Pattern,
  patternText,
  soupScene,
  type Box,
  type PatternInfo,
  type SoupOptions,
} from "@farlife/engine";
import type { Loaded } from "../../app/files.ts";
import { explain } from "../../common/errors.ts";
import { keptRuleFile } from "../../storage/rule-files.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Session } from "../../worker/session.ts";
import type { Thumbnail } from "../../worker/thumbnail.ts";
import { CollectionGroups } from "../collections/groups.ts";
import type { Entry, Group } from "./entry.ts";
import { builtInGroups, rulesGroup, savedGroup } from "./groups.ts";
import { loadSaved, savePattern } from "./saved.ts";
import { search } from "./search.ts";

/** With no query and no group chosen, each group shows this many entries. */
const SAMPLE_ROWS = 5;
const PAGE_OF_ROWS = 40;
const NOTE_CHARACTERS = 200;

export interface Query {
  readonly text: string;
  /** The id of the one group to look in. */
  readonly group: string | null;
  /** Lists the group's files that did not open, in place of its patterns. */
  readonly failures: boolean;
  /** How many rows to give, by section, where that is more than at first. */
  readonly rows: Readonly<Record<string, number>>;
}

export interface GroupSummary extends Pick<Group, "id" | "title" | "kind" | "about"> {
  readonly count: number;
  readonly failures: number;
}

export interface Row extends Pick<Entry, "id" | "name" | "facts" | "path" | "author"> {
  readonly kind: Group["kind"];
  /** The start of its comments. */
  readonly note: string;
  readonly canOpen: boolean;
  /** Null if the pattern cannot be read. */
  readonly thumbnail: Thumbnail | null;
}

export interface Section {
  readonly title: string;
  /** The group that it is a sample of. */
  readonly sampleOf?: string;
  readonly rows: readonly Row[];
  /** How many rows it would have in full. */
  readonly count: number;
}

export interface Found {
  readonly groups: readonly GroupSummary[];
  readonly sections: readonly Section[];
  /** Why the user's own patterns could not be listed. */
  readonly problem: string | null;
}

interface LibraryContents {
  readonly groups: readonly Group[];
  readonly byId: ReadonlyMap<string, { entry: Entry; group: Group }>;
  readonly problem: string | null;
}

/** Comments as prose, without the web addresses and viewer scripts that fill many. */
function noteOf({ comments = "" }: Entry): string {
  const prose = comments
    .replace(/\[\[.*?\]\]|(https?:\/\/|www\.)\S+/gs, "")
    .replace(/\s+/g, " ")
    .trim();
  return prose.length > NOTE_CHARACTERS ? `${prose.slice(0, NOTE_CHARACTERS).replace(/ \S*$/, "")}…` : prose;
}

const patternsOf = ({ entries }: Group): Entry[] => entries.filter(({ isFailure }) => !isFailure);

function summaryOf(group: Group): GroupSummary {
  const { id, title, kind, about, entries } = group;
  const count = patternsOf(group).length;
  return { id, title, kind, about, count, failures: entries.length - count };
}

function sectionsFor(
  groups: readonly Group[],
  query: Query,
): { title: string; sampleOf?: string; entries: Entry[] }[] {
  const chosen = groups.find(({ id }) => id === query.group);
  if (nameKey(query.text)) {
    const { named, related } = search(chosen ? [chosen] : groups, query.text);
    return [
      { title: "By name", entries: named },
      { title: "By description", entries: related },
    ];
  }
  if (!chosen)
    return groups.map((group) => ({ title: group.title, sampleOf: group.id, entries: patternsOf(group) }));
  if (!query.failures) return [{ title: "", entries: patternsOf(chosen) }];
  return [{ title: "Files that did not open", entries: chosen.entries.filter(({ isFailure }) => isFailure) }];
}

/** Lists, searches and opens the library. Only the rows on show go to the page, since a collection may have thousands. */
export class LibraryService {
  readonly #session: Session;
  readonly #collections = new CollectionGroups();
  #builtIn: Promise<Group[]> | undefined;
  #contents: Promise<LibraryContents> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Storage has changed, and is to be read again. */
  refresh(): void {
    this.#contents = undefined;
  }

  async find(query: Query): Promise<Found> {
    const { groups, byId, problem } = await this.#read();
    const rowOf = async (entry: Entry): Promise<Row> => {
      const { id, name, facts, path, author } = entry;
      const note = noteOf(entry);
      const thumbnail = (await entry.thumbnail?.()) ?? null;
      return {
        id,
        name,
        facts,
        path,
        author,
        note,
        thumbnail,
        kind: byId.get(id)!.group.kind,
        canOpen: !!entry.load,
      };
    };
    const sections = sectionsFor(groups, query).map(async ({ title, sampleOf, entries }) => {
      const shown = entries.slice(0, sampleOf ? SAMPLE_ROWS : (query.rows[title] ?? PAGE_OF_ROWS));
      return { title, sampleOf, count: entries.length, rows: await Promise.all(shown.map(rowOf)) };
    });
    return {
      groups: groups.map(summaryOf),
      sections: (await Promise.all(sections)).filter(({ count }) => count > 0),
      problem,
    };
  }

  /** The pattern that comes `step` places after `id` in all that a query finds, or the first. Null past either end. */
  async next(query: Query, id: string | null, step: number): Promise<string | null> {
    const found = sectionsFor((await this.#read()).groups, query).flatMap(({ entries }) => entries);
    const ids = found.filter(({ load, isFailure }) => load && !isFailure).map((entry) => entry.id);
    const index = ids.indexOf(id!);
    return ids[index < 0 ? 0 : index + step] ?? null;
  }

  async open(id: string, invert = false, task?: TaskId): Promise<Loaded> {
    const { scene, warnings = [], invertible } = await (await this.#entry(id)).load!({ invert });
    this.#session.throwIfCancelled(task);
    this.#session.open(scene);
    return { warnings, invertible };
  }

  /** An empty board, or a soup, under the present rule. */
  openNew(soup?: SoupOptions, task?: TaskId): void {
    this.#session.throwIfCancelled(task);
    const { rule } = this.#session.universe;
    this.#session.open(soup ? soupScene(soup, rule) : { pattern: Pattern.empty, rule, generation: 0n });
  }

  /** The pattern as text, with its rule file, ready to be pasted. */
  async stampOf(id: string, task?: TaskId): Promise<string> {
    const { scene } = await (await this.#entry(id)).load!({ asStamp: true });
    this.#session.throwIfCancelled(task);
    return patternText({ ...scene, info: { name: scene.info?.name } });
  }

  /** Saves the cells in `box`, or the whole board. */
  async save(info: PatternInfo, box: Box | null): Promise<void> {
    const { universe } = this.#session;
    const { rule, generation } = universe;
    const pattern = box ? universe.snapshot(box) : universe.pattern;
    if (pattern.population === 0n) throw new FarlifeError("input", "there are no live cells to save");
    await savePattern({ pattern, rule, generation, info });
    this.refresh();
  }

  async descriptionOf(id: string): Promise<PatternInfo> {
    return (await loadSaved(id)).info ?? {};
  }

  /** Gives a saved pattern another name, author and comments. */
  async describe(id: string, info: PatternInfo): Promise<void> {
    await savePattern({ ...(await loadSaved(id)), info }, id);
    this.refresh();
  }

  ruleFile(name: string): Promise<string | null> {
    return keptRuleFile(name);
  }

  /** Moves an entry or a collection to the bin. Returns its id there, or null if it had gone already. */
  async delete(id: string): Promise<string | null> {
    const { groups, byId } = await this.#read();
    const binned = await (byId.get(id)?.entry ?? groups.find((group) => group.id === id))?.remove?.();
    this.refresh();
    return binned ?? null;
  }

  async #entry(id: string): Promise<Entry> {
    const found = (await this.#read()).byId.get(id);
    if (!found) throw new FarlifeError("input", "that pattern has been deleted");
    return found.entry;
  }

  #read(): Promise<LibraryContents> {
    this.#contents ??= this.#readAfresh();
    return this.#contents;
  }

  async #readAfresh(): Promise<LibraryContents> {
    this.#builtIn ??= builtInGroups();
    let own: Group[] = [];
    let problem: string | null = null;
    try {
      own = (await Promise.all([savedGroup(), this.#collections.list(), rulesGroup()])).flat();
    } catch (error) {
      problem = explain(error);
    }
    const groups = [
      ...own.filter(({ kind, entries }) => kind === "collection" || entries.length > 0),
      ...(await this.#builtIn),
    ];
    const byId = new Map(
      groups.flatMap((group) => group.entries.map((entry) => [entry.id, { entry, group }] as const)),
    );
    return { groups, byId, problem };
  }
}

export const createService = (session: Session): LibraryService => new LibraryService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    library: LibraryService;
  }
}
