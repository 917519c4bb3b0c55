/**
 * Parts that pass a Herschel on. In a conduit's name, F is forward, B is back, L and R are left and right, x means
 * mirrored, and the number is the delay.
 */
import type { LibraryPattern } from "../../entry.ts";

export const CONDUITS: readonly LibraryPattern[] = [
  {
    id: "r64",
    name: "R64",
    note: "A conduit passes a Herschel from one place to another. This one turns it right in 64 generations, hence its name.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "R", delay: 64 },
    cells: `
      10b2o$10b2o5b2o$17b2o3$15b2o$15b2o$21b2o$21b2o11$3b2ob2o$2bobobobo$2bobo2bo$b2obo$o3b2o$bob
      o2bobo$2ob2o2b2o!`,
    input: "12$bo$bobo$b3o$3bo!",
    stopper: "32$17b2o$16bo2bo$17b2o!",
  },
  {
    id: "fx77",
    name: "Fx77",
    note: "Moves a Herschel forward and mirrors it. Two in a row make a straight track.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "Fx", delay: 77 },
    cells: "o$3o$3bo$2b2o11b2o$15b2o15$16b2o$16bobo$18bo$18b2o!",
    input: "10$bo$bobo$b3o$3bo!",
    stopper: "7$37bo$36bobo$36bobo$37bo!",
  },
  {
    id: "b60",
    name: "B60",
    note: "Turns a Herschel round with nothing but blocks. Two of them make the Simkin glider gun.",
    discoverer: "Michael Simkin",
    claim: { kind: "conduit", takes: "Herschel", way: "B", delay: 60 },
    cells: "22b2o5b2o$22b2o5b2o2$25b2o$25b2o!",
    input: "9$16bo$16bobo$16b3o$18bo!",
    stopper: "4$bo$obo$obo$bo!",
  },
  {
    id: "l112",
    name: "L112",
    note: "The quickest left turn among the first conduits.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "L", delay: 112 },
    cells: `
      28$13b2o$13b2o$4b2o$4bo2bo$2o4b2o$bo20b2o$bobo18bo$2b2o16bobo$20b2o11$14b2o$14b2o2b2o$18bob
      o$20bo$20b2o!`,
    input: "42$2bo$2bobo$2b3o$4bo!",
    stopper: "10b2o$9bo2bo$10b2o!",
  },
  {
    id: "f116",
    name: "F116",
    note: "Moves a Herschel almost straight ahead, without mirroring it.",
    discoverer: "Paul Callahan",
    claim: { kind: "conduit", takes: "Herschel", way: "F", delay: 116, repeatTime: 138 },
    cells: "8bo$8b3o$11bo$10b2o20$25b2o$19b2o5bo$19bobob3o$12b2o7bobo$12b2o7b2o!",
    input: "14$o$obo$3o$2bo!",
    stopper: "11$43bo$42bobo$42bobo$43bo!",
  },
  {
    id: "f117",
    name: "F117",
    note: "A straight step that recovers quickly. Halfway along, the signal is a B-heptomino.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "F", delay: 117 },
    cells: "22b2o$23bo$10bo11bo$10b3o9b2o$13bo$2o10b2o$bo$bobo$2b2o$25b2o$25b2o8$16b2o$16bo$17b3o$19bo!",
    input: "15$2bo$2bobo$2b3o$4bo!",
    stopper: "5$53bo$52bobo$52bobo$53bo!",
  },
  {
    id: "fx119",
    name: "Fx119",
    note: "A forward step that throws off spare gliders, which a circuit can use as outputs.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "Fx", delay: 119 },
    cells: "15$9b2o$4b2o3b2o$4b2o3$3b2o$4bo4b2o$b3o5b2o$bo!",
    input: "o$obo$3o$2bo!",
    stopper: "19$31bo$30bobo$30bobo$31bo!",
  },
  {
    id: "bx125",
    name: "Bx125",
    note: "Sends a Herschel back, mirrored, on a track beside the one that it came by.",
    discoverer: "Paul Callahan",
    claim: { kind: "conduit", takes: "Herschel", way: "Bx", delay: 125, repeatTime: 166 },
    cells: `
      3$37bo$36bobo$36bobo$22b2o11b2ob3o$22b2o17bo$35b2ob3o$35b2obo9$46b2o$46b2o7$33b2o$33bo$34b3o
      $36bo!`,
    input: "21$19bo$19bobo$19b3o$21bo!",
    stopper: "bo$obo$obo$bo!",
  },
  {
    id: "fx153",
    name: "Fx153",
    note: "A long forward step that mirrors the Herschel.",
    discoverer: "Paul Callahan",
    claim: { kind: "conduit", takes: "Herschel", way: "Fx", delay: 153 },
    cells: `
      25b2o$2o24bo$bo13b2o6b3o$bobo11b2o6bo$2b2o6$33b2o$33b2o6$30b2o$30bo$11b2o3b2o13bo$12bo3bo13b
      2o$9b3o5b3o$9bo9bo!`,
    input: "11$2bo$2bobo$2b3o$4bo!",
    stopper: "12$61bo$60bobo$60bobo$61bo!",
  },
  {
    id: "l156",
    name: "L156",
    note: "A left turn in three stages: the Herschel becomes an R-pentomino, a B-heptomino and a Herschel again.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "L", delay: 156 },
    cells: `
      28$17b2o$17b2o2$8b2obo$8bob2o$26b2o$26bo$24bobo$24b2o2$9bo$9b3o$o11bo$3o8b2o14bo$3bo22bobo$
      2b2o23bo7$22b2o$22bobo$24bo$15b2o7b2o$15bo$16b3o$18bo!`,
    input: "50$bo$bobo$b3o$3bo!",
    stopper: "14b2o$13bo2bo$14b2o!",
  },
  {
    id: "fx158",
    name: "Fx158",
    note: "A short step that takes a long time, for when a signal must be delayed.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "Fx", delay: 158, repeatTime: 176 },
    cells: `
      9bo4b2o$8bobo2bobo7b2o$7bo2b4o9bo$7bobo4bo6bobo$5b3ob2o2b2o6b2o$4bo$bo2b4ob2o$b3o3bob2o$4bo
      $3b2o16$15b2o$9b2o4bobo$10bo6bo$7b3o7b2o$7bo!`,
    input: "20$o$obo$3o$2bo!",
    stopper: "20$38bo$37bobo$37bobo$38bo!",
  },
  {
    id: "f171",
    name: "F171",
    note: "A conduit that is made of eaters alone.",
    discoverer: "Brice Due",
    claim: { kind: "conduit", takes: "Herschel", way: "F", delay: 171, repeatTime: 227 },
    cells: `
      10bo$10b3o$13bo$12b2o$5bo$5b3o$8bo$7b2o3$4b2o$5bo$5bobo$6b2o3$o$3o$3bo$2b2o12$10b2o$11bo$8b
      3o$8bo!`,
    input: "26$bo$bobo$b3o$3bo!",
    stopper: "5$41bo$40bobo$40bobo$41bo!",
  },
  {
    id: "fx176",
    name: "Fx176",
    note: "A forward step in which the signal is a pi-heptomino for a while.",
    discoverer: "Paul Callahan",
    claim: { kind: "conduit", takes: "Herschel", way: "Fx", delay: 176, repeatTime: 92 },
    cells: `
      30b2o$30b2o2$17b2o$18bo$18bobo$19b2o3$14b2o$6bo7b2o$6b3o$9bo$8b2o2$2o$bo$bobo37b2o$2b2o38bo
      $42bobo$43bobo$44bo3b2o$48b2o4$36b2o$36b2o3$14b2o8b2o$14b2o2b2o5bo$18bobob3o$20bobo$20b2o4b
      2o$25bobo4b2o$25bo6b2o$24b2o!`,
    input: "25$2bo$2bobo$2b3o$4bo!",
    stopper: "30$58bo$57bobo$57bobo$58bo!",
  },
  {
    id: "r190",
    name: "R190",
    note: "A right turn that is wider and slower than R64.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "R", delay: 190, repeatTime: 107 },
    cells: `
      10b2o$7b2o2bo$5b3ob2o$4bo$bo2b4ob2o$b3o3bob2o$4bo$3b2o26b2o$31bo$29bobo$29b2o5$33b2obo$33bo
      b2o2$26b2o$26b2o5$9b2o3b2o$10bo3bo$7b3o5b3o$7bo9bo$17bobo$18b2o!`,
    input: "18$o$obo$3o$2bo!",
    stopper: "45$29b2o$28bo2bo$29b2o!",
  },
  {
    id: "rx202",
    name: "Rx202",
    note: "A right turn that also mirrors the Herschel.",
    discoverer: "David Buckingham",
    claim: { kind: "conduit", takes: "Herschel", way: "Rx", delay: 202, repeatTime: 201 },
    cells: `
      14b2o$11b2o2bo$9b3ob2o6bo$8bo10b3o$9b3ob2o3bo$11bob2o3b2o5$23b2o$23bo$21bobo$21b2o10$22b2o$
      22b2o8$ob2o$2obo$21b2o$9b2o9bo2bo2b2o$9b2o9bobo4bo$21bo5bob2o$24b2obobo$24bo2bo2bo$21bo4bo2b
      2o$21b5o2$19b7o$19bo2bo2bo$17bobo$17b2o!`,
    input: "19$3bo$3bobo$3b3o$5bo!",
    stopper: "62$6b2o$5bo2bo$6b2o!",
  },
];
