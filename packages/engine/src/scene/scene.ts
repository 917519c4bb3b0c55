import { FarlifeError } from "../base/errors.ts";
import { toCount, type Integer } from "../base/numbers.ts";
import { quote } from "../base/text.ts";
import { checkPattern, Pattern } from "../pattern/pattern.ts";
import { populationOf } from "../pattern/tree-measures.ts";
import { combineTrees } from "../pattern/tree-operations.ts";
import { LIFE } from "../rule/life.ts";
import { hasMarks, type Rule } from "../rule/rule.ts";
import { boardBox } from "../rule/topology.ts";

/** What a file says about its pattern. All of it is plain text, never markup. */
export interface PatternInfo {
  readonly name?: string;
  readonly author?: string;
  readonly comments?: readonly string[];
}

/**
 * Everything that decides a board's future. Under a B0 rule, `pattern` holds the cells that differ from the
 * background, which depends on the parity of `generation`.
 */
export interface Scene {
  readonly pattern: Pattern;
  readonly rule: Rule;
  readonly generation: bigint;
  readonly info?: PatternInfo;
}

/** A scene as a caller may give it. */
export interface SceneInput {
  readonly pattern: Pattern;
  /** Life by default. */
  readonly rule?: Rule | string;
  /** 0 by default. */
  readonly generation?: Integer;
  readonly info?: PatternInfo;
}

const SCENE_KEYS = ["pattern", "rule", "generation", "info"];

/** Frozen, so that neither the caller nor whoever it is handed to can change what is kept. */
function checkInfo(info: PatternInfo): PatternInfo {
  if (typeof info !== "object")
    throw new FarlifeError("input", "the info must be { name, author, comments }");
  const { name = "", author = "", comments = [] } = info;
  if (Array.isArray(comments) && [name, author, ...comments].every((text) => typeof text === "string"))
    return Object.isFrozen(info)
      ? info
      : Object.freeze({ ...info, ...(info.comments && { comments: Object.freeze([...comments]) }) });
  throw new FarlifeError(
    "input",
    "the name and author must be strings, and the comments an array of strings",
  );
}

/** Checks a scene from a caller, and fills in its defaults. `readRule` does the same for its rule. */
export function checkScene(input: SceneInput, readRule: (rule: Rule | string) => Rule): Scene {
  if (input?.pattern === undefined)
    throw new FarlifeError("input", "expected a scene, which is { pattern, rule, generation }");
  const stranger =
    input.constructor === Object && Object.keys(input).find((key) => !SCENE_KEYS.includes(key));
  if (stranger)
    throw new FarlifeError("input", `a scene has no ${quote(stranger)}; it has ${SCENE_KEYS.join(", ")}`);
  const { pattern, rule = LIFE, generation = 0n, info } = input;
  const scene = {
    pattern: checkPattern(pattern),
    rule: readRule(rule),
    generation: toCount(generation, "the generation"),
    ...(info && { info: checkInfo(info) }),
  };
  const { states, text } = scene.rule;
  if (2 ** pattern.planes.length >= states && pattern.highestState >= states)
    throw new FarlifeError(
      "input",
      `a cell is in state ${pattern.highestState}, but ${text} has only states 0 to ${states - 1}`,
    );
  return scene;
}

/** The cells that are not in state 0; under History and Super, only the live ones, whose states are odd. */
export function livePopulation({ pattern, rule }: Pick<Scene, "pattern" | "rule">): bigint {
  const marks = hasMarks(rule) && pattern.planes.length > 0 ? populationOf(pattern.planes[0]) : 0n;
  return pattern.population - marks;
}

/** The cells that count as alive, all in state 1: a mark or a dying cell is not one. */
export function liveCells({ pattern, rule }: Pick<Scene, "pattern" | "rule">): Pattern {
  if (pattern.planes.length === 0) return pattern;
  const notAlive =
    rule.family.kind === "table" ? [] : hasMarks(rule) ? pattern.planes.slice(0, 1) : pattern.planes;
  return Pattern.fromTree(
    notAlive.reduce((tree, plane) => combineTrees(tree, plane, "subtract"), pattern.tree),
  );
}

/** How far cells that stick out of a bounded board must move to lie in its middle. (0, 0) if they would not fit. */
export function wayOntoBoard({ pattern, rule }: Pick<Scene, "pattern" | "rule">): { dx: bigint; dy: bigint } {
  const cells = rule.topology && pattern.bounds;
  const board = rule.topology && boardBox(rule.topology);
  if (!cells || !board || cells.width > board.width || cells.height > board.height) return { dx: 0n, dy: 0n };
  const way = (start: bigint, length: bigint, edge: bigint, side: bigint): bigint =>
    start >= edge && start + length <= edge + side ? 0n : -(length / 2n) - start;
  return {
    dx: way(cells.x, cells.width, board.x, board.width),
    dy: way(cells.y, cells.height, board.y, board.height),
  };
}

/**
 * The scene under another rule. A state is kept where it means the same there; otherwise a cell is alive or gone.
 * Cells that would fit the rule's board are moved onto it.
 */
export function underRule(scene: Scene, rule: Rule): Scene {
  const from = scene.rule;
  const isAlike = hasMarks(from) ? hasMarks(rule) : !hasMarks(rule);
  const convert = (state: number): number =>
    isAlike && state < rule.states ? state : Number(hasMarks(from) ? state % 2 === 1 : state === 1);
  const pattern = scene.pattern.planes.length > 0 ? scene.pattern.mapStates(convert) : scene.pattern;
  const { dx, dy } = wayOntoBoard({ pattern, rule });
  return { ...scene, rule, pattern: dx || dy ? pattern.translate(dx, dy) : pattern };
}

/** The scene without the cells that lie off its board. */
export function withinBoard(scene: Scene): Scene {
  const { pattern, rule } = scene;
  return rule.topology ? { ...scene, pattern: pattern.crop(boardBox(rule.topology)) } : scene;
}
