/** What the kernels import. */

/** `stepWindows` under a rule other than Life's, from a module emitted for that rule. */
export declare function stepByRule(first: usize, end: usize, parity: i32): void;

/** Reports a live cell on the edge of a bounded board. */
export declare function onEdgeCell(x: i32, y: i32): void;
