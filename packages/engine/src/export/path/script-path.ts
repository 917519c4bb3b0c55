/** Makes key shots of a viewer script's waypoints. */
import { usualMiddle } from "../../formats/script/middle.ts";
import type { Drift } from "../../formats/script/values.ts";
import type { ViewerScript } from "../../formats/script/viewer-script.ts";
import type { Waypoint } from "../../formats/script/waypoints.ts";
import { panCamera, type BoardPoint, type Camera, type Size } from "../../raster/camera.ts";
import type { Scene } from "../../scene/scene.ts";
import type { KeyShot, Steering } from "./path.ts";

/** A script that gives no GPS takes 60 steps a second. */
const USUAL_GPS = 60;
/** A move that would last longer is cut to this, so that its frames can be counted. */
const LONGEST_SECONDS = 1e9;

/** Generations a second. */
const rateOf = ({ gps = USUAL_GPS, step = 1 }: Pick<Waypoint, "gps" | "step">): number => gps * step;

/** Moves a point by cells that need not be whole. */
export const shifted = (point: BoardPoint, dx: number, dy: number): Camera =>
  panCamera({ ...point, zoom: 0 }, dx, dy);

/** Where a point has drifted to, exactly, after any number of generations. */
export function drifted(point: BoardPoint, { dx, dy, period }: Drift, generations: bigint): BoardPoint {
  const periods = generations / BigInt(period);
  const share = Number(generations % BigInt(period)) / period;
  const lapStart = { ...point, x: point.x + periods * BigInt(dx), y: point.y + periods * BigInt(dy) };
  const { x, y, fx, fy } = shifted(lapStart, share * dx, share * dy);
  return { x, y, fx, fy };
}

/** Where a script plays. */
export interface Setting {
  /** The pattern's start, from which its generations count. */
  readonly start: Scene;
  readonly size: Size;
  /** The camera that frames the start. It gives whatever the script leaves out. */
  readonly whole: Camera;
}

function cameraOf(waypoint: Waypoint, { screen }: ViewerScript, { start, size, whole }: Setting): Camera {
  const { x, y, zoom, middle = usualMiddle(start) } = waypoint;
  const point = shifted({ ...middle, fx: 0, fy: 0 }, x ?? 0, y ?? 0);
  const across = x === undefined ? whole : point;
  const down = y === undefined ? whole : point;
  const enlargement = screen
    ? Math.log2(Math.min(size.width / screen.width, size.height / screen.height))
    : 0;
  return {
    x: across.x,
    fx: across.fx,
    y: down.y,
    fy: down.fy,
    zoom: zoom === undefined ? whole.zoom : zoom + enlargement,
  };
}

/** One for each waypoint. */
export function keyShotsOf(script: ViewerScript, setting: Setting): KeyShot[] {
  return script.waypoints.map((waypoint, index) => {
    const { generation, seconds, isEased, autofit, linear, caption, theme, grid } = waypoint;
    const generations = generation - (script.waypoints[index - 1]?.generation ?? 0n);
    return {
      camera: autofit ? "fit" : cameraOf(waypoint, script, setting),
      generation: (script.start ?? setting.start.generation) + generation,
      seconds: Math.min(LONGEST_SECONDS, seconds ?? Number(generations) / rateOf(waypoint)),
      isSteady: !isEased,
      linear: isEased ? undefined : linear,
      caption,
      theme: theme ?? script.theme,
      grid,
    };
  });
}

/** After its last waypoint, a script's board runs on at that waypoint's speed, and its camera rests. */
export function withRunOn(shots: readonly KeyShot[], { waypoints }: ViewerScript): KeyShot[] {
  const last = shots.at(-1)!;
  const rate = rateOf(waypoints.at(-1)!);
  // Long enough that any speed gives a whole number of generations, near enough.
  const seconds = 1000;
  const generation = last.generation + BigInt(Math.max(1, Math.round(rate * seconds)));
  const caption = shots.length === 1 ? last.caption : undefined;
  return [...shots, { ...last, generation, seconds, isSteady: true, caption }];
}

/** A script's TRACK. */
export const trackOf = ({ track }: Pick<ViewerScript, "track">, start: bigint): Steering["carry"] =>
  track && ((camera, generation) => drifted(camera, track, generation - start));
