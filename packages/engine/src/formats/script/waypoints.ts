/**
 * The waypoints of a viewer script. `T n` starts one at generation n, and `PAUSE s` one that lasts s seconds while
 * the board stands still. The commands that follow say where the camera is by the end of it. What a waypoint does not
 * set, it keeps from the one before.
 */
import { LIMIT_EXPONENT } from "../../base/numbers.ts";
import { numberIn, type Command } from "./commands.ts";
import type { Middle } from "./middle.ts";
import { countIn, integerIn, positiveIn, textIn, zoomIn } from "./values.ts";

export interface Waypoint {
  /** Generations since the pattern's start. */
  generation: bigint;
  /** How long it takes to get here: a PAUSE, or our own SECONDS. Without either, `gps` and `step` decide. */
  seconds?: number;
  /** It has our own SECONDS, so its speed eases as a key shot's does. */
  isEased?: boolean;
  /** Steps a second, and generations a step. */
  gps?: number;
  step?: number;
  /** Cells from the middle. Without one, the camera is centred on the pattern along that axis. */
  x?: number;
  y?: number;
  middle?: Middle;
  /** log2 of a cell's side in pixels. */
  zoom?: number;
  /** The camera frames the whole pattern, whatever the values above. */
  autofit?: boolean;
  /** The motions that do not ease in and out. */
  linear: readonly Motion[];
  /** It shows on the way here. */
  caption?: string;
  theme?: "dark" | "light";
  grid?: boolean;
}

export type Motion = "X" | "Y" | "ZOOM";

const MOTIONS: readonly Motion[] = ["X", "Y", "ZOOM"];
const LIGHT_THEMES = /^(6|7|14|16|19|inverse|day|catagolue|life32|book)$/i;
/** log2 of the largest cell that a script can ask for. */
const CLOSEST_ZOOM = 14;

function middleIn([first, second]: readonly string[]): Middle | undefined {
  const x = integerIn(first);
  const y = integerIn(second);
  return x === undefined || y === undefined ? undefined : { x, y };
}

function setZoom(waypoint: Waypoint, zoom: number): void {
  if (Number.isFinite(zoom)) waypoint.zoom = Math.max(-LIMIT_EXPONENT, Math.min(CLOSEST_ZOOM, zoom));
}

function obey(waypoint: Waypoint, { name, args }: Command): void {
  const [first] = args;
  const named = MOTIONS.filter((motion) => first === motion || first === "ALL");
  const others = waypoint.linear.filter((motion) => !named.includes(motion));
  if (name === "X") waypoint.x = numberIn(first) ?? waypoint.x;
  else if (name === "Y") waypoint.y = numberIn(first) ?? waypoint.y;
  else if (name === "ZOOM" || name === "Z") setZoom(waypoint, Math.log2(zoomIn(first) ?? NaN));
  else if (name === "LOGZOOM") setZoom(waypoint, numberIn(first) ?? NaN);
  else if (name === "MIDDLE") waypoint.middle = middleIn(args) ?? waypoint.middle;
  else if (name === "GPS") waypoint.gps = positiveIn(first) ?? waypoint.gps;
  else if (name === "STEP") waypoint.step = Math.ceil(positiveIn(first) ?? 0) || waypoint.step;
  else if (name === "AUTOFIT" || name === "TRACKBOX") waypoint.autofit = first !== "OFF";
  else if (name === "GRID") waypoint.grid = first !== "OFF";
  else if (name === "THEME" && first) waypoint.theme = LIGHT_THEMES.test(first) ? "light" : "dark";
  else if (name === "LINEAR") waypoint.linear = [...others, ...named];
  else if (name === "BEZIER") waypoint.linear = others;
  else if (name === "SECONDS") {
    waypoint.seconds = positiveIn(first) ?? 0;
    waypoint.isEased = true;
  }
  if (name !== "LABEL" && name !== "TITLE") waypoint.caption = textIn(args) ?? waypoint.caption;
}

function waypointAfter(last: Waypoint, generation: bigint, seconds?: number): Waypoint {
  return { ...last, generation, seconds, isEased: undefined, autofit: undefined, caption: undefined };
}

/** There is always a first one, which is how the pattern opens. Points of interest are passed over. */
export function waypointsOf(commands: readonly Command[]): Waypoint[] {
  // The first MIDDLE holds from the start, wherever it stands.
  const middle = middleIn(commands.find(({ name }) => name === "MIDDLE")?.args ?? []);
  const waypoints: Waypoint[] = [{ generation: 0n, linear: [], middle }];
  let isInPointOfInterest = false;
  for (const command of commands) {
    const { name, args } = command;
    const last = waypoints.at(-1)!;
    const generation = name === "T" ? (countIn(args[0]) ?? 0n) : 0n;
    if (generation > last.generation) waypoints.push(waypointAfter(last, generation));
    if (name === "PAUSE") waypoints.push(waypointAfter(last, last.generation, positiveIn(args[0]) ?? 0));
    if (/^(T|PAUSE|POI)$/.test(name)) isInPointOfInterest = name === "POI";
    if (!isInPointOfInterest) obey(waypoints.at(-1)!, command);
  }
  return waypoints;
}
