/** From FILE and the board options to the scene that every command starts from. */
import {
  DEFAULT_SIDE,
  FarlifeError,
  libraryScene,
  nameKey,
  parseRule,
  randomSeed,
  readPattern,
  withinBoard,
  type Rule,
  type Scene,
} from "@farlife/engine";
import { Failure } from "./failure.ts";
import { inputName, readInput } from "./input.ts";
import { warn } from "./terminal.ts";

export interface BoardOptions {
  readonly initialState?: string;
  readonly width?: number;
  readonly height?: number;
  readonly rule?: Rule;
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

/** Makes a scene under the options' rule. `make(undefined)` must give the pattern's own rule. */
async function underRule<Made extends { scene: Scene }>(
  options: BoardOptions,
  make: (rule: Rule | undefined) => Promise<Made>,
): Promise<Made> {
  if (!isBounded(options)) return make(options.rule);
  if (options.rule?.topology) throw new Failure("--rule names a board already, so leave out -w and -h");
  const { width = DEFAULT_SIDE, height = DEFAULT_SIDE } = options;
  const [logic] = (options.rule ?? (await make(undefined)).scene.rule).text.split(":");
  // Made again rather than relabelled, because the board decides where a pattern lands.
  return make(parseRule(`${logic}:P${width},${height}`));
}

async function readBoard(file: string, bytes: Uint8Array, options: BoardOptions): Promise<Board> {
  if (options.seed !== undefined) warn(["--seed has no effect on a file"]);
  try {
    const { invert } = options;
    const { scene, format, warnings } = await underRule(options, (rule) =>
      readPattern(bytes, { invert, rule }),
    );
    warn(invert && format !== "png" ? [INVERT_IS_IDLE, ...warnings] : warnings);
    return { scene };
  } catch (error) {
    throw error instanceof FarlifeError ? new Failure(`${inputName(file)}: ${error.message}`) : error;
  }
}

async function builtInBoard(name: string, options: BoardOptions): Promise<Board> {
  const seed = nameKey(name) === "random" ? (options.seed ?? randomSeed()) : undefined;
  if (seed === undefined && options.seed !== undefined) warn(["--seed has an effect only on a random start"]);
  if (options.invert) warn([INVERT_IS_IDLE]);
  const { scene } = await underRule(options, async (rule) => ({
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
  const bytes = await readInput(file);
  onInput?.(bytes);
  return readBoard(file, bytes, options);
}
