/** A board cannot settle while its viewer script has cells still to paste, so it is first run past those. */
import { exactNumber, minBig } from "../../base/numbers.ts";
import { Slicer } from "../../base/slices.ts";
import { Schedule } from "../../formats/script/schedule.ts";
import type { Scene } from "../../scene/scene.ts";
import { ScriptedBoard } from "../../steppers/auto/scripted-board.ts";
import { ANALYSIS_BYTES } from "../running/runner.ts";
import type { AnalysisOptions } from "./types.ts";

/** Why the board is not left alone by generation `end`, or null if it is. A script that cannot be followed is refused. */
export function pastesAfter(end: bigint, { info, rule }: Scene): string | null {
  const schedule = new Schedule(info, rule);
  const next = schedule.nextAfter(end);
  if (next === null) return null;
  schedule.changesAt(next);
  return `its script is still pasting cells at generation ${exactNumber(next)}`;
}

/** The board at its script's last paste, or at `end` if that comes first. */
export async function runThroughPastes(
  scene: Scene,
  end: bigint,
  { signal, onProgress }: AnalysisOptions,
): Promise<Scene> {
  const schedule = new Schedule(scene.info, scene.rule);
  const board = new ScriptedBoard("auto", { maxBytes: ANALYSIS_BYTES });
  board.load(scene);
  const nextStop = (): bigint => minBig(end, schedule.nextAfter(board.generation) ?? board.generation);
  await board.runTo(nextStop, new Slicer(signal), () => onProgress?.(board.generation));
  return board.scene;
}
