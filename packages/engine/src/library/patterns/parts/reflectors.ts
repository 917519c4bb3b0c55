/** Parts that send a glider off in another direction, or on another lane. */
import type { LibraryPattern } from "../../entry.ts";

export const REFLECTORS: readonly LibraryPattern[] = [
  {
    id: "snark",
    name: "Snark",
    note: "The reflector to reach for first. It is still, so a glider may arrive at any time. Click the glider to follow it.",
    discoverer: "Mike Playle",
    claim: { kind: "reflector", turn: 90, changesColour: false, repeatTime: 43 },
    cells: `
      6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$bo
      bo5b2o$2b2o7$12b2o$12bo$13b3o$15bo!`,
    input: "21$2b2o$bobo$3bo!",
  },
  {
    id: "boojum-reflector",
    name: "Boojum reflector",
    aliases: ["boojum"],
    note: "Sends a glider back the way it came. It was the smallest still reflector for eight years.",
    discoverer: "Dave Greene",
    claim: { kind: "reflector", turn: 180, changesColour: false, repeatTime: 202 },
    cells: `
      2$13b2o$13b2o8$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo39bo$bo40b2o
      $2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$28bobo$29bo!`,
    input: "2bobo$3b2o$3bo!",
  },
  {
    id: "rectifier",
    name: "Rectifier",
    note: "Gives the same glider as the boojum reflector, and is ready again in about half the time.",
    discoverer: "Adam P. Goucher",
    claim: { kind: "reflector", turn: 180, changesColour: false, repeatTime: 106 },
    cells: `
      2$12bo$11bobo$11bobo$12bo12$21b2o$21b2o2$3b2o$2bobo$2bo$b2o$32b2o$31bo2bo2b2o$31bobo4bo$12b
      2o18bo5bob2o$11bobo21b2obobo$11bo23bo2bo2bo$10b2o20bo4bo2b2o$32b5o2$34b2obo$34bob2o!`,
    input: "obo$b2o$bo!",
  },
  {
    id: "bandersnatch",
    name: "Bandersnatch",
    note: "Keeps a glider's direction and changes its colour, which opens the half of all lanes that Snarks cannot reach.",
    discoverer: "Martin Grant",
    claim: { kind: "reflector", turn: 0, changesColour: true, repeatTime: 70 },
    cells: `
      18$45bo$44bobo$44bobo$43b2ob3o$31b2o16bo$31b2o10b2ob3o$43b2obo7$46b2o$37bo8b2o$36bobo$36bo2b
      o$37b2o$20b2o$19bobo$19bo24b2o$18b2o24b2o5$35b2o$35b2o!`,
    input: "o$b2o$2o!",
  },
  {
    id: "buckaroo",
    name: "Buckaroo",
    note: "A queen bee's spark flicks the glider aside. It suits the stream of a Gosper gun.",
    discoverer: "David Buckingham",
    claim: { kind: "reflector", turn: 90, changesColour: false, period: 30, repeatTime: 30 },
    cells: "7$17bo$17bobo$20b2o$20b2o4b2o$20b2o4b2o$7b2o8bobo$6bobo8bo$6bo$5b2o!",
    input: "2bo$obo$b2o!",
  },
  {
    id: "p3-bumper",
    name: "p3 bumper",
    note: "A bumper is a loaf, an eater and an oscillator that gives a spark. This one fits any stream whose period is a multiple of 3.",
    discoverer: "Arie Paap",
    claim: { kind: "reflector", turn: 90, changesColour: false, period: 3, repeatTime: 36 },
    cells: `
      6$o$3o$3bo$2b2o$3b2o$4b2o8b2o$4bo3bo4bo2bo$4b3ob3o3bobo$5bo9bo$5b6o$7bob2o8b2o$10b2o7bo$20b
      3o$22bo!`,
    input: "23bo$23bobo$23b2o!",
  },
  {
    id: "p4-bumper",
    name: "p4 bumper",
    aliases: ["bumper"],
    note: "Turns a glider as a Snark does, but with another delay, which helps to get a circuit's timing right.",
    discoverer: "Tanner Jacobi",
    claim: { kind: "reflector", turn: 90, changesColour: false, period: 4, repeatTime: 36 },
    cells: "11$4b2o4b2o$3bo2bo2bo2bo$10bobo$11bo$2bo2bo$2bob2o9b2o$3bob3o7bo$3o3bobo7b3o$o7bo9bo$8b2o!",
    input: "19bo$19bobo$19b2o!",
  },
  {
    id: "p5-bumper",
    name: "p5 bumper",
    note: "The bumper for streams whose period is a multiple of 5.",
    discoverer: "Tanner Jacobi",
    claim: { kind: "reflector", turn: 90, changesColour: false, period: 5, repeatTime: 35 },
    cells: `
      7$3b2o2bo$3bo2bobo$4bobobo$3b2obob2o$2bo3bo2bo6b2o$bob3o2bo6bo2bo$bo3b2o2bo6bobo$2b4o2bo8bo
      $6bo2bo$5obob2o11b2o$o2bo2bobo12bo$5bo2bo13b3o$6b2o16bo!`,
    input: "25bo$25bobo$25b2o!",
  },
  {
    id: "p6-bumper",
    name: "p6 bumper",
    note: "The bumper whose spark comes from a unix.",
    discoverer: "Tanner Jacobi",
    claim: { kind: "reflector", turn: 90, changesColour: false, period: 6, repeatTime: 36 },
    cells: `
      11$23bo$2b3o17bobo3bo$22bobo2bobo$2b2o2b2obo13bo3bobo$2bo4bobo4b2o8b2o2bo$9bo3bo2bo8b3o$o13b
      obo6bo$obo4bo7bo8b2o$ob2o2b2o15bo2bo$19b2o2bo2bo$5b3o11bo3bo2bobo$20b2o5b2o!`,
    input: "28bo$26b2o$27b2o!",
  },
  {
    id: "p8-bumper",
    name: "p8 bumper",
    note: "The bumper for streams whose period is a multiple of 8.",
    discoverer: "Tanner Jacobi",
    claim: { kind: "reflector", turn: 90, changesColour: false, period: 8, repeatTime: 40 },
    cells: "11$8b2o$b2o4bo2bo$b2o5bobo$9bo2$ob2o9b2o$obo10bo$bo12b3o$b2o13bo$b2o$b2o!",
    input: "17bo$17bobo$17b2o!",
  },
  {
    id: "p4-bouncer",
    name: "p4 bouncer",
    note: "A bouncer that fits any stream whose period is a multiple of 4.",
    discoverer: "Arie Paap",
    claim: { kind: "reflector", turn: 90, changesColour: true, period: 4, repeatTime: 24 },
    cells: `
      11$2b2o16b2o$bobo16bobo$bobob2o2b2o12bo$2bobobo2b2o2b2o3b5obo2b2o$4bo8bobo2b3o3bo3bo$4b2o8b
      o3bo3bo2b3o$4b3o2b2o9bob2obo$4b3o2b4o7bobob2o$4b3ob2o6bo3bobobo$4bobo4bobo2bo5b2o3bo$2bobob
      o3bob2obobo2b2o2b2obo$bob2obobo5b3o5bob2obo$bo5b2ob3o12bo$2o12b3o6b2o$7b2obobo3bo4b2o$8bobo
      2b3o4b4o2bo$8bo2b2o10bobobo$9b2o2bo9bo2bo$12b2o8b2o!`,
    input: "3bo$4b2o$3b2o!",
  },
  {
    id: "p6-bouncer",
    name: "p6 bouncer",
    note: "The bouncer whose spark comes from a pipsquirter.",
    discoverer: "Noam Elkies",
    claim: { kind: "reflector", turn: 90, changesColour: true, period: 6, repeatTime: 24 },
    cells: `
      9bo$9b3o10b2o$12bo8bo2bo$11b2o8bobobo$20b2obobo$14bo5bo3bob2o$13bobo4b3obo2bo$9b2o2b2o5bo2b
      obobob2o$9b2o9b2o5bo2bo$21bobo4b2o$21bob5o$22bo4bo$23b4o$25bo$27bo$26b2o!`,
    input: "22$3o$2bo$bo!",
  },
  {
    id: "p8-bouncer",
    name: "p8 bouncer",
    aliases: ["bouncer"],
    note: "A bouncer is a boat, a block, an eater and a spark, here from a figure eight. It takes closer gliders than a Snark can.",
    discoverer: "Noam Elkies",
    claim: { kind: "reflector", turn: 90, changesColour: true, period: 8, repeatTime: 24 },
    cells: `
      11$14b2o$10b2o2b2o$9bobo$6b2o2bo2$5bo3bo2b2o$4bo4bo2bo$3bobobo5b3o$2bobobo8bo$o4bo$o3bo2$2b
      2o!`,
    input: "18bo$17bo$17b3o!",
  },
  {
    id: "p15-bouncer",
    name: "p15 bouncer",
    note: "A bouncer that is quick enough for the stream of a Gosper gun. Its oscillator is Karel Suhajda's.",
    discoverer: "Noam Elkies",
    claim: { kind: "reflector", turn: 90, changesColour: true, period: 15, repeatTime: 30 },
    cells: `
      11$4bo6bo9b2o$3bobo4bobo4b2o2b2o$2b3o6b3o2bobo$3bobo4bobo4bo$4bo6bo$19b2o$19bo$20b3o$bo2b2o
      4b2o2bo7bo$o3b3o2b3o3bo$bo2b2o4b2o2bo!`,
    input: "25bo$24bo$24b3o!",
  },
  {
    id: "semi-snark",
    name: "Semi-Snark",
    aliases: ["cc-semi-snark"],
    note: "The first glider moves a block, and the second puts it back and is turned. It doubles a stream's period.",
    discoverer: "Sergei Petrov",
    claim: { kind: "reflector", turn: 90, changesColour: true, every: 2, repeatTime: 51 },
    cells: `
      22$33b2o$33bo$31bobo$31b2o2$16b2o$16b2o3$33b2o$26b2o5b2o$26b2o2$21bo$20bobo$20b2o6b2o$28bo$
      29b3o$31bo!`,
    input: "o$b2o$2o14$16bo$17b2o$16b2o!",
  },
  {
    id: "cp-semi-snark",
    name: "CP semi-Snark",
    note: "Doubles a stream's period, and preserves the colour of the gliders that get through.",
    discoverer: "Tanner Jacobi",
    claim: { kind: "reflector", turn: 90, changesColour: false, every: 2, repeatTime: 48 },
    cells: `
      13$28b2o$29bo$27bo5b2o$27b2o5bo$34bob2o$27b2o2b2obo2bo$27b2o3bob2o$32bo$31b2o2$37b2o$38bo$38b
      ob2o$30b2o4b3o2bo$30b2o3bo3b2o$35b4o$21b2o15bo$20bobo12b3o$20bo13bo$19b2o14b5o$39bo$37bo$37b
      2o!`,
    input: "bo$2bo$3o14$17bo$18bo$16b3o!",
  },
  {
    id: "tremi-snark",
    name: "Tremi-Snark",
    note: "Swallows two gliders and turns the third, so it triples a stream's period.",
    discoverer: "Tanner Jacobi",
    claim: { kind: "reflector", turn: 90, changesColour: false, every: 3, repeatTime: 43 },
    cells: `
      27$40bo$38b3o$37bo$37b2o7$27b2o$26bobo8bo$26bo9bobo$25b2o9bobo$37bo4$34b2ob2o$30b2o2b2obo3b
      2o$30bo6bobo2bo$31b7ob2o$38bo$33b4obo$33bo2b2o!`,
    input: "2bo$obo$b2o11$15bo$13bobo$14b2o11$28bo$26bobo$27b2o!",
  },
  {
    id: "quadri-snark",
    name: "Quadri-Snark",
    note: "Lets one glider in four through. A chain of them makes a slow clock.",
    discoverer: "Tanner Jacobi",
    claim: { kind: "reflector", turn: 90, changesColour: false, every: 4, repeatTime: 48 },
    cells: `
      36$51b2o$52bo$50bo5b2o$50b2o5bo$57bob2o$50b2o2b2obo2bo$50b2o3bob2o$55bo$54b2o$61b2o$61bobo$
      63bo$63bob2o$53b2o5b2obobo$53b2o5b2obobo$63bob2o$44b2o14b4o2bo$43bobo14bo3b2o$43bo18b2o$42b
      2o19bo$61bo$61b2o!`,
    input: "bo$2bo$3o11$14bo$15bo$13b3o11$27bo$28bo$26b3o11$40bo$41bo$39b3o!",
  },
];
