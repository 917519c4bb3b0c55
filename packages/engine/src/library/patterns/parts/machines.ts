/** Loops that a glider goes round, and guns to drive a circuit with. */
import type { LibraryPattern } from "../../entry.ts";

export const MACHINES: readonly LibraryPattern[] = [
  {
    id: "snark-loop",
    name: "Snark loop",
    note: "Four Snarks pass one glider round for ever. Click the glider to ride with it.",
    discoverer: "Mike Playle",
    claim: { kind: "oscillator", period: 536 },
    cells: `
      39b2o$39bobo$41bo4b2o$37b4ob2o2bo2bo$37bo2bobobobob2o$40bobobobo$41b2obobo$45bo2$31b2o$32bo
      7b2o$32bobo5b2o$33b2o7$43b2o$43bo$44b3o$46bo9$23bo55bo$23b2o52b3o$22bobo51bo$76b2o3$84b2o$85b
      o$3b2o80bob2o$4bo72b2o4b3o2bo$2bo74b2o3bo3b2o$2b5o14b2o59b4o$7bo13bo46b2o15bo$4b3o12bobo45b
      obo12b3o$3bo15b2o46bo13bo$3b4o59b2o14b5o$b2o3bo3b2o74bo$o2b3o4b2o72bo$2obo80b2o$3bo$3b2o3$11b
      2o$12bo$9b3o$9bo9$42bo$42b3o$45bo$44b2o7$54b2o$47b2o5bobo$47b2o7bo$56b2o2$43bo$42bobob2o$42b
      obobobo$39b2obobobobo2bo$39bo2bo2b2ob4o$41b2o4bo$47bobo$48b2o!`,
  },
  {
    id: "p43-snark-loop",
    name: "p43 Snark loop",
    note: "Eight gliders, as close as Snarks can take them. Moving the corners apart gives every higher period.",
    discoverer: "Mike Playle",
    claim: { kind: "oscillator", period: 43 },
    cells: `
      27b2o$27bobo$29bo4b2o$25b4ob2o2bo2bo$25bo2bo3bobob2o$28bobobobo$29b2obobo$33bo2$19b2o$20bo8b
      o$20bobo5b2o$21b2o$35bo$36bo$34b3o2$25bo$25b2o$24bobo4b2o22bo$31bo21b3o$32b3o17bo$34bo17b2o
      2$45bo$46b2o12b2o$45b2o14bo$3b2o56bob2o$4bo9b2o37bo5b3o2bo$2bo10bobo37b2o3bo3b2o$2b5o8bo5b2o
      35b2obo$7bo13bo22b2o15bo$4b3o12bobo21bobo12b3o$3bo15b2o22bo13bo$3bob2o35b2o5bo8b5o$b2o3bo3b
      2o37bobo10bo$o2b3o5bo37b2o9bo$2obo56b2o$3bo14b2o$3b2o12b2o$19bo2$11b2o17bo$12bo17b3o$9b3o21b
      o$9bo22b2o4bobo$38b2o$39bo2$28b3o$28bo$29bo$42b2o$35b2o5bobo$35bo8bo$44b2o2$31bo$30bobob2o$
      30bobobobo$27b2obobo3bo2bo$27bo2bo2b2ob4o$29b2o4bo$35bobo$36b2o!`,
  },
  {
    id: "relay",
    name: "Relay",
    aliases: ["p60-relay"],
    note: "Two pentadecathlons bat a glider to and fro.",
    claim: { kind: "oscillator", period: 60 },
    cells: "27bo4bo$16b2o7b2ob4ob2o$17b2o8bo4bo$16bo$2bo4bo$2ob4ob2o$2bo4bo!",
  },
  {
    id: "p22-gun",
    name: "p22 gun",
    note: "Two copies of an oscillator by Jason Summers make a closer stream than Gosper's gun does.",
    discoverer: "David Eppstein",
    claim: { kind: "gun", period: 22 },
    cells: `
      18b2o$19bo7bo$19bobo14b2o$20b2o12b2o2bo$24b3o7b2ob2o$24b2ob2o7b3o$24bo2b2o12b2o$25b2o14bobo
      $35bo7bo$43b2o2$2o23bo$bo21bobo$bobo13b3o4b2o$2b2o3bo8bo3bo$6bob2o6bo4bo$5bo4bo6b2obo9bo$6b
      o3bo8bo3b2o6bo$7b3o13bobo3b3o$25bo$25b2o!`,
  },
  {
    id: "bi-gun",
    name: "Bi-gun",
    note: "Two pairs of twin bees fire in opposite directions.",
    discoverer: "Bill Gosper",
    claim: { kind: "gun", period: 46 },
    cells: `
      11bo$10b2o$9b2o$10b2o2b2o$38bo$38b2o8b2o$39b2o7b2o$10b2o2b2o18b2o2b2o$2o7b2o$2o8b2o$11bo$34b
      2o2b2o$39b2o$38b2o$38bo!`,
  },
  {
    id: "p60-gun",
    name: "p60 gun",
    note: "Queen bees make a stream that is sparse enough for a Snark.",
    discoverer: "Bill Gosper",
    claim: { kind: "gun", period: 60 },
    cells: `
      27bo$27b4o$11bo16b4o$10bobo5b2o8bo2bo5b2o$3b2o3b2o3bo14b4o5b2o$3b2o3b2o3bo4bobob2o3b4o$8b2o
      3bo5b2o3bo2bo$10bobo10bo$11bo8bo2bo2$26bobo$28bo$24bo$26bo$25bo2$11b2o$11b2o4bo$2o6b2o6b5ob
      2o$2o5b3o5bo2b2o4bo$8b2o5b2o8bo12bo$11b2o4bo7bo10bobo$11b2o12bo11b2o$24bo8b2o$22b2o9bobo$35b
      o$35b2o!`,
  },
  {
    id: "ak-94",
    name: "AK-94",
    note: "A small gun whose stream is slow enough for a syringe.",
    discoverer: "Mike Playle",
    claim: { kind: "gun", period: 94 },
    cells: `
      7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5b3o26bo
      b2o$8bo22b2obo2bo$7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo11bo3bo10b3o$3b
      o11bo3bo12bo$3b2o11bobo$b2o2bobo9bo$o2bo2b2o$b2o16b2o$19bo$13b2o5b3o$13b2o7bo!`,
  },
  {
    id: "p256-gun",
    name: "p256 gun",
    aliases: ["machine-gun"],
    note: "One Herschel runs round four R64 conduits. It sheds a glider at each turn.",
    discoverer: "David Buckingham",
    claim: { kind: "gun", period: 256 },
    cells: `
      31b2o$31b2o5b2o$38b2o3$7b2o27b2o$7b2o27b2o$42b2o$42b2o$b2o$b2o$5b2o$5b2o15bo$22bobo$22b3o$24b
      o$2o$2o14$47b2o$47b2o4$42b2o$42b2o$46b2o$46b2o$5b2o$5b2o$11b2o27b2o$11b2o27b2o3$9b2o$9b2o5b
      2o$16b2o!`,
  },
];
