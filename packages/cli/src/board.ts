/** From FILE and the board options to the scene that every command starts from. */
import { dirname } from "node:path";
import {
  DEFAULT_SIDE,
  FarlifeError,
  libraryScene,
  nameKey,
  parseRule,
  randomSeed,
  ruleFileFor,
  withinBoard,
  withTopology,
  type Rule,
  type Scene,
} from "@farlife/engine";
import { Failure } from "./failure.ts";
import { chosenRule, ruleFileIn, withRuleHint, type RuleOptions } from "./rule-option.ts";
import { warn } from "./terminal.ts";

export interface BoardOptions extends RuleOptions {
  readonly initialState?: string;
  readonly width?: number;
  readonly height?: number;
  readonly seed?: number;
  readonly invert?: boolean;
}

export interface Board {
  readonly scene: Scene;
  /** Only for a random start: what makes it again. */
  readonly seed?: number;
}

const INVERT_IS_IDLE = "--invert has an effect only on a PNG file";

export const isBounded = ({ width, height }: BoardOptions): boolean => (width ?? height) !== undefined;

/** Makes a scene on the board of -w and -h. `make()` must give it as it would be without them. */
async function onBoard<Made extends { scene: Scene }>(
  options: BoardOptions,
  make: (rule?: Rule) => Promise<Made>,
): Promise<Made> {
  const made = await make();
  if (!isBounded(options)) return made;
  const { rule } = made.scene;
  if (options.rule !== undefined && rule.topology)
    throw new Failure("--rule names a board already, so leave out -w and -h");
  const { width = DEFAULT_SIDE, height = DEFAULT_SIDE } = options;
  // Made again rather than relabelled, because the board decides where a pattern lands.
  return make(withTopology(rule, parseRule(`Life:P${width},${height}`).topology));
}

async function readBoard(
  file: string,
  options: BoardOptions,
  onInput?: (bytes: Uint8Array) => void,
): Promise<Board> {
  const { invert, rules: folders = [] } = options;
  // A rule that no file could define is judged first, so that the pattern is not blamed for it.
  if (options.rule !== undefined && !ruleFileFor(options.rule)) await chosenRule(options);
  const { inputName, readInput, readPattern } = await import("./input.ts");
  const bytes = await readInput(file);
  onInput?.(bytes);
  if (options.seed !== undefined) warn(["--seed has no effect on a file"]);
  const rules = (name: string): Promise<string | null> =>
    ruleFileIn(file === "-" ? folders : [dirname(file), ...folders], name);
  try {
    const { scene, format, warnings } = await onBoard(options, (rule) =>
      readPattern(bytes, { invert, rules, rule: rule ?? options.rule }),
    );
    warn(invert && format !== "png" ? [INVERT_IS_IDLE, ...warnings] : warnings);
    return { scene };
  } catch (error) {
    throw error instanceof FarlifeError ? new Failure(`${inputName(file)}: ${withRuleHint(error)}`) : error;
  }
}

async function builtInBoard(name: string, options: BoardOptions): Promise<Board> {
  const seed = nameKey(name) === "random" ? (options.seed ?? randomSeed()) : undefined;
  if (seed === undefined && options.seed !== undefined) warn(["--seed has an effect only on a random start"]);
  if (options.invert) warn([INVERT_IS_IDLE]);
  const chosen = await chosenRule(options);
  const { scene } = await onBoard(options, async (rule = chosen) => ({
    scene: await libraryScene(name, { rule, seed }),
  }));
  return { scene: fitted(scene), seed };
}

function fitted(scene: Scene): Scene {
  const kept = withinBoard(scene);
  const dropped = scene.pattern.population - kept.pattern.population;
  if (dropped > 0n) warn([`${dropped} ${dropped === 1n ? "cell falls" : "cells fall"} outside the board`]);
  return kept;
}

/** With neither a file nor a name, the board is random. `onInput` sees a file before it is parsed. */
export async function openBoard(
  file: string | undefined,
  options: BoardOptions,
  onInput?: (bytes: Uint8Array) => void,
): Promise<Board> {
  if (file === undefined) return builtInBoard(options.initialState ?? "random", options);
  if (options.initialState !== undefined)
    throw new Failure(`give either a FILE (${file}) or -s NAME, not both`);
  return readBoard(file, options, onInput);
}
