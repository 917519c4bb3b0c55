import {
  cellNear,
  describeTimeLeft,
  findShips,
  boxOfObject,
  infoWithShots,
  LIMIT,
  planPicture,
  savedShotsOf,
  shipAimedAt,
  videoEncoder,
  writePattern,
  type Camera,
  type Cell,
  type PicturePlan,
  type PlanOptions,
  type PreviewPicture,
  type SavedShot,
  type Size,
  type VideoFormat,
} from "@farlife/engine";
import { transfer } from "comlink";
import { fitCamera, HOME } from "../../common/camera.ts";
import type { TaskId } from "../../common/messages.ts";
import type { Stamp } from "../../common/stamp.ts";
import { PathPlayer, type PathFigures } from "../../viewer/path-player.ts";
import type { Session } from "../../worker/session.ts";
import type { FollowService } from "../follow/service.ts";

/** A likeness that is quick to make, and facts about the real thing. */
export interface Preview extends Pick<PreviewPicture, "bytes" | "format" | "warnings" | "isDetail"> {
  readonly width: bigint;
  readonly height: bigint;
  /** log2 of a cell's side in pixels, in the frame that is shown. */
  readonly zoom: number;
  readonly frames: number;
  readonly fps: number;
  readonly generations: { readonly first: bigint; readonly last: bigint };
  readonly loops: boolean;
  readonly isTooLarge: boolean;
}

export interface Exported {
  readonly file: Blob;
  readonly warnings: string[];
}

const VIDEO_FORMATS: readonly VideoFormat[] = ["mp4", "webm"];

const keyOf = (options: PlanOptions): string =>
  JSON.stringify(options, (_, value: unknown) => (typeof value === "bigint" ? `${value}n` : value));

