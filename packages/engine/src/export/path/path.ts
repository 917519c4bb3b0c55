/** A film is a path through key shots. The page plays the same path on the board. */
import type { Motion } from "../../formats/script/waypoints.ts";
import {
  boardOffset,
  cameraBetween,
  clamp,
  log2,
  panCamera,
  type BoardPoint,
  type Camera,
} from "../../raster/camera.ts";
import { ease, easedPace, PARTS } from "./pace.ts";

/** The parts of a look that can change along a path. */
export interface ShotLook {
  readonly theme?: "dark" | "light";
  readonly grid?: boolean;
}

export interface KeyShot extends ShotLook {
  /** "fit" frames the whole pattern as it then is. */
  readonly camera: Camera | "fit";
  readonly generation: bigint;
  /** How long the move to this shot takes. The first shot is held for this long. */
  readonly seconds: number;
  /** It shows during the move to this shot. */
  readonly caption?: string;
  /** log2 of generations a second at this shot. By default, one that suits the moves on either side. */
  readonly speed?: number;
  /** The board keeps one speed on the way here. */
  readonly isSteady?: boolean;
  /** Given for a camera that moves as LifeViewer's does: in a straight line, easing all motions but these. */
  readonly linear?: readonly Motion[];
}

/** What one picture, or one frame of a film, shows. */
export interface Shot extends ShotLook {
  readonly camera: Camera;
  readonly generation: bigint;
  readonly caption?: { readonly text: string; readonly opacity: number };
}

/** What a path cannot know by itself. */
export interface Steering {
  /** The camera that frames the whole pattern at a frame. */
  fit?(frame: number): Camera;
  /** Moves the camera along with something, such as a followed signal. */
  carry?(camera: Camera, generation: bigint): BoardPoint;
}

interface Move {
  readonly from: KeyShot;
  readonly to: KeyShot;
  readonly firstFrame: number;
  readonly frames: number;
  pace?: (frame: number) => bigint;
}

const CAPTION_FADE_SECONDS = 0.25;
/** At the close end of a long zoom, the board slows until light crosses this many pixels a second. */
const CLOSE_UP = { octaves: 2, pixelsASecond: 200 };

const averageSpeed = ({ from, to }: Move): number =>
  log2(to.generation - from.generation) - Math.log2(to.seconds);

/** Along a straight line of the board. */
function slide(from: Camera, to: Camera, shareX: number, shareY: number): Camera {
  const far = { ...from, zoom: Math.min(from.zoom, to.zoom) };
  const offset = boardOffset(far, to.x, to.y, to.fx, to.fy);
  return panCamera(far, offset.x * shareX, offset.y * shareY);
}

function cameraDuring({ to: { linear } }: Move, from: Camera, to: Camera, share: number): Camera {
  if (share === 1) return to;
  if (!linear) return cameraBetween(from, to, ease(share));
  const shareOf = (motion: Motion): number => (linear.includes(motion) ? share : ease(share));
  return {
    ...slide(from, to, shareOf("X"), shareOf("Y")),
    zoom: from.zoom + (to.zoom - from.zoom) * shareOf("ZOOM"),
  };
}

export class Path {
  /** The frame of the last key shot. After it the camera rests, and the board runs on at the last move's speed. */
  readonly lastFrame: number;
  readonly #moves: Move[] = [];
  readonly #fps: number;
  readonly #steering: Steering;

  /** The shots' generations may not fall. Each shot is given a whole frame, so that the film shows it exactly. */
  constructor(shots: readonly KeyShot[], fps: number, steering: Steering = {}) {
    this.#fps = fps;
    this.#steering = steering;
    let seconds = 0;
    let firstFrame = 0;
    for (const [index, to] of shots.entries()) {
      seconds += to.seconds;
      const frames = Math.round(seconds * fps) - firstFrame;
      this.#moves.push({ from: shots[index - 1] ?? to, to, firstFrame, frames });
      firstFrame += frames;
    }
    this.lastFrame = firstFrame;
  }

  generationAt(frame: number): bigint {
    return this.#partsAt(frame) / PARTS;
  }

