/** Small patterns for the browser tests. Each has its top-left corner at the origin unless it says otherwise. */
export const rle = (cells: string, { x = 0n, y = 0n, rule = "B3/S23" } = {}): string =>
  `#CXRLE Pos=${x},${y}\nx = 0, y = 0, rule = ${rule}\n${cells}!`;

export const GLIDER = "bo$2bo$3o";
export const GLIDER_ROWS = [".o.", "..o", "ooo"];
export const ACORN = "bo$3bo$2o2b3o";
export const BLOCK = "2o$2o";
/** Under B2/S it grows without end. */
export const SPARK = "obo2b2o$2bobo$o2b3o$b2o3bo$3bobo$2o2bo";
export const EXPLODING = rle(SPARK, { rule: "B2/S" });
