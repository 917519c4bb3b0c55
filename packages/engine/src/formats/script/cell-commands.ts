/**
 * The script commands that change cells as a file opens. They are carried out here, so that every host sees the
 * same board, and taken out of its comments, so that a saved copy does not get them twice. Later pastes stay in the
 * comments, where a running board finds them.
 */
import type { Box, Point } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { randomPattern } from "../../pattern/random.ts";
import { spelledSize } from "../../pattern/runs/size.ts";
import type { Scene } from "../../scene/scene.ts";
import { numberIn, type Command } from "./commands.ts";
import { keepScriptMiddle } from "./middle.ts";
import { movePastes, withoutOpeningCommands } from "./move-pastes.ts";
import { readPastes } from "./pastes.ts";
import { NO_KILLING, Schedule } from "./schedule.ts";

const SOUP = { side: 64, mostSide: 4096, fill: 50 };
/** Most modes rebuild the board for each paste, so the bytes rebuilt are limited. */
const MOST_WORK = 2 ** 27;
const MOST_MISTAKES = 3;

type Size = Pick<Box, "width" | "height">;

/** How the cells of a scene came out of their file. */
export interface Reading {
  /** The body, if the file is RLE. */
  readonly runs: string | undefined;
  /** Whether the file itself sets a bounded board. */
  readonly statesBoard: boolean;
  /** How far the cells were moved to get them on a bounded board. */
  readonly shift: Point;
  readonly warnings: Set<string>;
}

function numberAfter(commands: readonly Command[], wanted: string): number | undefined {
  const value = numberIn(commands.findLast(({ name }) => name === wanted)?.args[0]);
  return value === undefined ? undefined : Math.trunc(value);
}

/** The soup that replaces the cells, if the script asks for one. */
function soupOf(commands: readonly Command[]): { cells: Pattern; size: Size } | null {
  if (!commands.some(({ name }) => /^RANDOMIZE2?$/.test(name))) return null;
  if (commands.some(({ name }) => name === "RANDSEED"))
    throw new FarlifeError(
      "unsupported",
      "the script's RANDOMIZE and RANDSEED name a soup that only LifeViewer can make; take RANDSEED out to get any soup",
    );
  const setting = (name: string, usual: number, most: number): number =>
    Math.min(most, Math.max(1, numberAfter(commands, name) ?? usual));
  const width = setting("RANDWIDTH", SOUP.side, SOUP.mostSide);
  const height = setting("RANDHEIGHT", SOUP.side, SOUP.mostSide);
  const density = setting("RANDFILL", SOUP.fill, 100) / 100;
  const cells = randomPattern({ width, height, density, seed: Math.floor(Math.random() * 2 ** 32) });
  return { cells, size: { width: BigInt(width), height: BigInt(height) } };
}

function withFirstPastes({ pattern, rule, generation, info }: Scene): Pattern {
  let work = 0;
  for (const { area, change } of new Schedule(info, rule).pastesAt(generation)) {
    if (work > MOST_WORK)
      throw new FarlifeError("limit", "the script's PASTE is used too often for so large a pattern");
    work += pattern.byteLength + 4096;
    pattern = pattern.erase(area).union(change(pattern.crop(area)));
  }
  return pattern;
}

/** The scene as its script has it at the start. Some of its cells may lie off a bounded board. */
export function startScript(read: Scene, { runs, statesBoard, shift, warnings }: Reading): Scene {
  const text = read.info!.comments!.join("\n");
  const { commands, mistakes } = readPastes(text);
  for (const mistake of mistakes.slice(0, MOST_MISTAKES)) warnings.add(mistake);
  if (commands.some(({ name }) => name === "KILLGLIDERS")) warnings.add(NO_KILLING);

  const soup = soupOf(commands);
  const size = soup?.size ?? (runs === undefined ? null : spelledSize(runs));
  // On a bounded board, LifeViewer measures from minus half the pattern's size, wherever the pattern lies.
  const isCentred = size && read.rule.topology && (statesBoard || soup);
  const origin = isCentred ? { x: -(size.width / 2n), y: -(size.height / 2n) } : shift;
  const offset = (name: string): number => (statesBoard ? 0 : (numberAfter(commands, name) ?? 0));
  const cells = soup ? soup.cells.translate(origin.x, origin.y) : read.pattern;

  const begun = withoutOpeningCommands({
    ...read,
    pattern: cells.translate(offset("XOFFSET"), offset("YOFFSET")),
  });
  const placed = movePastes(begun, { done: -1n, dx: origin.x, dy: origin.y, dt: read.generation });
  const pasted = { ...placed, pattern: withFirstPastes(placed) };
  const scene = movePastes(pasted, { done: read.generation, dx: 0n, dy: 0n, dt: 0n });
  return size ? keepScriptMiddle(scene, size) : scene;
}
