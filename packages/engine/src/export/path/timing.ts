/** How many frames a film has, and how fast its board runs, where no script or key shot says. */
import { gcd } from "../../analysis/motion/motion.ts";
import { parseInteger, type Integer } from "../../base/numbers.ts";
import { log2 } from "../../raster/camera.ts";
import { usualFps } from "../checks.ts";
import { isVideo, type PictureOptions } from "../options.ts";
import { generationsOf } from "./pace.ts";
import type { KeyShot } from "./path.ts";

export interface Timing {
  readonly frames: number;
  readonly fps: number;
}

/** `generations` every `frames` frames. */
export interface Step {
  readonly generations: bigint;
  readonly frames: number;
}

const USUAL_GIF_FRAMES = 100;
const USUAL_VIDEO_SECONDS = 10;
/** Every frame rate in common use divides this, so that a step such as 1/30 is exact. */
const STEP_PARTS = 7_207_200;

/** A decimal, or a fraction such as 1/30. NaN for anything else. */
export function parseFraction(text: string): number {
  const [, above, below = "1"] = /^\s*(\d+(?:\.\d*)?|\.\d+)\s*(?:\/\s*(\d+)\s*)?$/.exec(text) ?? [];
  const value = Number(above) / Number(below);
  return Number.isFinite(value) ? value : NaN;
}

/** Reads `1/4` and `2.5`, and whole numbers such as `1e6` exactly. */
export const parseStep = (text: string, what: string): Integer =>
  (/[./]/.test(text) && parseFraction(text)) || parseInteger(text, what);

export function stepOf(step: Integer = 1): Step {
  if (typeof step === "bigint" || Number.isInteger(step)) return { generations: BigInt(step), frames: 1 };
  const parts = Math.max(1, Math.round(step * STEP_PARTS));
  const shared = gcd(parts, STEP_PARTS);
  return { generations: BigInt(parts / shared), frames: STEP_PARTS / shared };
}

/** The length that was asked for, if one was. */
export function framesAskedFor(options: PictureOptions): number | undefined {
  const { frames, seconds } = options;
  return frames ?? (seconds && Math.max(1, Math.round(seconds * usualFps(options))));
}

export function timingOf(options: PictureOptions): Timing {
  const fps = usualFps(options);
  const usual = isVideo(options.format) ? Math.round(USUAL_VIDEO_SECONDS * fps) : USUAL_GIF_FRAMES;
  return { fps, frames: framesAskedFor(options) ?? usual };
}

/** The fewest frames after which a period of the board is over too. */
export function framesOfLoop(period: number, { generations, frames }: Step): number {
  const parts = period * frames;
  return parts / gcd(parts, Number(generations % BigInt(parts)));
}

type Cameras = readonly [first: KeyShot["camera"], last: KeyShot["camera"]];

/** The two shots of a film that makes one move, at the speed that the options give. */
export function oneMove(
  [first, last]: Cameras,
  generation: bigint,
  { frames, fps }: Timing,
  { step = 1, endStep, caption }: Pick<PictureOptions, "step" | "endStep" | "caption">,
): KeyShot[] {
  const opening = { camera: first, generation, seconds: 0, caption };
  const span = Math.max(1, frames - 1);
  if (endStep !== undefined) {
    const speedOf = (generations: Integer): number =>
      (typeof generations === "bigint" ? log2(generations) : Math.log2(generations)) + Math.log2(fps);
    const from = speedOf(step);
    const to = speedOf(endStep);
    const seconds = span / fps;
    const end = generation + generationsOf({ seconds, from, to });
    return [
      { ...opening, speed: from },
      { camera: last, generation: end, seconds, speed: to, caption },
    ];
  }
  // A key shot has a whole generation. Where the camera rests, the move may outlast the film to reach one.
  const pace = stepOf(step);
  const length = first === last ? Math.ceil(span / pace.frames) * pace.frames : span;
  const end = generation + (pace.generations * BigInt(length)) / BigInt(pace.frames);
  return [opening, { camera: last, generation: end, seconds: length / fps, isSteady: true, caption }];
}
