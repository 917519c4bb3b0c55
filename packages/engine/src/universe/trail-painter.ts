/**
 * Heat and age. A cell's heat depends only on how long ago it last lived, and its age on how long ago it was born.
 *
 * So nothing has to be stored. The last few generations are replayed from history, for the window and the cells
 * within reach of it, and painted from the oldest on. Zoomed out, a pixel shows the latest event in it.
 */
import { FarlifeError } from "../base/errors.ts";
import { minBig } from "../base/numbers.ts";
import { growBox, type Box } from "../base/box.ts";
import { Slicer } from "../base/slices.ts";
import type { Patch } from "../pattern/patch.ts";
import { Pattern } from "../pattern/pattern.ts";
import { EMPTY_TREE } from "../pattern/quadtree.ts";
import { combineTrees } from "../pattern/tree-operations.ts";
import { OLDEST_AGE } from "../raster/oldest-age.ts";
import { reachOfWindow, type PixelWindow } from "../raster/draw.ts";
import { paintCells } from "../raster/paint-cells.ts";
import { liveCells, type Scene } from "../scene/scene.ts";
import { ScriptedBoard } from "../steppers/auto/scripted-board.ts";
import { heatsOf } from "./heat-trail.ts";
import type { History } from "./history.ts";
import { changeOf } from "./stretch.ts";

/** The caps on one replay: live cells over the whole trail, and time spent getting to its start. */
const MAX_PAINTED_CELLS = 2n ** 26n;
const MAX_APPROACH_MS = 3000;

/** What is painted at each generation, and how it then fades. */
export interface Fade {
  /** A pixel's value 0, 1, 2... generations after it was painted. They all differ. */
  readonly values: readonly number[];
  /** Its value ever after. */
  readonly faded: number;
  /** The cells to paint, from the live ones of a generation and of the one before. */
  events(cells: Pattern, before: Pattern): Pattern;
  /** Whether only the pixels that are lit now have a value. */
  readonly isOfLiveCells: boolean;
}

export function heatFade(decay: number): Fade {
  return { values: heatsOf(decay), faded: 0, events: (cells) => cells, isOfLiveCells: false };
}

/** The cells that were born, or that came into another state. */
function newCells(cells: Pattern, before: Pattern): Pattern {
  let unchanged = before.tree;
  for (let plane = 0; plane < Math.max(cells.planes.length, before.planes.length); plane++) {
    const changed = combineTrees(
      cells.planes[plane] ?? EMPTY_TREE,
      before.planes[plane] ?? EMPTY_TREE,
      "xor",
    );
    unchanged = combineTrees(unchanged, changed, "subtract");
  }
  return Pattern.fromTree(combineTrees(cells.tree, unchanged, "subtract"));
}

export const AGE_FADE: Fade = {
  values: Array.from({ length: OLDEST_AGE }, (_, generations) => generations + 1),
  faded: OLDEST_AGE,
  events: newCells,
  isOfLiveCells: true,
};

export interface ReplayOptions {
  /** Ignores the caps, so that the result does not depend on the machine. */
  readonly patient?: boolean;
  readonly signal?: AbortSignal;
}

/** A moment on the board. `revision` changes whenever the board does other than by the rule. */
export interface Moment {
  readonly generation: bigint;
  readonly revision: number;
}

interface Painting {
  readonly pixels: Uint8Array<ArrayBuffer>;
  /** The live cells of its last generation. */
  readonly cells: Pattern;
}

/** One replay: a board to start from, the changes that lie ahead of it, and the generations to paint. */
interface Replay {
  readonly window: PixelWindow;
  readonly now: Moment;
  readonly checkpoint: Scene;
  ahead: { readonly at: bigint; readonly change: Patch | Scene }[];
  first: bigint;
  readonly isPatient: boolean;
  readonly slicer: Slicer;
}

const sameWindow = (a: PixelWindow, b: PixelWindow): boolean =>
  a.x === b.x && a.y === b.y && a.scale === b.scale && a.width === b.width && a.height === b.height;

