/** What a pattern's script asks of a viewer. Commands that we lack, and arguments that make no sense, are passed over. */
import { checkVersion } from "../../base/fields.ts";
import type { Size } from "../../raster/camera.ts";
import type { PatternInfo } from "../../scene/scene.ts";
import { annotationsOf, type Annotation } from "./annotations.ts";
import { commandsIn } from "./commands.ts";
import { colourIn, countIn, driftIn, positiveIn, type Colour, type Drift } from "./values.ts";
import { waypointsOf, type Waypoint } from "./waypoints.ts";

/** The colours that a script sets. `states` starts at state 0, and has gaps. */
export interface ScriptColours {
  states: (Colour | undefined)[];
  grid?: Colour;
  caption?: Colour;
}

/** The figures of the opening waypoint stand at the top level too, where an element's attributes can outrank them. */
export interface ViewerScript extends Pick<Waypoint, "gps" | "step" | "autofit" | "grid" | "theme"> {
  autostart?: boolean;
  /** Generations since the pattern's start. */
  stop?: bigint;
  loop?: bigint;
  track?: Drift;
  /** The viewer's size in pixels. */
  width?: number;
  height?: number;
  /** The screen that the zooms were chosen on, so that another can show the same cells. Our key shots record it. */
  screen?: Size;
  /** The generation that `T` counts from, if not the pattern's start. Our key shots record it, for a copy saved later. */
  start?: bigint;
  /** The version of our own commands, where they give one. */
  version?: number;
  colours?: ScriptColours;
  waypoints: Waypoint[];
  annotations: Annotation[];
}

/** The version of our own commands that key shots are written in. */
export const KEY_SHOTS_VERSION = 1;

/** A viewer plays what it knows of a later version, but a film of it could be wrong, and editing it would lose some. */
export function checkKeyShotsVersion({ version = 1 }: ViewerScript): void {
  checkVersion("the list of key shots", version, KEY_SHOTS_VERSION);
}

const STATE_NAMES: Readonly<Record<string, string>> = { BACKGROUND: "0", ALIVE: "1" };

function setColour(script: ViewerScript, [part = "", ...words]: readonly string[]): void {
  const colour = colourIn(words);
  const state = /^\d{1,3}$/.test(part) ? part : Object.hasOwn(STATE_NAMES, part) && STATE_NAMES[part];
  if (!colour || !(state || part === "GRID" || part === "TEXT")) return;
  script.colours ??= { states: [] };
  if (state) script.colours.states[Number(state)] = colour;
  else script.colours[part === "GRID" ? "grid" : "caption"] = colour;
}

export function viewerScriptOf({ comments = [] }: PatternInfo): ViewerScript {
  const commands = commandsIn(comments.join("\n"));
  const waypoints = waypointsOf(commands);
  const { gps, step, autofit, grid, theme } = waypoints[0];
  const script: ViewerScript = {
    gps,
    step,
    autofit,
    grid,
    theme,
    waypoints,
    annotations: annotationsOf(commands),
  };
  for (const { name, args } of commands) {
    const [first] = args;
    const [width, height] = args.slice(0, 2).map(positiveIn);
    if (name === "AUTOSTART") script.autostart = first !== "OFF";
    else if (name === "STOP") script.stop = countIn(first);
    else if (name === "LOOP") script.loop = countIn(first);
    else if (name === "WIDTH") script.width = positiveIn(first);
    else if (name === "HEIGHT") script.height = positiveIn(first);
    else if (name === "SCREEN" && width && height) script.screen = { width, height };
    else if (name === "VERSION") script.version = Math.ceil(positiveIn(first) ?? 1);
    else if (name === "START") script.start = countIn(first) ?? 0n;
    else if (name === "COLOR" || name === "COLOUR") setColour(script, args);
    else if (name === "TRACK") script.track = driftIn(args);
    else if (name === "TRACKLOOP") {
      script.loop = countIn(first);
      script.track = driftIn(args.slice(1));
    }
  }
  // A script's colours were chosen against LifeViewer's black.
  if (script.colours) script.theme ??= "dark";
  return script;
}
