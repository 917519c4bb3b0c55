/** Collisions of gliders that leave one object and nothing else. */
import type { LibraryPattern } from "../../entry.ts";

export const SYNTHESES: readonly LibraryPattern[] = [
  {
    id: "block-synthesis",
    name: "Block synthesis",
    note: "Most of what is built in Life is built by crashing gliders together. This is the simplest case.",
    claim: { kind: "synthesis", gliders: 2, makes: "block", at: 30 },
    cells: "bo$2bo$3o$17bo$17bobo$17b2o!",
  },
  {
    id: "blinker-synthesis",
    name: "Blinker synthesis",
    note: "Two gliders meet at right angles, and leave the smallest oscillator.",
    claim: { kind: "synthesis", gliders: 2, makes: "blinker", at: 30 },
    cells: "bo15bo$2bo14bobo$3o14b2o!",
  },
  {
    id: "beehive-synthesis",
    name: "Beehive synthesis",
    note: "Two gliders meet at right angles, and leave a beehive.",
    claim: { kind: "synthesis", gliders: 2, makes: "beehive", at: 35 },
    cells: "19bo$18bo$18b3o$bo$2bo$3o!",
  },
  {
    id: "boat-synthesis",
    name: "Boat synthesis",
    note: "Two gliders meet head on, and leave a boat.",
    claim: { kind: "synthesis", gliders: 2, makes: "boat", at: 27 },
    cells: "bo$2bo$3o13$12b2o$11b2o$13bo!",
  },
  {
    id: "pond-synthesis",
    name: "Pond synthesis",
    note: "Two gliders make a pond, which further gliders can turn into a ship and then a queen bee.",
    claim: { kind: "synthesis", gliders: 2, makes: "pond", at: 30 },
    cells: "bo$2bo15bo$3o13b2o$17b2o!",
  },
  {
    id: "eater-synthesis",
    name: "Eater synthesis",
    note: "The eater is rare in random soups, yet it costs only two gliders.",
    claim: { kind: "synthesis", gliders: 2, makes: "eater", at: 39 },
    cells: "bo$2bo$3o$17bobo$17b2o$18bo!",
  },
  {
    id: "kickback",
    name: "Kickback",
    note: "Two gliders collide and one comes out, heading the opposite way to one of them.",
    claim: { kind: "synthesis", gliders: 2, makes: "glider", at: 40 },
    cells: "5bo$4bo$4b3o15$bo$2o$obo!",
  },
  {
    id: "lwss-synthesis",
    name: "LWSS synthesis",
    note: "Aim three guns like this, and you have a gun that fires spaceships.",
    claim: { kind: "synthesis", gliders: 3, makes: "lightweight-spaceship", at: 25 },
    cells: "obo$b2o$bo4$15b2o$15bobo$15bo2$5bo$5b2o$4bobo!",
  },
  {
    id: "mwss-synthesis",
    name: "MWSS synthesis",
    note: "Three gliders make a middleweight spaceship.",
    claim: { kind: "synthesis", gliders: 3, makes: "middleweight-spaceship", at: 25 },
    cells: "obo$b2o$bo12$b2o$obo$2bo$13b2o$13bobo$13bo!",
  },
  {
    id: "hwss-synthesis",
    name: "HWSS synthesis",
    note: "Three gliders make a heavyweight spaceship.",
    claim: { kind: "synthesis", gliders: 3, makes: "heavyweight-spaceship", at: 25 },
    cells: "2bobo$3b2o$3bo3$obo$b2o$bo7$13b2o$13bobo$13bo!",
  },
  {
    id: "pulsar-synthesis",
    name: "Pulsar synthesis",
    note: "Fifteen cells of gliders grow into a pulsar.",
    claim: { kind: "synthesis", gliders: 3, makes: "pulsar", at: 46 },
    cells: "14bo$12b2o$bo11b2o$2bo$3o9$12b2o$11b2o$13bo!",
  },
  {
    id: "pentadecathlon-synthesis",
    name: "Pentadecathlon synthesis",
    note: "Nobody noticed until 1997 that three gliders are enough.",
    discoverer: "Heinrich Koenig",
    claim: { kind: "synthesis", gliders: 3, makes: "pentadecathlon", at: 31 },
    cells: "8bobo$8b2o$9bo5bo$15bobo$15b2o11$3o$2bo$bo!",
  },
  {
    id: "gun-synthesis",
    name: "Gun synthesis",
    note: "Eight gliders build a Gosper gun, which then makes gliders without end.",
    claim: { kind: "gun", period: 30 },
    cells: `
      16bo$16bobo16bo$16b2o17bobo$obo10bo21b2o$b2o11b2o$bo11b2o3$10b2o20b2o$11b2o19bobo9b3o$10bo21b
      o11bo$27bo17bo$27b2o$26bobo!`,
  },
];
