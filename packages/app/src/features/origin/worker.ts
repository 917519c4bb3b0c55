import {
  growBox,
  joinBoxes,
  maxBig,
  originOf,
  patternText,
  type Box,
  type Cell,
  type Origin,
  type Scene,
} from "@farlife/engine";
import { ratio, shortNumber } from "../../common/numbers.ts";
import type { Stamp } from "../../common/stamp.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Session } from "../../worker/session.ts";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";

/** An origin, as the page shows it. */
export interface Finding extends Pick<Origin, "cause" | "generation"> {
  readonly name: string;
  /** Where the object stood when it was new. */
  readonly place: Box;
  /** What to watch, and from when. */
  readonly stage: Box;
  readonly from: bigint;
  readonly reaction: {
    readonly population: bigint;
    readonly lasts: boolean;
    readonly thumbnail: Thumbnail;
    readonly text: string;
  } | null;
}

/** How far back the watching starts where no reaction says. */
const RUN_UP = 24n;
const STAGE_MARGIN = 8n;

/** Traces objects, takes the board back to watch them form, and brings it home again. */
export class OriginService {
  readonly #session: Session;
  #reaction: Scene | null = null;
  /** The user's own generation, and how many undoable steps were taken from there, the last being `lastChange`. */
  #home = { generation: 0n, steps: 0, lastChange: -1 };

  constructor(session: Session) {
    this.#session = session;
  }

  /** The work is done on a copy. `isFirst` makes the present board the one to come home to. */
  async trace(task: TaskId, cell: Cell, tolerance: bigint, isFirst: boolean): Promise<Finding | null> {
    const { scene, past, start, lastChange } = this.#session.universe;
    const { signal, report } = this.#session.task(task, "change");
    const onProgress = (generation: bigint): void =>
      report({
        fraction: ratio(generation - start.generation, scene.generation - start.generation),
        text: `generation ${shortNumber(generation)}`,
      });
    const origin = await originOf(scene, past, cell, tolerance, { ancestor: start, signal, onProgress });
    signal.throwIfAborted();
    if (!origin) return null;
    if (isFirst) this.#home = { generation: scene.generation, steps: 0, lastChange };

    const { identity, cause, generation, object, reaction } = origin;
    const [name, place] = [identity.name ?? identity.kind, object.bounds!];
    const note = `Makes a ${name} in ${generation - (reaction?.scene.generation ?? 0n)} generations.`;
    this.#reaction = reaction && {
      ...reaction.scene,
      info: { name: `Origin of a ${name}`, comments: [note] },
    };
    const cells = reaction?.scene.pattern ?? object;
    return {
      name,
      cause,
      generation,
      place,
      stage: growBox(joinBoxes(place, cells.bounds!), STAGE_MARGIN),
      from: reaction?.scene.generation ?? maxBig(origin.first, generation - RUN_UP),
      reaction: reaction && {
        population: cells.population,
        lasts: reaction.lasts,
        thumbnail: thumbnailOf(cells, reaction.scene.rule),
        text: patternText(this.#reaction!),
      },
    };
  }

  /** Takes a step that can be undone, or with a `count` of -1 undoes the last. */
  #takeStep(step: () => void, count = 1): Stamp {
    this.#session.pause();
    step();
    this.#home.steps += count;
    this.#home.lastChange = this.#session.universe.lastChange;
    return this.#session.stamp;
  }

  /** Makes the timeline reach back to `generation`. That of a board which was saved and opened again does not. */
  reach(generation: bigint): Stamp {
    const { universe } = this.#session;
    return generation < universe.timeline.start
      ? this.#takeStep(() => universe.reset())
      : this.#session.stamp;
  }

  openAlone(): Stamp {
    return this.#takeStep(() => this.#session.open(this.#reaction!));
  }

  closeAlone(): Stamp {
    return this.#takeStep(() => this.#session.universe.undo(), -1);
  }

  /** Undoes the steps that were taken, unless the user has made one since. Returns the generation to go to. */
  undoSteps(): bigint | null {
    const { universe } = this.#session;
    if (universe.lastChange !== this.#home.lastChange) return null;
    this.#session.pause();
    for (; this.#home.steps > 0; this.#home.steps--) universe.undo();
    return this.#home.generation;
  }
}

export const createService = (session: Session): OriginService => new OriginService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    origin: OriginService;
  }
}
