/** Puts the effects of a placement as a builder would: "Piece survives; glider turned 90°". */
import { exactNumber } from "../../base/numbers.ts";
import { isMoving, isSameVelocity } from "../motion/motion.ts";
import type { Grid } from "../motion/orientations.ts";
import { angleOf, describeHeading } from "../motion/velocity-text.ts";
import { listCounts } from "../verdict/describe.ts";
import type { Effects, Thing } from "./effects.ts";

export interface Summary {
  readonly survives: boolean;
  /** The outcome, without its timing. */
  readonly title: string;
  /** The same for one placement, with how long it takes. */
  readonly line: string;
  /** The names of what is made, each once. */
  readonly made: readonly string[];
  /** Where the ships that are made go, each once. */
  readonly headings: readonly string[];
  /** How many things it leaves to be cleared away. The cleanest outcomes have 0. */
  readonly clutter: number;
}

/** "board": the effects were found with the board and the piece in each other's roles. */
export type Viewpoint = "piece" | "board";

const MOST_KINDS = 4;
const LONGEST_CODE = 20;
/** The clutter of a reaction that was not seen to end. */
const ENDLESS = 2 ** 20;

const counted = (count: number | bigint, noun: string): string =>
  `${exactNumber(count)} ${noun}${BigInt(count) === 1n ? "" : "s"}`;

function nameOf({ name, apgcode, kind, period }: Thing): string {
  if (name) return name;
  if (apgcode.startsWith("x") && apgcode.length <= LONGEST_CODE) return apgcode;
  return kind === "still life" ? kind : `p${period} ${kind === "growing" ? "engine" : kind}`;
}

const namesOf = (things: readonly Thing[]): string[] => [...new Set(things.map(nameOf))].sort();

/** The commonest first, as in "2 × block, 1 × glider and 3 more". */
function listThings(things: readonly Thing[]): string {
  const kinds = namesOf(things)
    .map((name) => ({ name, count: things.filter((thing) => nameOf(thing) === name).length }))
    .sort((a, b) => b.count - a.count);
  return listCounts(kinds, MOST_KINDS);
}

/** The angle between two headings as they are drawn, from 0 to 180 degrees. */
function turnBetween(from: Thing, to: Thing, grid: Grid): number {
  const degrees = Math.round((Math.abs(angleOf(to, grid) - angleOf(from, grid)) * 180) / Math.PI);
  return Math.min(degrees, 360 - degrees);
}

/** Whether the things are one ship or, in a machine, one stream. */
function isOneSignal(ships: readonly Thing[], { state }: Effects): boolean {
  const [first] = ships;
  const isLikeFirst = (ship: Thing): boolean => ship.apgcode === first.apgcode && isSameVelocity(ship, first);
  return ships.length === 1 || (state === "running" && ships.length > 1 && ships.every(isLikeFirst));
}

/** What becomes of the one signal that goes in, if it is sent on or cleanly eaten. */
function fateOfSignal(effects: Effects, grid: Grid): string | null {
  const { survives, ship, made, lost } = effects;
  const inputs = [...(ship && !survives ? [ship] : []), ...lost.filter(isMoving)];
  const outputs = made.filter(isMoving);
  if (!isOneSignal(inputs, effects)) return null;
  const [input] = inputs;
  const subject = nameOf(input) + (inputs.length > 1 ? " stream" : "");
  const isEaterWhole = (survives || (ship !== null && effects.unchanged > 0)) && lost.every(isMoving);
  if (made.length === 0) return isEaterWhole ? `${subject} eaten` : null;
  if (!isOneSignal(outputs, effects)) return null;
  if (outputs[0].apgcode !== input.apgcode) return `${subject} becomes ${nameOf(outputs[0])}`;
  const turn = turnBetween(input, outputs[0], grid);
  return turn === 0 ? `${subject} shifted or delayed` : `${subject} turned ${turn}°`;
}

/** What the outcome says beyond whether the piece survives. */
function clausesOf(effects: Effects, signal: string | null): string[] {
  const { survives, state, made, lost, unchanged } = effects;
  if (state === "wrecked") return [];
  if (state === "busy") return ["still active"];
  if (state === "growing") return [`grows for ever, with ${listThings(made)}`];
  const list =
    state === "running" ? (things: readonly Thing[]): string => namesOf(things).join(", ") : listThings;
  if (!signal && !survives && state === "settled") {
    const others = unchanged > 0 ? counted(unchanged, "unchanged object") : null;
    if (made.length === 0) return [others ? `leaves only ${others}` : "leaves nothing"];
    return [`leaves ${listThings(made)}${others ? `, beside ${others}` : ""}`];
  }
  const isUntold = (thing: Thing): boolean => !signal || !isMoving(thing);
  const gains = made.filter(isUntold);
  const losses = lost.filter(isUntold);
  return [
    ...(signal ? [signal] : []),
    ...(losses.length > 0 ? [`removes ${list(losses)}`] : []),
    ...(gains.length > 0 ? [`leaves ${list(gains)}`] : []),
  ];
}

function openingOf({ survives, ship, isGrowing }: Effects, viewpoint: Viewpoint): string[] {
  if (survives) return viewpoint === "piece" ? ["piece survives"] : [];
  // A ship is there to collide, so its end goes without saying.
  if (ship) return [];
  return [isGrowing ? "piece or its stream is disturbed" : "piece is destroyed"];
}

export function summaryOf(effects: Effects, grid: Grid, viewpoint: Viewpoint = "piece"): Summary {
  const { survives, state, made, generations } = effects;
  const signal = state === "settled" || state === "running" ? fateOfSignal(effects, grid) : null;
  const clauses = clausesOf(effects, signal);
  const text = [...openingOf(effects, viewpoint), ...clauses].join("; ") || "no lasting change";
  const title = text[0].toUpperCase() + text.slice(1);
  const isTimed = generations > 0n && (state === "busy" || (state === "settled" && !signal && !survives));
  const ships = made.filter(isMoving);
  return {
    survives,
    title,
    line: isTimed ? `${title} after ${counted(generations, "generation")}` : title,
    made: namesOf(made),
    headings: [...new Set(ships.map((ship) => describeHeading(ship, grid)))].sort(),
    clutter: state === "busy" || state === "wrecked" ? ENDLESS : made.length - (signal ? ships.length : 0),
  };
}