export class PictureService {
  readonly #session: Session;
  /** The last preview's plan, which looking at another of its frames does not have to make again. */
  #previewed: { key: string; stamp: Stamp; plan: PicturePlan } | null = null;
  #player: PathPlayer | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** A film follows the very signal that the user's camera is on, if it is on one, with the forks that were taken. */
  #plan(options: PlanOptions, signal: AbortSignal): Promise<PicturePlan> {
    const session = this.#session;
    const { universe } = session;
    // A film that is played on a side trip follows what the user's own board does.
    const routeTo: PlanOptions["routeTo"] = async (last) => {
      for (const { services } of [session, session.ownBoard ?? session]) {
        const route = await (services.get("follow") as FollowService | undefined)?.routeTo(last, signal);
        if (route) return route;
      }
      return null;
    };
    return planPicture(universe, { ...options, signal, routeTo });
  }

  /** Stops the board, and gives the generation that it stopped at. */
  rest(): bigint {
    this.#session.pause();
    return this.#session.universe.generation;
  }

  async isPlainTooLarge(): Promise<boolean> {
    return (await planPicture(this.#session.universe)).isTooLarge;
  }

  /** The kinds of video that this browser can make. */
  async videoFormats(): Promise<VideoFormat[]> {
    const tries = await Promise.allSettled(
      VIDEO_FORMATS.map((format) => videoEncoder(format, { width: 1280, height: 720 })),
    );
    return VIDEO_FORMATS.filter((_, i) => tries[i].status === "fulfilled");
  }

  liveCellNear(cell: Cell): Cell | null {
    return cellNear(this.#session.universe.pattern, cell);
  }

  /** A cell of the nearest ship. */
  async shipNear(cell: Cell): Promise<Cell | null> {
    const { scene } = this.#session.universe;
    const { ships } = await findShips(scene, { near: cell, isBrief: true });
    const ship = shipAimedAt(ships, { cell, generation: scene.generation, tolerance: 4n * LIMIT });
    if (!ship) return null;
    const { x, y, width, height } = boxOfObject(ship, scene.generation);
    return cellNear(scene.pattern, [x + width / 2n, y + height / 2n]);
  }

  /** The likeness has no side over `side`. Of most films it is the frame at `share` of the way through. */
  async preview(task: TaskId, options: PlanOptions, side: number, share: number): Promise<Preview> {
    const session = this.#session;
    const { signal, stamp } = session.task(task);
    const key = keyOf(options);
    if (this.#previewed?.key !== key || !session.isCurrent(this.#previewed.stamp, "cells"))
      this.#previewed = { key, stamp, plan: await this.#plan(options, signal) };
    const { width, height, isTooLarge, storyboard, preview } = this.#previewed.plan;
    const { path, frames, fps, firstFrame = 0, loops = false } = storyboard;
    const { bytes, format, warnings, isDetail } = await preview(side, share, signal);
    const { zoom } = path.shotAt(firstFrame + Math.round(share * (frames - 1))).camera;
    const generations = {
      first: path.generationAt(firstFrame),
      last: path.generationAt(firstFrame + frames - 1),
    };
    const facts = { width, height, zoom, frames, fps, generations, loops, isTooLarge };
    return transfer({ ...facts, bytes, format, warnings, isDetail }, [bytes.buffer]);
  }

  async render(task: TaskId, options: PlanOptions): Promise<Exported> {
    const { signal, report } = this.#session.task(task);
    const onProgress = (fraction: number, secondsLeft: number | null): void =>
      report({ fraction, text: secondsLeft === null ? undefined : describeTimeLeft(secondsLeft) });
    const plan = await this.#plan({ ...options, onProgress }, signal);
    const warnings = new Set<string>();
    // The browser may keep a blob on disk, so a long film does not fill the memory.
    const pieces: Blob[] = [];
    for await (const piece of plan.write(warnings)) pieces.push(new Blob([piece]));
    return { file: new Blob(pieces), warnings: [...warnings] };
  }

  /** On a side trip, takes the board to a film's first frame, and from then on has the film steer it. Gives the film's size. */
  async rehearse(task: TaskId, options: PlanOptions, screen: Size): Promise<Size> {
    const session = this.#session;
    const { universe } = session;
    const { signal } = session.task(task);
    const { storyboard } = await this.#plan(options, signal);
    const { origin, stage, path, fps, frames, firstFrame = 0 } = storyboard;
    // A loop may begin with other cells: a gun's stream has been run up to the edge.
    if (origin.scene.pattern !== universe.pattern) universe.load(origin.scene);
    await universe.goTo(path.generationAt(firstFrame), { signal });
    const zoomOffset = Math.log2(Math.min(screen.width / stage.width, screen.height / stage.height));
    this.#player = new PathPlayer(session, {
      path,
      fps,
      firstFrame,
      lastFrame: firstFrame + frames - 1,
      zoomOffset,
    });
    session.player.cues = { start: universe.start.generation };
    this.#player.start();
    return { width: stage.width, height: stage.height };
  }

  /** The waypoints of the board's script, for a screen of this size. */
  keyShots(size: Size): SavedShot[] {
    const { start, info } = this.#session.universe;
    const whole = start.pattern.bounds ? fitCamera(start.pattern.bounds, size) : HOME;
    return savedShotsOf({ start: { ...start, info }, size, whole });
  }

  /** Puts these in the pattern's comments in place of its waypoints, as one step that can be undone. */
  setKeyShots(shots: readonly SavedShot[], size: Size): void {
    const { universe } = this.#session;
    this.#session.pause();
    universe.setInfo(infoWithShots({ ...universe.start, info: universe.info }, shots, size));
    this.#session.redraw();
  }

  async startAsRle(): Promise<{ bytes: Uint8Array; generation: bigint }> {
    const { start, info } = this.#session.universe;
    return { bytes: (await writePattern({ ...start, info }, "rle")).bytes, generation: start.generation };
  }

  steer(): Partial<Camera> | null {
    return this.#player?.steer() ?? null;
  }

  figures(): PathFigures {
    return this.#player?.figures() ?? {};
  }
}

export const createService = (session: Session): PictureService => new PictureService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    pictures: PictureService;
  }
}