export class TrailPainter {
  readonly #fade: Fade;
  readonly #length: bigint;
  readonly #board: ScriptedBoard;
  /** The last result. If the window has not moved, only the generations since then need replaying. */
  #last: { window: PixelWindow; moment: Moment; painting: Painting | null } | null = null;
  /** A whole board that was costly to reach, kept for the next window onto the same trail. */
  #approached: { revision: number; scene: Scene } | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(fade: Fade, maxBytes: number) {
    this.#fade = fade;
    this.#length = BigInt(fade.values.length);
    this.#board = new ScriptedBoard("auto", { maxBytes });
  }

  /** One byte a pixel for the board `now`, or null if that is more work than the caps allow. */
  draw(
    window: PixelWindow,
    now: Moment,
    history: History,
    { patient = false, signal }: ReplayOptions,
  ): Promise<Uint8Array<ArrayBuffer> | null> {
    // The route is taken now: the board may run on, or be edited, while it is replayed.
    const { checkpoint, changes, first } = history.routeFrom(
      now.generation - this.#length + 1n,
      now.generation,
    );
    const ahead = changes.map((stretch) => ({ at: stretch.first, change: changeOf(stretch) }));
    const result = this.#queue.then(async () => {
      const replay = {
        window,
        now,
        checkpoint,
        ahead,
        first,
        isPatient: patient,
        slicer: new Slicer(signal),
      };
      const painting = await this.#paint(replay).catch((error: unknown) => {
        if (error instanceof FarlifeError) return null;
        throw error;
      });
      this.#last = { window, moment: now, painting };
      return painting && this.#finish(painting, window);
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #finish({ pixels, cells }: Painting, window: PixelWindow): Uint8Array<ArrayBuffer> {
    if (!this.#fade.isOfLiveCells) return pixels.slice();
    const shown = new Uint8Array(pixels.length);
    paintCells(cells, window, shown, this.#fade.faded);
    for (let i = 0; i < shown.length; i++) if (shown[i] !== 0 && pixels[i] !== 0) shown[i] = pixels[i];
    return shown;
  }

  #fadedBy(pixels: Uint8Array, generations: number): Uint8Array<ArrayBuffer> {
    const { values, faded } = this.#fade;
    const later = new Uint8Array(256);
    values.forEach((value, since) => (later[value] = values[since + generations] ?? faded));
    const result = new Uint8Array(pixels.length);
    for (let i = 0; i < pixels.length; i++) result[i] = later[pixels[i]];
    return result;
  }

  async #paint(replay: Replay): Promise<Painting | null> {
    const { window, now, slicer } = replay;
    let pixels = new Uint8Array(window.width * window.height);
    let cells = Pattern.empty;
    const last = this.#last;
    if (last?.moment.revision === now.revision && sameWindow(last.window, window)) {
      const { generation } = last.moment;
      if (generation === now.generation && (last.painting || !replay.isPatient)) return last.painting;
      if (last.painting && generation < now.generation && generation + 1n >= replay.first) {
        pixels = this.#fadedBy(last.painting.pixels, Number(now.generation - generation));
        cells = last.painting.cells;
        replay.first = generation + 1n;
      }
    }

    const area = reachOfWindow(window);
    if (!(await this.#approach(replay, area))) return null;
    for (let generation = replay.first; generation <= now.generation; generation++) {
      await this.#run(replay, generation, Infinity);
      const before = cells;
      cells = this.#liveCellsIn(area);
      if (!replay.isPatient && this.#isTooMuch(cells, area)) return null;
      const value = this.#fade.values[Number(now.generation - generation)];
      paintCells(this.#fade.events(cells, before), window, pixels, value);
      await slicer.pause();
    }
    return { pixels, cells };
  }

  /** Under a rule table every state is alive, and the states are kept. */
  #liveCellsIn(area: Box): Pattern {
    const { rule } = this.#board;
    const pattern = this.#board.snapshot(area);
    return rule.family.kind === "table" ? pattern : liveCells({ pattern, rule });
  }

  #isTooMuch(cells: Pattern, area: Box): boolean {
    const most = MAX_PAINTED_CELLS / this.#length;
    return cells.population > most && cells.crop(area).population > most;
  }

  /** Brings the board to the first generation to paint, with every cell that can reach `area` by now. */
  async #approach(replay: Replay, area: Box): Promise<boolean> {
    const { now, first, isPatient } = replay;
    const withinReach = (scene: Scene): Scene => {
      // Across a seam, any edge is within reach.
      if (scene.rule.topology && scene.rule.topology.kind !== "plane") return scene;
      const reach = (now.generation - scene.generation) * BigInt(scene.rule.range);
      return { ...scene, pattern: scene.pattern.crop(growBox(area, reach)) };
    };
    const known = this.#approached?.revision === now.revision ? this.#approached.scene : null;
    let from = replay.checkpoint;
    if (known && known.generation > from.generation && known.generation <= first) {
      from = known;
      replay.ahead = replay.ahead.filter(({ at }) => at > known.generation);
    }
    const near = withinReach(from);
    const isClose = first - from.generation <= this.#length * 4n;
    if (isClose && !isPatient && this.#isTooMuch(near.pattern, area)) return false;
    this.#board.load(near);
    await this.#run(replay, first, isPatient ? Infinity : performance.now() + MAX_APPROACH_MS);
    if (this.#board.generation < first) return false;
    if (isClose) return true;
    const { scene } = this.#board;
    if (near.pattern.population === from.pattern.population)
      this.#approached = { revision: now.revision, scene };
    this.#board.load(withinReach(scene));
    return true;
  }

  /** Runs to `target` through the changes on the way, and takes them off the replay. */
  #run({ ahead, slicer }: Replay, target: bigint, giveUpAt: number): Promise<void> {
    const board = this.#board;
    return board.runTo(() => {
      while (ahead[0]?.at === board.generation) board.apply(ahead.shift()!.change);
      return performance.now() < giveUpAt ? minBig(target, ahead[0]?.at ?? target) : 0n;
    }, slicer);
  }
}
