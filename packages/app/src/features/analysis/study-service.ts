import {
  boxOfObject,
  census,
  coreOf,
  describeIdentity,
  describeObject,
  FarlifeError,
  identify,
  identifyAt,
  patternOfObjects,
  type AnalysisOptions,
  type Box,
  type Cell,
  type Census,
  type CensusEntry,
  type Identity,
  type Pattern,
} from "@farlife/engine";
import { ratio, shortNumber } from "../../numbers.ts";
import type { TaskId } from "../../worker/messages.ts";
import type { Session } from "../../worker/session.ts";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";

export interface Verdict {
  readonly text: string;
  readonly apgcode: string | null;
  /** Of the cells that were judged. */
  readonly thumbnail: Thumbnail;
  /** Where they were, if they were only part of the board. */
  readonly place?: { readonly box: Box; readonly generation: bigint };
}

export interface CensusRow extends Omit<CensusEntry, "members"> {
  readonly description: string;
  readonly thumbnail: Thumbnail;
}

export interface CensusReport extends Omit<Census, "pattern" | "objects"> {
  readonly rows: readonly CensusRow[];
  /** The kinds of object, of which `rows` has the commonest. */
  readonly kinds: number;
  /** The board's revision when it was counted. */
  readonly revision: number;
}

const MAX_ROWS = 300;

function verdictOf(identity: Identity, pattern: Pattern): Verdict {
  return { text: describeIdentity(identity), apgcode: identity.apgcode, thumbnail: thumbnailOf(pattern) };
}

/** Identifies and counts what is on the board. The work is done on a copy, so the board may run meanwhile. */
export class StudyService {
  readonly #session: Session;
  #counted: readonly CensusEntry[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  async identifyBoard(task: TaskId, limit: bigint): Promise<Verdict> {
    const { scene } = this.#session.universe;
    return verdictOf(await identify(scene, this.#optionsFor(task, limit)), scene.pattern);
  }

  async identifyAt(task: TaskId, limit: bigint, cell: Cell, tolerance: bigint): Promise<Verdict | null> {
    const { scene } = this.#session.universe;
    const found = await identifyAt(scene, cell, tolerance, this.#optionsFor(task, limit));
    if (!found) return null;
    const place = { box: found.pattern.bounds!, generation: scene.generation };
    return { ...verdictOf(found.identity, found.pattern), place };
  }

  /** Takes the census, and then the board itself to the generation that was counted. */
  async settle(task: TaskId, limit: bigint): Promise<CensusReport> {
    this.#session.pause();
    const { universe } = this.#session;
    const { scene, revision } = universe;
    const options = this.#optionsFor(task, limit);
    const { objects, settledAt, generation, population, uncounted, reason } = await census(scene, options);
    if (universe.revision !== revision)
      throw new FarlifeError("input", "the board was changed during the census");
    this.#session.pause();
    // Going forward by `goTo` would replay edits from a later part of the timeline, which the census did not see.
    if (generation < universe.generation) await universe.goTo(generation, options);
    else await universe.advance(generation - universe.generation, options);
    this.#counted = objects;
    const rows = objects.slice(0, MAX_ROWS).map(({ members: [first], ...entry }) => ({
      ...entry,
      description: describeObject(first.orbit),
      thumbnail: thumbnailOf(patternOfObjects([first], generation)),
    }));
    return {
      settledAt,
      generation,
      population,
      uncounted,
      reason,
      rows,
      kinds: objects.length,
      revision: universe.revision,
    };
  }

  /** Where one of the objects in a row of the last census is at a generation. */
  placeOf(row: number, member: number, generation: bigint): Box | null {
    const object = this.#counted[row]?.members[member];
    return object ? boxOfObject(object, generation) : null;
  }

  core(task: TaskId): Promise<Box | null> {
    return coreOf(this.#session.universe.scene, this.#session.task(task));
  }

  #optionsFor(task: TaskId, limit: bigint): AnalysisOptions {
    const { signal, report } = this.#session.task(task);
    const start = this.#session.universe.generation;
    const onProgress = (generation: bigint): void =>
      report({ fraction: ratio(generation - start, limit), text: `generation ${shortNumber(generation)}` });
    return { maxGenerations: limit, signal, onProgress };
  }
}

export const createService = (session: Session): StudyService => new StudyService(session);
