import type { LibraryPattern } from "../entry.ts";
import { GLIDER_GUN } from "./best-known.ts";

export const GUNS: readonly LibraryPattern[] = [
  GLIDER_GUN,
  {
    id: "new-gun",
    name: "New gun",
    aliases: ["p46-gun"],
    note: "Two twin bees shuttles whose sparks meet and leave a glider.",
    discoverer: "Bill Gosper",
    claim: { kind: "gun", period: 46 },
    cells: `
      25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b
      2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!`,
  },
  {
    id: "b-52-bomber",
    name: "B-52 bomber",
    note: "One restless reaction is passed to and fro, and fires from both ends.",
    discoverer: "Noam Elkies",
    claim: { kind: "gun", period: 104 },
    cells: `
      b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo
      17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo
      15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!`,
  },
  {
    id: "simkin-glider-gun",
    name: "Simkin glider gun",
    aliases: ["simkin-gun"],
    note: "Hardly more than a few blocks, with a Herschel running laps between them.",
    discoverer: "Michael Simkin",
    claim: { kind: "gun", period: 120 },
    cells: "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!",
  },
];
