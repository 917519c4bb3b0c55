/** Parts that turn one kind of signal into another, or one glider into several. */
import type { LibraryPattern } from "../../entry.ts";

export const CONVERTERS: readonly LibraryPattern[] = [
  {
    id: "syringe",
    name: "Syringe",
    note: "Turns a glider into a Herschel. It is the usual way into a track of conduits.",
    discoverer: "Tanner Jacobi",
    claim: { kind: "conduit", takes: "glider", delay: 165, repeatTime: 78 },
    cells: `
      12$25bo$23b3o$22bo$22b2o$7b2o$8bo$8bob2o$9bo2bo$10b2o$25b2o$25b2o4$34bo3b2o$33bobo3bo$32bob
      o3bo$28b2obobo3bo$28b2obo2b4obo$32bobo3bobo$28b2ob2o2bo2bobo$29bobo2b2o3bo$17b2o10bobo$17b2o
      11bo!`,
    input: "2bo$obo$b2o!",
    stopper: "15$47bo$46bobo$46bobo$47bo!",
  },
  {
    id: "bfx59h",
    name: "BFx59H",
    aliases: ["conduit-1"],
    note: "A snake and a block turn a B-heptomino into a Herschel. Many conduits end with it.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "B-heptomino", delay: 59 },
    cells: "b2o$2bo$bo$b2o6$4b2o$4b2o!",
    input: "9$o$2o$b2o$bo$o!",
    stopper: "5$32bo$31bobo$31bobo$32bo!",
  },
  {
    id: "sw-2",
    name: "SW-2",
    aliases: ["herschel-eater"],
    note: "Ends a Herschel track. Only the glider that every Herschel throws off gets away.",
    claim: { kind: "converter", takes: "Herschel", gliders: 1 },
    cells: "11bo$10bobo$10bobo$11bo!",
    input: "4$o$obo$3o$2bo!",
  },
  {
    id: "nw31",
    name: "NW31",
    note: "Ends a Herschel track with gliders. One leaves along the very edge, so it can join a close formation.",
    claim: { kind: "converter", takes: "Herschel", gliders: 3 },
    cells: "2o$bo$bobo$2b2o4$23b2o$23b2o13$11b2o$12bo$9b3o$9bo!",
    input: "10$2bo$2bobo$2b3o$4bo!",
  },
  {
    id: "mwss-to-glider",
    name: "MWSS to glider",
    note: "Catches a middleweight spaceship, and sends a glider back at an angle.",
    discoverer: "Matthias Merzenich",
    claim: { kind: "converter", takes: "MWSS", gliders: 1, repeatTime: 37 },
    cells: "14b2o$14bobob2obo$16bobob2o$16b2o3$19b2o$19b2o!",
    input: "6$b5o$o4bo$5bo$o3bo$2bo!",
  },
  {
    id: "lwss-to-glider",
    name: "LWSS to glider",
    note: "Turns a lightweight spaceship into a glider that carries on at 45 degrees.",
    discoverer: "Ivan Fomichev",
    claim: { kind: "converter", takes: "LWSS", gliders: 1, repeatTime: 58 },
    cells: `
      32bob2o4bo$32b2obo3bobo$39bobo$30b5o3b2ob3o$29bo2bo2bo8bo$29b2o3b2o2b2ob3o$38b2obo$45bo$43b
      3o$42bo$42b2o5$39b2o$38bo2bo$39b2o$31b2o$30bobo$30bo$29b2o$42b2o$42bo$43b3o$45bo!`,
    input: "11$b4o$o3bo$4bo$o2bo!",
  },
  {
    id: "syringe-duplicator",
    name: "Syringe duplicator",
    aliases: ["duplicator"],
    note: "Tanner Jacobi's syringe makes a Herschel, and the Herschel makes two gliders.",
    claim: { kind: "converter", takes: "glider", gliders: 2, repeatTime: 78 },
    cells: `
      11b2o11bo6b2o$11b2o10bobo4bo2bo$23bobo3bob3o3bo$22b2ob2obobo6b3o$26bobo3b2o6bo$22b2obo2b4ob
      o5b2o$22b2obobo3bo$26bobo3bo$27bobo3bo$28bo3b2o4$19b2o$19b2o$4b2o$3bo2bo$2bob2o$2bo48b2o$b2o
      48b2o$16b2o$16bo$17b3o$19bo10b2o$29bobo$29bo$28b2o!`,
    input: "28$3o$2bo$bo!",
  },
  {
    id: "p30-duplicator",
    name: "p30 duplicator",
    note: "Two Gosper guns whose streams cancel, until a glider comes by. It can copy a whole stream of period 30.",
    discoverer: "Dieter Leithner",
    claim: { kind: "converter", takes: "glider", gliders: 2, period: 30, repeatTime: 30 },
    cells: `
      44b2o$44b2o9$41b2obob2o2$41bo5bo2$42b2ob2o$44bo3$38b2o6bo$37bobo5bobo$39bo4bo3bo$44b5o$43b2o
      3b2o$44b5o$45b3o$46bo$24b2o4b3o$24b2o6bo$31bo5$23b2o$22bobo21b2o$24bo21b2o$13bo$12b4o$11b2o
      bobo6bobo$2o8b3obo2bo3bo3bo$2o9b2obobo4bo$12b4o4bo4bo$13bo7bo$21bo3bo6b2o$23bobo6bobo$34bo$
      34b2o!`,
    input: "20$12bo$13bo$11b3o!",
  },
  {
    id: "scorbie-splitter",
    name: "Scorbie splitter",
    note: "A compact way to make two gliders out of one.",
    discoverer: "praosylen",
    claim: { kind: "converter", takes: "glider", gliders: 2, repeatTime: 90 },
    cells: `
      2$47bo$47b3o$50bo$41bo7b2o$41b3o$19bo24bo$17b3o23b2o$16bo$16b2o$b2o$2bo$2bob2o$3bo2bo$4b2o$
      19b2o13b2o$19b2o13b2o7$22b2obo6b2o$22b2ob3o3bobo21b2o$28bo2bo23bobo$22b2ob3o2b2o25bo$23bobo
      31b2o$11b2o10bobo$11b2o11bo!`,
    input: "bo$2bo$3o!",
  },
  {
    id: "silver-reflector",
    name: "Silver reflector",
    note: "Slow and large, but made of simple still lifes, so machines that build themselves have used it.",
    discoverer: "Stephen Silver",
    claim: { kind: "converter", takes: "glider", gliders: 3, repeatTime: 497 },
    cells: `
      7$23bo$21b3o$20bo$20b2o$5b2o$6bo$6bobo$7b2o10bo$18bobo$18bobo$19bo4b2o$7b2o15bobo$6bobo17bo
      $6bo19b2o$5b2o6$16b2o$16b2o9$4b2o$5bo$5bobo$6b2o12$7b2o15b2o$7b2o15bobo$26bo$26b2o6$20bo$18b
      3o$17bo$17b2o19b2o$21b2o16bo$22bo16bobo$20bo19b2o$20b2o3$61b2o$61b2o2$23b2o$4b2o17b2o$4b2o3$
      3b2o$4bo$b3o12b2o$bo14bo$17b3o$19bo2$51b2o$51b2o!`,
    input: "2bo$obo$b2o!",
  },
];
