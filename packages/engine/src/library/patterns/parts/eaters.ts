/** Parts that destroy a glider and survive. */
import type { LibraryPattern } from "../../entry.ts";

export const EATERS: readonly LibraryPattern[] = [
  {
    id: "eater-at-work",
    name: "Eater at work",
    note: "The usual way to end a stream. Stamp it in the gliders' lane, with the hook as it is here.",
    claim: { kind: "converter", takes: "glider", gliders: 0 },
    cells: "10$11b2o$11bobo$13bo$13b2o!",
    input: "2bo$obo$b2o!",
  },
  {
    id: "eater-2",
    name: "Eater 2",
    note: "It eats gliders on four neighbouring lanes, so it need not be placed exactly.",
    discoverer: "David Buckingham",
    claim: { kind: "converter", takes: "glider", gliders: 0 },
    cells: "8$15b2o$16bo$11b2obo$11b2ob2o2$11b2ob2o$12bobo$12bobo$13bo!",
    input: "bo$2bo$3o!",
  },
  {
    id: "eater-5",
    name: "Eater 5",
    aliases: ["tub-with-tail-eater"],
    note: "A tub with a tail, and a block. It sits beside the lane, where an ordinary eater may not fit.",
    claim: { kind: "converter", takes: "glider", gliders: 0 },
    cells: "11$7b2o$3bo3b2o$2bobo$bobo$bo$2o!",
    input: "10bo$10bobo$10b2o!",
  },
  {
    id: "7x9-eater",
    name: "7x9 eater",
    note: "A form of eater 5 for tight corners.",
    claim: { kind: "converter", takes: "glider", gliders: 0 },
    cells: "11$bo3b2o$obo3bo$2o3bo$4bo$5obo$o4b2o$b3o$3bob2o$4bobo!",
    input: "7bo$6bo$6b3o!",
  },
  {
    id: "sidesnagger",
    name: "Sidesnagger",
    note: "An eater made of common still lifes, which are easy to build with gliders.",
    discoverer: "Chris Cain",
    claim: { kind: "converter", takes: "glider", gliders: 0, repeatTime: 25 },
    cells: "11$6bo$5bobo$4bo2bo3b2o$5b2o4b2o$bo$obo$2o$6b2o$6b2o!",
    input: "12bo$11bo$11b3o!",
  },
  {
    id: "boat-bit",
    name: "Boat-bit",
    note: "One glider leaves a boat on the snake, and the next takes it away: one bit of memory.",
    claim: { kind: "converter", takes: "glider", gliders: 0 },
    cells: "24$27bob2o$27b2obo!",
    input: "2bo$obo$b2o14$18bo$16bobo$17b2o!",
  },
];
