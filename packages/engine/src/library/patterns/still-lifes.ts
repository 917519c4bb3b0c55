import type { LibraryPattern } from "../entry.ts";

export const STILL_LIFES: readonly LibraryPattern[] = [
  {
    id: "block",
    name: "Block",
    note: "The commonest object of all, and the brick that holds many guns together.",
    claim: { kind: "still life" },
    cells: "2o$2o!",
  },
  {
    id: "beehive",
    name: "Beehive",
    note: "Often arrives four at a time, in a ring called a honey farm.",
    claim: { kind: "still life" },
    cells: "b2o$o2bo$b2o!",
  },
  {
    id: "loaf",
    name: "Loaf",
    note: "Look for it in the ash of almost any soup.",
    claim: { kind: "still life" },
    cells: "b2o$o2bo$bobo$2bo!",
  },
  {
    id: "boat",
    name: "Boat",
    note: "The only way for five cells to stand still.",
    claim: { kind: "still life" },
    cells: "2o$obo$bo!",
  },
  {
    id: "ship",
    name: "Ship",
    note: "A boat with one more cell. Despite the name, it goes nowhere.",
    claim: { kind: "still life" },
    cells: "2o$obo$b2o!",
  },
  {
    id: "tub",
    name: "Tub",
    note: "Four cells around a hole that has one neighbour too many to be born.",
    claim: { kind: "still life" },
    cells: "bo$obo$bo!",
  },
  {
    id: "pond",
    name: "Pond",
    note: "Two gliders are enough to make one. Try to find the collision.",
    claim: { kind: "still life" },
    cells: "b2o$o2bo$o2bo$b2o!",
  },
  {
    id: "eater",
    name: "Eater",
    aliases: ["eater-1", "fishhook"],
    note: "Aim a glider at the hook: it swallows the glider and heals.",
    claim: { kind: "still life" },
    cells: "2o$o$b3o$3bo!",
  },
];
