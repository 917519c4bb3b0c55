/** The patterns that are asked for most. They load apart from the rest, which a first visit and most embeds never need. */
import type { LibraryPattern } from "../entry.ts";

export const GLIDER: LibraryPattern = {
  id: "glider",
  name: "Glider",
  note: "Five cells that walk for ever, and the signal in nearly every Life machine.",
  discoverer: "Richard Guy",
  claim: { kind: "spaceship", period: 4, dx: 1, dy: 1 },
  cells: "bo$2bo$3o!",
};

export const GLIDER_GUN: LibraryPattern = {
  id: "glider-gun",
  name: "Gosper glider gun",
  aliases: ["gosper-gun", "gosper", "gun"],
  note: "The pattern that proved that Life can grow for ever. Click a glider to follow it.",
  discoverer: "Bill Gosper",
  claim: { kind: "gun", period: 30 },
  cells: `
    24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b
    2o!`,
};

export const R_PENTOMINO: LibraryPattern = {
  id: "r-pentomino",
  name: "R-pentomino",
  note: "Five cells of lasting chaos, in which the first glider was seen.",
  discoverer: "John Conway",
  claim: { kind: "settles", at: 1103, population: 116 },
  cells: "b2o$2o$bo!",
};

export const ACORN: LibraryPattern = {
  id: "acorn",
  name: "Acorn",
  note: "Seven cells grow into an oak, and gliders scatter from its branches.",
  discoverer: "Charles Corderman",
  claim: { kind: "settles", at: 5206, population: 633 },
  cells: "bo$3bo$2o2b3o!",
};

export const PULSAR: LibraryPattern = {
  id: "pulsar",
  name: "Pulsar",
  note: "Large and ornate, and still common enough to turn up in soups.",
  discoverer: "John Conway",
  claim: { kind: "oscillator", period: 3 },
  cells: `
    2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b
    3o!`,
};

export const BEST_KNOWN: readonly LibraryPattern[] = [GLIDER, GLIDER_GUN, R_PENTOMINO, ACORN, PULSAR];
