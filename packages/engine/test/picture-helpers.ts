import { LIFE, Pattern } from "../src/index.ts";

export const patternOf = (rows) =>
  Pattern.fromCells(rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "o" ? [[x, y]] : []))));

export const sceneOf = (pattern) => ({ pattern, rule: LIFE, generation: 0n });

export const GLIDER = patternOf([".o.", "..o", "ooo"]);
