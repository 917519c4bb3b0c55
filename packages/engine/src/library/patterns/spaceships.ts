import type { LibraryPattern } from "../entry.ts";
import { GLIDER } from "./best-known.ts";

export const SPACESHIPS: readonly LibraryPattern[] = [
  GLIDER,
  {
    id: "lightweight-spaceship",
    name: "Lightweight spaceship",
    aliases: ["lwss"],
    note: "The smallest ship that flies straight along a row.",
    discoverer: "John Conway",
    claim: { kind: "spaceship", period: 4, dx: -2, dy: 0 },
    cells: "bo2bo$o$o3bo$4o!",
  },
  {
    id: "middleweight-spaceship",
    name: "Middleweight spaceship",
    aliases: ["mwss"],
    note: "One cell longer than the lightweight, with a spark under its belly.",
    discoverer: "John Conway",
    claim: { kind: "spaceship", period: 4, dx: -2, dy: 0 },
    cells: "3bo$bo3bo$o$o4bo$5o!",
  },
  {
    id: "heavyweight-spaceship",
    name: "Heavyweight spaceship",
    aliases: ["hwss"],
    note: "The longest of its family that can fly without an escort.",
    discoverer: "John Conway",
    claim: { kind: "spaceship", period: 4, dx: -2, dy: 0 },
    cells: "3b2o$bo4bo$o$o5bo$6o!",
  },
  {
    id: "schick-engine",
    name: "Schick engine",
    note: "Two lightweight ships tow a flame that flares and dies down.",
    discoverer: "Paul Schick",
    claim: { kind: "spaceship", period: 12, dx: -6, dy: 0 },
    cells: "4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o!",
  },
  {
    id: "dart",
    name: "Dart",
    note: "An arrowhead at a speed that ordinary soups do not produce.",
    discoverer: "David Bell",
    claim: { kind: "spaceship", period: 3, dx: 0, dy: -1 },
    cells: "7bo$6bobo$5bo3bo$6b3o2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo!",
  },
  {
    id: "canada-goose",
    name: "Canada goose",
    note: "Look at its beak: an ordinary glider pulls the whole bird.",
    discoverer: "Jason Summers",
    claim: { kind: "spaceship", period: 4, dx: -1, dy: -1 },
    cells: "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!",
  },
  {
    id: "spider",
    name: "Spider",
    note: "Wide and flat, with legs that flicker at both sides.",
    discoverer: "David Bell",
    claim: { kind: "spaceship", period: 5, dx: 0, dy: -1 },
    cells: `
      6bo3b3o5b3o3bo$3b2ob5ob2o3b2ob5ob2o$bob2obo5bobobobo5bob2obo$o3bobo3b5ob5o3bobo3bo$4b3o5b2o3b2o
      5b3o$bo2bob3o13b3obo2bo$3bo23bo!`,
  },
  {
    id: "weekender",
    name: "Weekender",
    note: "Gains two cells in every seven generations, as a week gains a weekend.",
    discoverer: "David Eppstein",
    claim: { kind: "spaceship", period: 7, dx: 0, dy: -2 },
    cells: "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
  },
  {
    id: "loafer",
    name: "Loafer",
    note: "Shuffles along pushing a loaf. So small, and yet missed until 2013.",
    discoverer: "Josh Ball",
    claim: { kind: "spaceship", period: 7, dx: -1, dy: 0 },
    cells: "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
  },
  {
    id: "lobster",
    name: "Lobster",
    note: "Crawls along a diagonal with two gliders for claws.",
    discoverer: "Matthias Merzenich",
    claim: { kind: "spaceship", period: 7, dx: -1, dy: -1 },
    cells: `
      12b3o$12bo$13bo2b2o$16b2o$12b2o$13b2o$12bo2bo2$14bo2bo$14bo3bo$15b3obo$20bo$2o2bobo13bo$obob2o
      13bo$o4bo2b2o13b2o$6bo3bo6b2o2b2o2bo$2b2o6bo6bo2bo$2b2o4bobo4b2o$9bo5bo3bo3bo$10bo2bo4b2o$11b2o
      3bo5bobo$15bo8b2o$15bo4bo$14bo3bo$14bo5b2o$15bo5bo!`,
  },
  {
    id: "copperhead",
    name: "Copperhead",
    note: "Slow and compact, it drags a block behind it.",
    discoverer: "zdr",
    claim: { kind: "spaceship", period: 10, dx: 0, dy: -1 },
    cells: "b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!",
  },
  {
    id: "sir-robin",
    name: "Sir Robin",
    aliases: ["knightship"],
    note: "Moves like a chess knight: two cells one way for one cell the other.",
    discoverer: "Adam P. Goucher and Tomas Rokicki",
    claim: { kind: "spaceship", period: 6, dx: -1, dy: -2 },
    cells: `
      4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o2bo$2b2o7b
      o4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo$11bobobo3bo$14b2obo
      bo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2bo$11bob3obo$10bo3bo2bo$11bo4b2ob3o$
      13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$19b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o
      $18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$22b2o3bo$21bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$
      18bo$20bo$16bo4b4o$20b4ob2o$17b3o4bo$24bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b
      3obobo$22b2obo2bo$24bobo2b2o$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo!`,
  },
  {
    id: "cordership",
    name: "Two-engine Cordership",
    aliases: ["2-engine-cordership"],
    note: "Two switch engines, each burning up the other's exhaust.",
    discoverer: "Aidan F. Pierce",
    claim: { kind: "spaceship", period: 96, dx: -8, dy: -8 },
    cells: `
      12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o21bo13b2o$
      2bo12b2o9b2o$3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2bo$2bo$bobo$o$bo2b2o
      $2bo3bo$4b2o$4bo7$6b2o$6b2o$19bo$19b3o$20b2o$20bo2$18b2obo$18b4o$20b2o!`,
  },
];
