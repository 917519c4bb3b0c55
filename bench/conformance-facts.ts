/** Sets what `identify` computes beside what each file's comments state: period, speed, cells and lifespan. */
import { readFileSync } from "node:fs";
import {
  describeIdentity,
  describeSpeed,
  FarlifeError,
  identify,
  isMoving,
  readPattern,
  velocityOfIdentity,
  type Identity,
  type Scene,
} from "../packages/engine/src/index.ts";

interface Figure {
  readonly name: string;
  /** Its first group is the stated value. */
  readonly wording: RegExp;
  /** The values that bear the statement out. There are none where the verdict has no such figure. */
  ours(identity: Identity): unknown[];
}

const MAX_GENERATIONS = 2 ** 20;
const MAX_MS = 30_000;
const THING = String.raw`(?:oscillator|shuttle|hassler|spaceship|ship|gun|puffer|rake)\b`;
/** Only a sentence that says what the pattern is, and not what it is made of or used for. */
const SUBJECT = /^(?:(?:an?|the|this is|it is|it has|has|one of the) |period|lifespan|runs for|p\d)/i;
const OTHER_THINGS =
  / (?:of|for|with(?! (?:an? )?(?:lifespan|speed|period))|that|which|in which|from|by|using|to be|based|made|composed|used|and a)\b(?! \d).*/i;

const FIGURES: readonly Figure[] = [
  {
    name: "period",
    wording: new RegExp(String.raw`\b(?:period[- ]|p)(\d+) [\w/(), -]*?${THING}`, "i"),
    ours: (identity) => [
      identity.period ?? undefined,
      "growth" in identity ? identity.streamPeriod : undefined,
    ],
  },
  {
    name: "speed",
    wording: new RegExp(String.raw`(?<!\S)((?:\d*|\(\d+,\d+\))c/\d+) [\w -]*?${THING}`),
    ours(identity) {
      const velocity = velocityOfIdentity(identity);
      if (!velocity) return [];
      // A speed is also written unreduced, as 2c/4.
      const cells = Math.max(Math.abs(velocity.dx), Math.abs(velocity.dy));
      return [
        isMoving(velocity) ? describeSpeed(velocity).split(" ")[0] : "0",
        `${cells}c/${velocity.period}`,
      ];
    },
  },
  {
    name: "cells",
    wording: /\b(\d+)-(?:cell|bit) (?:pseudo |strict )?still life\b/i,
    ours(identity) {
      if (identity.type === "unknown") return [];
      return [identity.type === "still life" ? identity.facts.minPopulation : identity.type];
    },
  },
  {
    name: "lifespan",
    wording: /\b(?:lifespan(?: of|:)?|runs for) (\d[\d,]*)/i,
    ours: (identity) => [
      identity.type === "dies" ? identity.diesAt : "lifespan" in identity ? identity.lifespan : undefined,
    ],
  },
];

function statedIn(scene: Scene): [figure: Figure, value: string][] {
  const sentences = (scene.info?.comments ?? []).flatMap((line) => line.trim().split(/(?<=\.) +/));
  const clauses = sentences
    .filter((sentence) => SUBJECT.test(sentence))
    .map((one) => one.replace(/^one of /i, "").replace(OTHER_THINGS, ""));
  return FIGURES.flatMap((figure): [Figure, string][] => {
    const value = clauses.map((clause) => figure.wording.exec(clause)?.[1]).find(Boolean);
    return value ? [[figure, value.replaceAll(/,(?=\d{3})/g, "")]] : [];
  });
}

/** Prints a line for each stated figure, and the agreement. False if nothing was compared. */
export async function compareFacts(files: readonly [name: string, path: string][]): Promise<boolean> {
  const tallies = new Map(FIGURES.map(({ name }) => [name, { agrees: 0, differs: 0, unknown: 0 }]));
  for (const [name, path] of files) {
    const read = await readPattern(readFileSync(path)).catch((error) => {
      if (!(error instanceof FarlifeError)) throw error;
    });
    const stated = read ? statedIn(read.scene) : [];
    if (stated.length === 0) continue;
    const signal = AbortSignal.timeout(MAX_MS);
    const identity = await identify(read!.scene, { maxGenerations: MAX_GENERATIONS, signal }).catch(
      (error) => {
        if (!signal.aborted) throw error;
      },
    );
    for (const [figure, value] of stated) {
      const ours = identity ? figure.ours(identity).filter((one) => one !== undefined) : [];
      const isKnown = identity && identity.type !== "unknown";
      const outcome = !isKnown ? "unknown" : ours.map(String).includes(value) ? "agrees" : "differs";
      tallies.get(figure.name)![outcome]++;
      console.log(
        `${outcome.padEnd(9)}${name}: ${figure.name} ${value}; ${identity ? describeIdentity(identity) : "out of time"}`,
      );
    }
  }
  console.log();
  for (const [name, { agrees, differs, unknown }] of tallies)
    console.log(
      `${name}: ${agrees + differs + unknown} stated, ${agrees} agree, ${differs} differ, ${unknown} unknown`,
    );
  return [...tallies.values()].some(({ agrees, differs }) => agrees + differs > 0);
}
