import type { LibraryPattern } from "../entry.ts";
import { ACORN, R_PENTOMINO } from "./best-known.ts";

export const METHUSELAHS: readonly LibraryPattern[] = [
  R_PENTOMINO,
  {
    id: "diehard",
    name: "Diehard",
    note: "Puts up a long fight and leaves nothing at all.",
    claim: { kind: "dies", at: 130 },
    cells: "6bo$2o$bo3b3o!",
  },
  {
    id: "b-heptomino",
    name: "B-heptomino",
    note: "Lunges forward before it collapses. Tamed, it drives many puffers.",
    claim: { kind: "settles", at: 148, population: 28 },
    cells: "ob2o$3o$bo!",
  },
  {
    id: "pi-heptomino",
    name: "Pi-heptomino",
    note: "A symmetric bloom that you will learn to spot in every soup.",
    claim: { kind: "settles", at: 173, population: 55 },
    cells: "3o$obo$obo!",
  },
  {
    id: "thunderbird",
    name: "Thunderbird",
    note: "Two short lines that spread their wings.",
    claim: { kind: "settles", at: 243, population: 46 },
    cells: "3o2$bo$bo$bo!",
  },
  ACORN,
  {
    id: "rabbits",
    name: "Rabbits",
    note: "Nine cells that multiply as their name promises.",
    discoverer: "Andrew Trevorrow",
    claim: { kind: "settles", at: 17331, population: 1744 },
    cells: "o3b3o$3o2bo$bo!",
  },
  {
    id: "lidka",
    name: "Lidka",
    note: "Thirteen cells that keep flaring up just as the board seems calm.",
    discoverer: "Andrzej Okrasinski and David Bell",
    claim: { kind: "settles", at: 29055, population: 1625 },
    cells: "10b3o2$11b2obo$12bobo$14bo2$bo$obo$bo!",
  },
];
