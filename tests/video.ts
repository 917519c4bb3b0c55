/** Reads videos back with ffmpeg. Without it, the tests that need it are skipped, except in CI, where they fail. */
import { execFileSync, spawnSync } from "node:child_process";

export const HAS_FFMPEG = !spawnSync("ffmpeg", ["-version"]).error || !!process.env.CI;
if (!HAS_FFMPEG) console.warn("Skipping the tests that decode a video: ffmpeg was not found.");

export interface Video {
  readonly width: number;
  readonly height: number;
  readonly rate: string;
  readonly frames: number;
  /** One byte of grey a pixel. */
  readonly lastFrame: Uint8Array;
}

export function decodeVideo(input: Uint8Array): Video {
  const run = (program: string, line: string): Buffer =>
    execFileSync(program, ["-v", "error", ...line.split(" ")], { input, maxBuffer: 2 ** 28 });
  const [{ width, height, r_frame_rate: rate }] = JSON.parse(
    String(run("ffprobe", "-count_packets -show_streams -of json -")),
  ).streams;
  const pixels = run("ffmpeg", "-i - -vsync passthrough -f rawvideo -pix_fmt gray -");
  return {
    width,
    height,
    rate,
    frames: pixels.length / (width * height),
    lastFrame: pixels.subarray(-width * height),
  };
}

/** How many pixels of the last frame are bright, and where their middle is. */
export function middleOfInk({ width, lastFrame }: Video): { x: number; y: number; pixels: number } {
  const bright = [...lastFrame.keys()].filter((at) => lastFrame[at] > 128);
  const mean = (of: (at: number) => number): number =>
    bright.reduce((sum, at) => sum + of(at) + 0.5, 0) / bright.length;
  return { x: mean((at) => at % width), y: mean((at) => Math.floor(at / width)), pixels: bright.length };
}
