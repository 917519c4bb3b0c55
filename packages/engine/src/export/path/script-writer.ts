/** Saves key shots in a pattern's comments, as waypoints that LifeViewer plays too wherever it can hold them. */
import { minBig } from "../../base/numbers.ts";
import { commandsIn, OUR_OPENING, withoutCommands } from "../../formats/script/commands.ts";
import { middleCommand, usualMiddle, type Middle } from "../../formats/script/middle.ts";
import { quoted } from "../../formats/script/values.ts";
import {
  checkKeyShotsVersion,
  KEY_SHOTS_VERSION,
  viewerScriptOf,
} from "../../formats/script/viewer-script.ts";
import type { Camera, Size } from "../../raster/camera.ts";
import type { PatternInfo, Scene } from "../../scene/scene.ts";
import { keyShotsOf, type Setting } from "./script-path.ts";

/** A key shot as a person sets it. */
export interface SavedShot {
  readonly camera: Camera;
  readonly generation: bigint;
  readonly seconds: number;
  readonly caption?: string;
}

/** The ranges in LifeViewer's help. */
const LIFEVIEWER = { offset: 4096n, leastZoom: -5, mostZoom: 6, gps: 60, step: 64 };
/** The commands that key shots replace. The rest of a script stays. */
const REPLACED =
  /^(|T|PAUSE|X|Y|Z|ZOOM|LOGZOOM|MIDDLE|VERSION|SCREEN|START|SECONDS|GPS|STEP|AUTOFIT|TRACK|TRACKBOX|TRACKLOOP|LINEAR|BEZIER|LOOP|STOP)$/;

const decimal = (value: number, places: number): number => Number(value.toFixed(places));

const isNear = ({ x, y }: Camera, middle: Middle): boolean =>
  [x - middle.x, y - middle.y].every((offset) => offset >= -LIFEVIEWER.offset && offset < LIFEVIEWER.offset);

const hasZoomInRange = ({ zoom }: Camera): boolean =>
  zoom >= LIFEVIEWER.leastZoom && zoom <= LIFEVIEWER.mostZoom;

function cameraCommands(camera: Camera, middle: Middle): string {
  const { x, y, fx, fy, zoom } = camera;
  const place = `X ${decimal(Number(x - middle.x) + fx, 3)} Y ${decimal(Number(y - middle.y) + fy, 3)}`;
  if (!hasZoomInRange(camera)) return `${place} LOGZOOM ${decimal(zoom, 4)}`;
  return `${place} ZOOM ${decimal(zoom < 0 ? -(2 ** -zoom) : 2 ** zoom, 3)}`;
}

/** The nearest that LifeViewer comes to a speed. It always takes longer steps 60 times a second. */
function speedCommands(rate: number): string {
  const step = Math.min(LIFEVIEWER.step, Math.max(1, Math.round(rate / LIFEVIEWER.gps)));
  return `GPS ${Math.min(LIFEVIEWER.gps, Math.max(1, Math.round(rate)))} STEP ${step}`;
}

function linesOf(shots: readonly SavedShot[], start: Scene, size: Size): string[] {
  const usual = usualMiddle(start);
  const base = minBig(start.generation, shots[0].generation);
  const rates = shots.map(({ generation, seconds }, index) => {
    const generations = generation - (shots[index - 1]?.generation ?? generation);
    return generations > 0n ? Number(generations) / seconds : 0;
  });
  const suitsLifeViewer =
    shots.every(({ camera }) => isNear(camera, usual) && hasZoomInRange(camera)) &&
    rates.every((rate) => rate <= LIFEVIEWER.gps * LIFEVIEWER.step);
  const opening = suitsLifeViewer ? "[[" : OUR_OPENING;
  const lines = [
    `${OUR_OPENING} VERSION ${KEY_SHOTS_VERSION} SCREEN ${Math.round(size.width)} ${Math.round(size.height)} ${middleCommand(usual)} START ${base} ]]`,
  ];
  const add = (head: string, camera: Camera, seconds?: number, caption = ""): void => {
    const place = suitsLifeViewer
      ? cameraCommands(camera, usual)
      : `${middleCommand(camera)} ${cameraCommands(camera, camera)}`;
    const words = caption && ` ${quoted(caption)}`;
    // LifeViewer has no way to write a quote or a backslash in a caption.
    const isPlain = !/["\\]/.test(caption);
    const ours = seconds === undefined ? "" : ` ${OUR_OPENING} SECONDS ${seconds}${isPlain ? "" : words} ]]`;
    lines.push(`${opening} ${head} ${place}${isPlain ? words : ""} ]]${ours}`);
  };

  const [first] = shots;
  add("T 0", first.camera);
  // A first shot that lies later is reached at once, or as soon as LifeViewer can.
  if (first.generation > base)
    add(`T ${first.generation - base} ${speedCommands(Infinity)}`, first.camera, 0);
  for (const [index, { camera, generation, caption, ...shot }] of shots.entries()) {
    const seconds = decimal(shot.seconds, 3);
    const head =
      rates[index] > 0 ? `T ${generation - base} ${speedCommands(rates[index])}` : `PAUSE ${seconds}`;
    add(head, camera, seconds, caption);
  }
  return lines;
}

/** The shots that `infoWithShots` saved, or else the waypoints of the pattern's own script. */
export function savedShotsOf(setting: Setting): SavedShot[] {
  const script = viewerScriptOf(setting.start.info ?? {});
  checkKeyShotsVersion(script);
  const shots = keyShotsOf(script, setting).map(({ camera, generation, seconds, caption }) => ({
    camera: camera === "fit" ? setting.whole : camera,
    generation,
    seconds,
    caption,
  }));
  if (shots.length === 1) return [];
  // Ours begin with the waypoints that only lead to the first shot.
  return script.screen ? shots.slice(shots[1].generation > shots[0].generation ? 2 : 1) : shots;
}

/** The start's notes with these shots in place of any waypoints. `size` is the screen that they were set on. */
export function infoWithShots(start: Scene, shots: readonly SavedShot[], size: Size): PatternInfo {
  const text = start.info?.comments?.join("\n") ?? "";
  const replaced = commandsIn(text).filter(({ name }) => REPLACED.test(name));
  const kept = text === "" ? [] : withoutCommands(text, replaced);
  return { ...start.info, comments: [...kept, ...(shots.length > 0 ? linesOf(shots, start, size) : [])] };
}
