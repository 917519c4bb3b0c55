import { withSimulator } from "../src/analysis/running/simulator.ts";
import { LIFE, parseRule, Pattern, type Census, type Scene } from "../src/index.ts";

/** Rows of "O" and ".", with "/" between them, drawn from (x, y). */
export function drawn(picture: string, x: number | bigint = 0, y: number | bigint = 0) {
  const rows = picture.split("/");
  const cells = rows.flatMap((row, j) =>
    [...row].flatMap((cell, i) => (cell === "O" ? [[i, j] as const] : [])),
  );
  return Pattern.fromCells(cells).translate(x, y);
}

export const together = (...patterns: Pattern[]) => patterns.reduce((all, pattern) => all.union(pattern));

export const sceneOf = (pattern: Pattern, rule?: string, generation = 0n): Scene => ({
  pattern,
  rule: rule ? parseRule(rule) : LIFE,
  generation,
});

export const after = (scene: Scene, generations: number | bigint) =>
  withSimulator(scene.rule, undefined, ({ runner }) =>
    runner.run(scene, scene.generation + BigInt(generations)),
  );

export const tally = ({ objects }: Census) =>
  Object.fromEntries(objects.map(({ name, apgcode, count }) => [name ?? apgcode, count]));

/** Flies south-east. */
export const GLIDER = ".O/..O/OOO";
export const BLOCK = "OO/OO";
export const BLINKER = "OOO";
export const R_PENTOMINO = ".OO/OO/.O";
/** Eats a south-east glider that was drawn on its diagonal. */
export const EATER = "OO/O.O/..O/..OO";
export const SWITCH_ENGINE = ".O.O/O/.O..O/...OOO";
