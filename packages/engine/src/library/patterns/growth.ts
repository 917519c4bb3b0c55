import type { LibraryPattern } from "../entry.ts";

export const GROWTH: readonly LibraryPattern[] = [
  {
    id: "ten-cell-growth",
    name: "Ten-cell growth",
    note: "Ten cells turn into a switch engine that lays blocks for ever.",
    discoverer: "Paul Callahan",
    claim: { kind: "grows", rate: "linear" },
    cells: "6bo$4bob2o$4bobo$4bo$2bo$obo!",
  },
  {
    id: "five-by-five-growth",
    name: "Five-by-five growth",
    note: "Endless growth from a seed that fits in a five-cell square.",
    discoverer: "Paul Callahan",
    claim: { kind: "grows", rate: "linear" },
    cells: "3obo$o$3b2o$b2obo$obobo!",
  },
  {
    id: "one-row-growth",
    name: "One-row growth",
    note: "A single broken line sends out two switch engines.",
    discoverer: "Paul Callahan",
    claim: { kind: "grows", rate: "linear" },
    cells: "8ob5o3b3o6b7ob5o!",
  },
  {
    id: "spacefiller",
    name: "Spacefiller",
    aliases: ["max"],
    note: "Four corners race apart and paint the whole plane with stripes.",
    discoverer: "Tim Coe",
    claim: { kind: "grows", rate: "quadratic" },
    cells: `
      18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob
      3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b
      2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b
      2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b
      3o$7b3o$8bo!`,
  },
  {
    id: "breeder",
    name: "Gosper's breeder",
    aliases: ["breeder-1"],
    note: "A fleet of puffers builds a row of guns, whose gliders fill a growing triangle.",
    discoverer: "Bill Gosper",
    claim: { kind: "grows", rate: "quadratic" },
    cells: async () => (await import("./large.ts")).BREEDER,
  },
];
