/** Where did this come from? Finds when an object formed, and the reaction that made it. */
import { FarlifeError } from "../../base/errors.ts";
import { maxBig, minBig } from "../../base/numbers.ts";
import { Slicer } from "../../base/slices.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import { plainForm, withTopology } from "../../rule/forms.ts";
import { sameRule } from "../../rule/rule.ts";
import type { Past } from "../../scene/past.ts";
import type { Scene } from "../../scene/scene.ts";
import { withSimulator } from "../running/simulator.ts";
import { objectOfCells, type BoardObject } from "../shapes/board-object.ts";
import { listCells } from "../shapes/cell-list.ts";
import { sceneWithoutMarks, withoutMarksOrBoundary } from "../shapes/live-cells.ts";
import { identifyAt } from "../verdict/identify-at.ts";
import type { Identity } from "../verdict/types.ts";
import { birthOf } from "./birth.ts";
import { isolate, type Goal, type IsolatedReaction } from "./reaction.ts";
import { Replay } from "./replay.ts";
import { plainTorusOf, wrapInto } from "./torus.ts";
import { Trail } from "./trail.ts";

export interface Origin {
  readonly identity: Identity;
  /** `start`: it was there when the past began. `edit`: it was put there. `edge`: it came across a joined edge. */
  readonly cause: "reaction" | "start" | "edit" | "edge";
  /** The first generation in which it stood whole and clear. */
  readonly generation: bigint;
  /** The earliest generation that was looked at. */
  readonly first: bigint;
  /** Its cells in `generation`. */
  readonly object: Pattern;
  /** From a little earlier, with no cell to spare. Null where too many cells mattered, or there was no reaction. */
  readonly reaction: IsolatedReaction | null;
}

export interface OriginOptions {
  /** A board from before the past. It is looked into as well, if by the rule alone it leads to where that begins. */
  readonly ancestor?: Scene;
  readonly signal?: AbortSignal;
  readonly onProgress?: (generation: bigint) => void;
}

/** How long before the birth a reaction may start. The earliest that is still small tells the most. */
const LEADS = [8n, 16n, 32n, 64n];
const MAX_PERIOD = 4096;
const SMALL_REACTION = 32n;
/** The sparks that touch a new object are gone within this time. */
const CLEARING = 12n;

/** The live cells. A torus is cut open on its far side, so that no seam runs through what is aimed at. */
function asSeenFrom([x, y]: Cell, scene: Scene): Scene {
  const torus = plainTorusOf(scene.rule);
  const rule = plainForm(scene.rule);
  const pattern = withoutMarksOrBoundary(scene.pattern, scene.rule);
  const window = torus && { ...torus, x: x - torus.width / 2n, y: y - torus.height / 2n };
  return {
    pattern: window ? wrapInto(pattern, window) : pattern,
    rule: withTopology(rule, null),
    generation: scene.generation,
  };
}

async function leadsTo(start: Scene, { pattern, rule, generation }: Scene, replay: Replay): Promise<boolean> {
  if (start.generation >= generation || !sameRule(start.rule, rule)) return false;
  replay.load({ start, changes: [] });
  await replay.goTo(generation);
  return replay.scene.pattern.equals(pattern);
}

async function goalAfter(birth: bigint, now: bigint, trail: Trail, replay: Replay): Promise<Goal> {
  for (let generation = birth; generation <= minBig(now, birth + CLEARING); generation++)
    if (trail.standsClear(await replay.viewAt(generation), generation))
      return { trail, generation, isClear: true };
  return { trail, generation: birth, isClear: false };
}

/** The board's one object, or null if it does not repeat just as it stands. */
async function objectOf(
  scene: Scene,
  { period }: Identity,
  signal?: AbortSignal,
): Promise<BoardObject | null> {
  if (period === null) return null;
  if (period > MAX_PERIOD)
    throw new FarlifeError("limit", `only an object of period ${MAX_PERIOD} or less can be traced`);
  const { x, y } = scene.pattern.bounds!;
  const cells = listCells(scene.pattern, [x, y]);
  const { generation } = scene;
  const orbit = await withSimulator(scene.rule, signal, ({ physics }) =>
    physics.orbitOf(cells, physics.parityOf(generation), period),
  );
  return orbit && objectOfCells(orbit, cells, [x, y], generation);
}

async function bestReaction(
  boards: readonly Scene[],
  goal: Goal,
  signal?: AbortSignal,
): Promise<IsolatedReaction | null> {
  const small = SMALL_REACTION + goal.trail.at(goal.generation).population;
  let best: IsolatedReaction | null = null;
  for (const board of boards) {
    const reaction = await withSimulator(board.rule, signal, (simulator) => isolate(board, goal, simulator));
    if (!reaction) continue;
    const isSmall = reaction.scene.pattern.population <= small;
    if (!best || (isSmall && (reaction.lasts || !best.lasts))) best = reaction;
    if (!isSmall) break;
  }
  return best;
}

/**
 * Traces the still life, oscillator or ship nearest to `aim` in `scene`, which `past` must lead to. Null if there is
 * no cell within `tolerance`.
 */
export async function originOf(
  scene: Scene,
  past: Past,
  aim: Cell,
  tolerance: bigint,
  { ancestor, signal, onProgress = () => {} }: OriginOptions = {},
): Promise<Origin | null> {
  const { rule, generation: now } = scene;
  const live = asSeenFrom(aim, scene);
  const found = await identifyAt(live, aim, tolerance, { signal, maxGenerations: 4096n });
  if (!found) return null;
  const { identity } = found;
  const object =
    "facts" in identity && (await objectOf({ ...live, pattern: found.pattern }, identity, signal));
  if (!object) {
    const orEdge = rule.topology && !plainTorusOf(rule) ? ", or needs the board's edge" : "";
    throw new FarlifeError(
      "input",
      `that is still changing${orEdge}: pick a still life, an oscillator or a ship`,
    );
  }

  const trail = new Trail(object, rule);
  const replay = new Replay(new Slicer(signal));
  const birthIn = (span: Past): Promise<bigint | null> => {
    replay.load(span);
    return birthOf(trail, replay, span.start.generation, now, onProgress);
  };
  let birth = await birthIn(past);
  if (birth === null && ancestor && (await leadsTo(ancestor, past.start, replay))) {
    past = { ...past, start: ancestor };
    birth = await birthIn(past);
  }

  const first = past.start.generation;
  const without = (cause: Origin["cause"], generation: bigint): Origin => ({
    identity,
    cause,
    generation,
    first,
    object: trail.at(generation),
    reaction: null,
  });
  if (birth === null) return without("start", first);
  if (trail.isOffBoard(birth - 1n)) return without("edge", birth);

  // A reaction that an edit set off starts no earlier than that edit.
  const edited = past.changes.findLast(({ generation }) => generation < birth)?.generation ?? first;
  const starts = new Set([
    birth - 1n,
    ...LEADS.flatMap((lead) => [edited, first].map((least) => maxBig(least, birth - lead))),
  ]);
  const boards: Scene[] = [];
  for (const start of [...starts].sort((a, b) => Number(a - b))) {
    const isAlreadyThere = trail.isThere(await replay.viewAt(start), start);
    if (!isAlreadyThere && sameRule(replay.scene.rule, rule)) boards.unshift(sceneWithoutMarks(replay.scene));
  }
  const goal = await goalAfter(birth, now, trail, replay);
  const reaction = await bestReaction(boards, goal, signal);
  const isEdit = !reaction && past.changes.some(({ generation }) => generation === birth);
  return isEdit ? without("edit", birth) : { ...without("reaction", goal.generation), reaction };
}
