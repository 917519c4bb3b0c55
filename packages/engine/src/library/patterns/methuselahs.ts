import type { LibraryPattern } from "../entry.ts";

export const METHUSELAHS: readonly LibraryPattern[] = [
  {
    id: "r-pentomino",
    name: "R-pentomino",
    note: "Five cells of lasting chaos, in which the first glider was seen.",
    discoverer: "John Conway",
    claim: { kind: "settles", at: 1103, population: 116 },
    cells: "b2o$2o$bo!",
  },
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
  {
    id: "acorn",
    name: "Acorn",
    note: "Seven cells grow into an oak, and gliders scatter from its branches.",
    discoverer: "Charles Corderman",
    claim: { kind: "settles", at: 5206, population: 633 },
    cells: "bo$3bo$2o2b3o!",
  },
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
