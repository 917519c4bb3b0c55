/** Films through key shots, which come from the caller or from the waypoints of the pattern's script. */
import { FarlifeError } from "../../base/errors.ts";
import { minBig, type Integer } from "../../base/numbers.ts";
import {
  checkKeyShotsVersion,
  viewerScriptOf,
  type ViewerScript,
} from "../../formats/script/viewer-script.ts";
import { commandsIn } from "../../formats/script/commands.ts";
import { checkLength, mostFrames } from "../checks.ts";
import { isFilm, type PlanOptions, type ShotInput } from "../options.ts";
import { routeFor } from "../path/followed.ts";
import { cameraAround, fittingCameras } from "../path/framing.ts";
import { Path, type KeyShot, type Steering } from "../path/path.ts";
import { keyShotsOf, trackOf, withRunOn } from "../path/script-path.ts";
import { framesAskedFor, timingOf } from "../path/timing.ts";
import type { PictureOrigin } from "../source.ts";
import { freeStage, type Stage, type Storyboard } from "../storyboard.ts";

const USUAL_MOVE_SECONDS = 3;
/** A still finds its moment of a script to within this share of a second. */
const STILL_FPS = 1000;

/** What a film shows of a path. Without `frames`, it ends on the last shot. */
interface Cut {
  readonly fps: number;
  readonly firstFrame: number;
  readonly frames: number;
}

async function storyboardOf(
  origin: PictureOrigin,
  stage: Stage,
  shots: readonly KeyShot[],
  cut: Cut,
  carry: Steering["carry"],
  options: PlanOptions,
): Promise<Storyboard> {
  checkLength(cut.frames, options.format);
  const clock = new Path(shots, cut.fps);
  const generationAt = (frame: number): bigint => clock.generationAt(cut.firstFrame + frame);
  const fitted =
    shots.some(({ camera }) => camera === "fit") &&
    (await fittingCameras(origin, generationAt, cut, stage, options));
  const route = options.follow && (await routeFor(origin.scene, generationAt(cut.frames), options));
  const captioned = shots.map((shot) => ({ ...shot, caption: shot.caption ?? options.caption }));
  const path = new Path(captioned, cut.fps, {
    fit: fitted ? (frame) => fitted(frame - cut.firstFrame) : undefined,
    carry: route ? (_, generation) => route.positionAt(generation) : carry,
  });
  return { ...cut, origin, stage, path, route };
}

function splitCoordinate(value: Integer): [cell: bigint, fraction: number] {
  return typeof value === "bigint" ? [value, 0] : [BigInt(Math.floor(value)), value - Math.floor(value)];
}

export function storyboardOfShots(origin: PictureOrigin, options: PlanOptions): Promise<Storyboard> {
  const shots: KeyShot[] = [];
  for (const { zoom, seconds, caption, ...input } of options.shots as ShotInput[]) {
    const [x, fx] = splitCoordinate(input.x);
    const [y, fy] = splitCoordinate(input.y);
    const earliest = shots.at(-1)?.generation ?? origin.start.generation;
    const generation = BigInt(input.generation ?? shots.at(-1)?.generation ?? origin.scene.generation);
    if (generation < earliest)
      throw new FarlifeError("input", `a film cannot go back from generation ${earliest} to ${generation}`);
    const camera = { x, y, fx, fy, zoom: Math.log2(zoom) };
    shots.push({
      camera,
      generation,
      caption,
      seconds: seconds ?? (shots.length > 0 ? USUAL_MOVE_SECONDS : 0),
    });
  }
  const { fps } = timingOf(options);
  const cut = { fps, firstFrame: 0, frames: framesAskedFor(options) ?? new Path(shots, fps).lastFrame + 1 };
  return storyboardOf(origin, freeStage(origin.scene.rule, options), shots, cut, undefined, options);
}

/** A film ends at a STOP, just before a LOOP, or else with the last waypoint. With none of those it has the usual length. */
function cutOf(
  script: ViewerScript,
  shots: readonly KeyShot[],
  clock: Path,
  origin: PictureOrigin,
  options: PlanOptions,
): Cut {
  const { start, scene } = origin;
  const usual = timingOf(options);
  const firstFrame = clock.frameOf((options.fromStart ? start : scene).generation);
  const { stop, loop } = script;
  const ends = [
    stop && clock.frameOf(start.generation + minBig(stop, loop ?? stop)) + 1,
    loop && clock.frameOf(start.generation + loop),
  ];
  const toLastShot = shots.length > 1 ? new Path(shots, usual.fps).lastFrame + 1 : 0;
  const end = Math.min(...ends.filter((frame) => typeof frame === "number"));
  // A STOP before the last waypoint is only a pause.
  const last = Number.isFinite(end) && (loop || end > toLastShot) ? end : toLastShot;
  return {
    fps: usual.fps,
    firstFrame,
    frames:
      framesAskedFor(options) ??
      (last > firstFrame ? last - firstFrame : Math.min(usual.frames, mostFrames(options.format))),
  };
}

export async function storyboardOfScript(origin: PictureOrigin, options: PlanOptions): Promise<Storyboard> {
  const { start, scene } = origin;
  const info = scene.info ?? {};
  if (commandsIn(info.comments?.join("\n") ?? "").length === 0)
    throw new FarlifeError(
      "input",
      "the pattern has no viewer script, which goes between [[ and ]] in its comments",
    );
  const read = viewerScriptOf(info);
  checkKeyShotsVersion(read);
  const viewer = read.width && read.height ? { width: read.width, height: read.height } : undefined;
  const script = { ...read, screen: read.screen ?? viewer };
  const stage = freeStage(scene.rule, options, read.screen ? undefined : viewer);
  const { screen = stage } = script;
  const whole = cameraAround(start.pattern.bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n }, stage);
  const waypoints = keyShotsOf(script, { start, size: stage, whole });
  const shots = withRunOn(waypoints, script);

  const stillFrame = (): Cut => ({
    fps: STILL_FPS,
    firstFrame: new Path(shots, STILL_FPS).frameOf(scene.generation),
    frames: 1,
  });
  const cut = isFilm(options.format)
    ? cutOf(script, waypoints, new Path(shots, timingOf(options).fps), origin, options)
    : stillFrame();
  const storyboard = await storyboardOf(
    origin,
    stage,
    shots,
    cut,
    trackOf(script, start.generation),
    options,
  );
  return {
    ...storyboard,
    script,
    enlargement: Math.min(stage.width / screen.width, stage.height / screen.height),
  };
}
