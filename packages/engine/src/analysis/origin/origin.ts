/** Where did this come from? Finds when an object formed, and the reaction that made it. */
import { FarlifeError } from "../../base/errors.ts";
import { maxBig, minBig } from "../../base/numbers.ts";
import { Slicer } from "../../base/slices.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import { hasMarks, plainForm, sameRule, withTopology } from "../../rule/forms.ts";
import type { Past } from "../../scene/past.ts";
import { liveCells, type Scene } from "../../scene/scene.ts";
import { identifyAt } from "../verdict/identify-at.ts";
import type { Identity } from "../verdict/types.ts";
import { unmarked } from "../shapes/live-cells.ts";
import { birthOf } from "./birth.ts";
import { isolate, type Goal, type Reaction } from "./reaction.ts";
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
  readonly reaction: Reaction | null;
}

export interface OriginOptions {
  /** A board from before the past. It is looked into as well, if by the rule alone it leads to where that begins. */
  readonly ancestor?: Scene;
  readonly signal?: AbortSignal;
  readonly onProgress?: (generation: bigint) => void;
}

/** How long before the birth a reaction may start. The earliest that is still small tells the most. */
const LEADS = [8n, 16n, 32n, 64n];
const SMALL_REACTION = 32n;
/** The sparks that touch a new object are gone within this time. */
const CLEARING = 12n;

/** The live cells. A torus is cut open on its far side, so that no seam runs through what is aimed at. */
function asSeenFrom([x, y]: Cell, scene: Scene): Scene {
  const torus = plainTorusOf(scene.rule);
  const rule = plainForm(scene.rule);
  const pattern = hasMarks(scene.rule) ? liveCells(scene) : scene.pattern;
  const window = torus && { ...torus, x: x - torus.width / 2n, y: y - torus.height / 2n };
  return {
    pattern: window ? wrapInto(pattern, window) : pattern,
    rule: withTopology(rule, null),
    generation: scene.generation,
  };
}

async function leadsTo(start: Scene, { pattern, rule, generation }: Scene, bench: Replay): Promise<boolean> {
  if (start.generation >= generation || !sameRule(start.rule, rule)) return false;
  bench.load({ start, changes: [] });
  await bench.goTo(generation);
  return bench.scene.pattern.equals(pattern);
}

async function goalAfter(birth: bigint, now: bigint, trail: Trail, replay: Replay): Promise<Goal> {
  for (let generation = birth; generation <= minBig(now, birth + CLEARING); generation++)
    if (await trail.standsClear(replay, generation)) return { trail, generation, isClear: true };
  return { trail, generation: birth, isClear: false };
}

async function bestReaction(boards: readonly Scene[], goal: Goal, bench: Replay): Promise<Reaction | null> {
  const small = SMALL_REACTION + goal.trail.at(goal.generation).population;
  let best: Reaction | null = null;
  for (const board of boards) {
    const reaction = await isolate(board, goal, bench);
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
  const slicer = new Slicer(signal);
  const replay = new Replay(slicer);
  const bench = new Replay(slicer);
  const alone = { ...live, pattern: found.pattern };
  const trail = "facts" in identity ? await Trail.of(alone, identity, rule, bench) : null;
  if (!trail) {
    const orEdge = rule.topology && !plainTorusOf(rule) ? ", or needs the board's edge" : "";
    throw new FarlifeError(
      "input",
      `that is still changing${orEdge}: pick a still life, an oscillator or a ship`,
    );
  }

  const birthIn = (span: Past): Promise<bigint | null> => {
    replay.load(span);
    return birthOf(trail, replay, [span.start.generation, now], onProgress);
  };
  let birth = await birthIn(past);
  if (birth === null && ancestor && (await leadsTo(ancestor, past.start, bench)))
    birth = await birthIn((past = { ...past, start: ancestor }));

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
    const isAlreadyThere = await trail.isThere(replay, start);
    if (!isAlreadyThere && sameRule(replay.scene.rule, rule)) boards.unshift(unmarked(replay.scene));
  }
  const goal = await goalAfter(birth, now, trail, replay);
  const reaction = await bestReaction(boards, goal, bench);
  const isEdit = !reaction && past.changes.some(({ generation }) => generation === birth);
  return isEdit ? without("edit", birth) : { ...without("reaction", goal.generation), reaction };
}
