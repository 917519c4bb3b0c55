import type { LibraryPattern } from "../entry.ts";

export const PUFFERS: readonly LibraryPattern[] = [
  {
    id: "first-puffer",
    name: "First puffer",
    aliases: ["puffer-1"],
    note: "The first ship found that litters, laying a tidy mirrored trail.",
    discoverer: "Bill Gosper",
    claim: { kind: "puffer", period: 128, dx: 0, dy: -64 },
    cells: `
      b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$2bo3b
      2o11b2o3bo!`,
  },
  {
    id: "puffer-train",
    name: "Puffer train",
    aliases: ["puffer-2"],
    note: "A tiny engine with a vast plume, which takes thousands of generations to find its rhythm.",
    discoverer: "Bill Gosper",
    claim: { kind: "puffer", period: 140, dx: 0, dy: -70 },
    cells: "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
  },
  {
    id: "blinker-puffer",
    name: "Blinker puffer",
    note: "Draws a dotted line of blinkers across the board.",
    discoverer: "Robert Wainwright",
    claim: { kind: "puffer", period: 8, dx: -4, dy: 0 },
    cells: "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!",
  },
  {
    id: "pufferfish",
    name: "Pufferfish",
    note: "Leaves nothing but pairs of blocks. It crawled out of a symmetric soup.",
    discoverer: "Richard Schank",
    claim: { kind: "puffer", period: 12, dx: 0, dy: -6 },
    cells: `
      3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$3bobo3bo
      bo$4bo5bo!`,
  },
  {
    id: "space-rake",
    name: "Space rake",
    note: "A gun on the move: its exhaust is all gliders.",
    claim: { kind: "puffer", period: 20, dx: 10, dy: 0 },
    cells: `
      11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo
      4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!`,
  },
  {
    id: "noahs-ark",
    name: "Noah's ark",
    note: "Sixteen cells become two switch engines, whose animals come out two by two.",
    discoverer: "Charles Corderman",
    claim: { kind: "puffer", period: 1344, dx: -112, dy: -112 },
    cells: "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!",
  },
];
