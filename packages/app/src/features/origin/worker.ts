import {
  growBox,
  joinBoxes,
  maxBig,
  originOf,
  patternText,
  type Box,
  type Cell,
  type Origin,
  type SavedBoard,
  type Scene,
} from "@farlife/engine";
import { counted, ratio, shortNumber } from "../../common/numbers.ts";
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

/** The last reaction found, by the user's session. It is found on their board, and shown on a side trip. */
const reactions = new WeakMap<Session, Scene>();

/** Traces objects, and sets a side trip's board up to watch them form. */
export class OriginService {
  readonly #session: Session;
  /** Kept while the reaction is shown alone. */
  #wholeBoard: SavedBoard | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The work is done on a copy. */
  async trace(task: TaskId, cell: Cell, tolerance: bigint): Promise<Finding | null> {
    const { scene, past, start } = this.#session.universe;
    const { signal, report } = this.#session.task(task, "change");
    const onProgress = (generation: bigint): void =>
      report({
        fraction: ratio(generation - start.generation, scene.generation - start.generation),
        text: `generation ${shortNumber(generation)}`,
      });
    const origin = await originOf(scene, past, cell, tolerance, { ancestor: start, signal, onProgress });
    signal.throwIfAborted();
    if (!origin) return null;

    const { identity, cause, generation, object, reaction } = origin;
    const name = identity.name ?? identity.type;
    const place = object.bounds!;
    const note = `Makes the ${name} in ${counted(generation - (reaction?.scene.generation ?? 0n), "generation")}.`;
    const alone = reaction && {
      ...reaction.scene,
      info: { name: `Origin of the ${name}`, comments: [note] },
    };
    if (alone) reactions.set(this.#session.ownBoard ?? this.#session, alone);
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
        text: patternText(alone!),
      },
    };
  }

  /** Makes the timeline reach back to `generation`. That of a board which was saved and opened again may not. */
  reach(generation: bigint): void {
    const { universe } = this.#session;
    if (generation < universe.timeline.start) universe.reset();
  }

  /** Whether the side trip shows a moment that the user's board can go to. */
  isOnOwnTimeline(): boolean {
    const { universe, ownBoard } = this.#session;
    const isUnchanged = this.#wholeBoard === null && !universe.canUndo;
    return isUnchanged && universe.generation >= ownBoard!.universe.timeline.start;
  }

  /** Shows only the cells that take part in the last reaction found, or the whole board again. */
  showAlone(isAlone: boolean): void {
    const { universe, ownBoard } = this.#session;
    if (isAlone) this.#wholeBoard = universe.saved;
    const { scene, ...past } = isAlone ? { scene: reactions.get(ownBoard!)! } : this.#wholeBoard!;
    if (!isAlone) this.#wholeBoard = null;
    this.#session.open(scene, past);
    universe.forgetHistory();
  }
}

export const createService = (session: Session): OriginService => new OriginService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    origin: OriginService;
  }
}