  /** The first frame that has reached a generation, or Infinity if none does. */
  frameOf(generation: bigint): number {
    let before = -1;
    let after = Number.MAX_SAFE_INTEGER;
    if (this.generationAt(after) < generation) return Infinity;
    while (after - before > 1) {
      const middle = before + Math.floor((after - before) / 2);
      if (this.generationAt(middle) < generation) before = middle;
      else after = middle;
    }
    return after;
  }

  /** A board that plays the path may stand between two frames, at a `generation` of its own. */
  shotAt(frame: number, generation = this.generationAt(frame)): Shot {
    const index = this.#indexAt(frame);
    const move = this.#moves[index];
    const { fit, carry } = this.#steering;
    const cameraOf = ({ camera }: KeyShot): Camera => (camera === "fit" ? fit!(frame) : camera);
    const share = move.frames > 0 ? Math.min(1, (frame - move.firstFrame) / move.frames) : 1;
    const parts = this.#partsAt(frame);
    let camera = cameraDuring(move, cameraOf(move.from), cameraOf(move.to), share);
    if (carry) {
      const now = { ...camera, ...carry(camera, generation) };
      const next = { ...camera, ...carry(camera, generation + 1n) };
      const between = parts / PARTS === generation ? Number(parts % PARTS) / Number(PARTS) : 0;
      camera = slide(now, next, between, between);
    }
    const { theme, grid } = move.to;
    return { camera, generation, theme, grid, caption: this.#captionAt(index, frame) };
  }

  /** The move that a frame belongs to. Where one ends, it is that one, or the last cut that follows at once. */
  #indexAt(frame: number): number {
    let low = 0;
    let high = this.#moves.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      const { firstFrame, frames } = this.#moves[middle];
      if (firstFrame + frames < frame) low = middle + 1;
      else high = middle;
    }
    while (this.#moves[low + 1]?.frames === 0 && this.#moves[low + 1].firstFrame === frame) low++;
    return low;
  }

  #partsAt(frame: number): bigint {
    const index = this.#indexAt(frame);
    const move = this.#moves[index];
    const { from, to, firstFrame, frames } = move;
    const generations = to.generation - from.generation;
    if (frames === 0 || generations === 0n) return to.generation * PARTS;
    const elapsed = frame - firstFrame;
    if (to.isSteady || elapsed >= frames)
      return from.generation * PARTS + (generations * PARTS * BigInt(elapsed)) / BigInt(frames);
    move.pace ??= easedPace(
      { seconds: to.seconds, from: this.#speedAt(index - 1), to: this.#speedAt(index) },
      generations,
      frames,
    );
    return from.generation * PARTS + move.pace(elapsed);
  }

  /** The slowest speed that the moves to and from a shot ask for, so that one runs smoothly into the other. */
  #speedAt(index: number): number {
    const shot = this.#moves[index].to;
    if (shot.speed !== undefined) return shot.speed;
    const running = this.#moves
      .slice(index, index + 2)
      .filter(({ from, to, frames }) => frames > 0 && to.generation > from.generation);
    const zoomOf = ({ camera }: KeyShot): number => (camera === "fit" ? -Infinity : camera.zoom);
    const isCloseUp = running.some(
      ({ from, to }) => zoomOf(shot) > Math.min(zoomOf(from), zoomOf(to)) + CLOSE_UP.octaves,
    );
    const readable = isCloseUp ? Math.log2(CLOSE_UP.pixelsASecond) - zoomOf(shot) : Infinity;
    return Math.min(readable, ...running.map(averageSpeed));
  }

  /** A caption fades in and out, except at the ends of the path and where the next move has the same one. */
  #captionAt(index: number, frame: number): Shot["caption"] {
    const { from, to, firstFrame, frames } = this.#moves[index];
    const text = to.caption;
    if (!text || frame > this.lastFrame) return undefined;
    const next = this.#moves[index + 1]?.to ?? to;
    const sinceStart = from.caption === text ? Infinity : frame - firstFrame;
    const untilEnd = next.caption === text || frames === 0 ? Infinity : firstFrame + frames - frame;
    const fade = Math.min(CAPTION_FADE_SECONDS * this.#fps, frames / 4);
    return { text, opacity: clamp(Math.min(sinceStart, untilEnd) / fade, 0, 1) };
  }
}
