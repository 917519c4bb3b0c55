/** Small objects that one glider uses up or moves. */
import type { LibraryPattern } from "../../entry.ts";

export const ONE_TIME: readonly LibraryPattern[] = [
  {
    id: "boat-turner",
    name: "Boat turner",
    note: "A single boat turns a single glider, and is gone.",
    claim: { kind: "one-time", gliders: 1, turn: 90 },
    cells: "11$10b2o$9bobo$10bo!",
    input: "bo$2bo$3o!",
  },
  {
    id: "long-boat-turner",
    name: "Long boat turner",
    note: "A long boat sends one glider back, and is gone.",
    claim: { kind: "one-time", gliders: 1, turn: 180 },
    cells: "11$8bo$7bobo$6bobo$6b2o!",
    input: "bo$2bo$3o!",
  },
  {
    id: "one-time-splitter",
    name: "One-time splitter",
    note: "One glider sets off several, and nothing is left behind.",
    claim: { kind: "one-time", gliders: 3 },
    cells: "8$11b2o$11b2o4$8b2o$7bobo$6bobo$5bobo$6bo!",
    input: "o$b2o$2o!",
  },
  {
    id: "block-pull",
    name: "Block pull",
    note: "The glider is spent in moving the block a knight's move. Such moves position a construction arm.",
    claim: { kind: "pull", dx: 1, dy: 2 },
    cells: "2o$2o!",
    input: "16$10b3o$10bo$11bo!",
  },
];
