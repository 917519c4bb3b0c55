import {
  boxOfObject,
  census,
  coreOf,
  describeEntry,
  plainForm,
  identify,
  identifyAt,
  patternOfObjects,
  type AnalysisOptions,
  type Box,
  type Cell,
  type Census,
  type CensusEntry,
  type Identity,
  type Scene,
} from "@farlife/engine";
import { ratio, shortNumber } from "../../common/numbers.ts";
import type { Stamp } from "../../common/stamp.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Session, Task } from "../../worker/session.ts";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";
import { verdictOf, type Verdict } from "./verdict.ts";

export interface CensusRow extends Omit<CensusEntry, "members" | "sample" | "positions"> {
  readonly description: string;
  readonly thumbnail: Thumbnail;
}

export interface CensusReport extends Omit<Census, "pattern" | "objects"> {
  readonly rows: readonly CensusRow[];
  /** The kinds of object, of which `rows` has the commonest. */
  readonly kinds: number;
  /** False if it may have settled before `settledAt`, which is as far back as the history reaches. */
  readonly isDated: boolean;
  readonly stamp: Stamp;
}

const MAX_ROWS = 300;

/** Identifies and counts what is on the board. The work is done on a copy, so the board may run meanwhile. */
export class StudyService {
  readonly #session: Session;
  #counted: readonly CensusEntry[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  async identifyBoard(id: TaskId, limit: bigint, period?: bigint): Promise<Verdict> {
    const { scene } = this.#session.universe;
    const task = this.#session.task(id, "run");
    const options = this.#optionsFor(task, period ?? limit);
    let identity = await identify(scene, { ...options, maxGenerations: limit, period });
    if (identity.type === "settles" && identity.lifespan === 0n)
      identity = (await this.#earlier(identify, scene, task)) ?? identity;
    return verdictOf(identity, scene.pattern, scene.rule, task.stamp);
  }

  async identifyAt(id: TaskId, limit: bigint, cell: Cell, tolerance: bigint): Promise<Verdict | null> {
    const { scene } = this.#session.universe;
    const task = this.#session.task(id, "run");
    const found = await identifyAt(scene, cell, tolerance, this.#optionsFor(task, limit));
    return found && { ...verdictOf(found.identity, found.pattern, scene.rule, task.stamp), isPart: true };
  }

  /** Takes the census, and then the board itself on to the generation that was counted. */
  async settle(id: TaskId, limit: bigint): Promise<CensusReport> {
    this.#session.pause();
    const { universe } = this.#session;
    const { scene } = universe;
    const task = this.#session.task(id, "run");
    const options = this.#optionsFor(task, limit);
    const { objects, pattern: _, ...counted } = await census(scene, options);
    const { generation } = counted;
    const earlier = counted.settledAt === scene.generation ? await this.#earlier(census, scene, task) : null;
    this.#session.redraw();
    task.signal.throwIfAborted();
    this.#session.pause();
    // `goTo` would replay edits from a later part of the timeline, which the census did not see.
    if (generation > universe.generation)
      await universe.advance(generation - universe.generation, { signal: task.signal });
    this.#counted = objects;
    const rule = plainForm(scene.rule);
    const rows = objects.slice(0, MAX_ROWS).map((entry) => ({
      ...entry,
      description: describeEntry(entry),
      thumbnail: thumbnailOf(entry.sample?.pattern ?? patternOfObjects([entry.members[0]], generation), rule),
    }));
    const settledAt = earlier?.settledAt ?? counted.settledAt;
    const isDated =
      settledAt === 0n ||
      settledAt !== (earlier ? this.#session.universe.source.generation : scene.generation);
    return {
      ...counted,
      settledAt,
      isDated,
      rows,
      kinds: objects.length,
      stamp: { ...this.#session.stamp, generation },
    };
  }

  /** Asks again of the board as it was last edited, since one that has settled already may have done so long ago. */
  async #earlier<Result extends Census | Identity>(
    ask: (scene: Scene, options: AnalysisOptions) => Promise<Result>,
    scene: Scene,
    task: Task,
  ): Promise<Result | null> {
    const source = this.#session.universe.source;
    if (source.generation >= scene.generation) return null;
    const result = await ask(source, {
      maxGenerations: scene.generation - source.generation,
      signal: task.signal,
    });
    return "settledAt" in result && result.settledAt !== null ? result : null;
  }

  /** Where one of the objects in a row of the last census is at a generation. */
  placeOf(row: number, member: number, generation: bigint): Box | null {
    const entry = this.#counted.at(row);
    const object = entry?.members.at(member);
    return object ? boxOfObject(object, generation) : (entry?.positions.at(member) ?? null);
  }

  core(id: TaskId): Promise<Box | null> {
    return coreOf(this.#session.universe.scene, this.#session.task(id, "run"));
  }

  #optionsFor({ signal, report, stamp }: Task, limit: bigint): AnalysisOptions {
    const onProgress = (generation: bigint): void =>
      report({
        fraction: ratio(generation - stamp.generation, limit),
        text: `generation ${shortNumber(generation)}`,
      });
    return { maxGenerations: limit, signal, onProgress };
  }
}

export const createService = (session: Session): StudyService => new StudyService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    study: StudyService;
  }
}
