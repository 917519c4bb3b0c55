/**
 * One generation of some rows, from a module emitted for the rule: see src/steppers/dense/row-module.ts. `from` is
 * the vector above and to the left of the first, and `end` is the same for the row after the last.
 */
export declare function stepByRule(
  from: usize,
  to: usize,
  end: usize,
  rowBytes: usize,
  pitch: usize,
  parity: i32,
): void;
