/** Bounded boards, in Golly's notation and with Golly's edges. */
import { FarlifeError } from "../base/errors.ts";
import { LIMIT } from "../base/numbers.ts";
import type { Box } from "../base/box.ts";
import type { Topology } from "./rule.ts";

const MAX_BOARD_SIDE = 2_000_000_000;

const KINDS = { P: "plane", T: "torus", K: "klein", C: "cross", S: "sphere" } as const;
const SIDE = String.raw`(\d*)(\*?)([+-]\d+)?(\*?)`;
const SUFFIX = new RegExp(`^([PTKCS])${SIDE}(?:[,X]${SIDE})?$`);

const invalid = (reason: string): FarlifeError => new FarlifeError("input", reason);

/** Reads what follows a rule's colon. Null is the unbounded board. */
export function parseTopology(text: string): Topology | null {
  const match = SUFFIX.exec(text.toUpperCase());
  if (!match || !(match[2] || match[6]))
    throw invalid("a board is P, T, K, C or S and a size, as in :T100,80");
  const kind = KINDS[match[1] as keyof typeof KINDS];
  // As in Golly, a missing width has no end and a missing height is the width.
  const width = Number(match[2]);
  const height = Number(match[6] || match[2]);
  const starX = !!(match[3] || match[5]);
  const starY = !!(match[7] || match[9]);
  let shiftX = Number(match[4] ?? 0);
  let shiftY = Number(match[8] ?? 0);

  if (Math.max(width, height, Math.abs(shiftX), Math.abs(shiftY)) > MAX_BOARD_SIDE)
    throw new FarlifeError("limit", "a board's sides and shifts are limited to 2,000,000,000");
  const endless = width === 0 || height === 0;
  if (endless && kind !== "plane" && kind !== "torus")
    throw invalid("only a plane or a torus can have an endless side");
  if (kind === "sphere" && width !== height) throw invalid("a sphere must be square");
  if ((starX || starY) && kind !== "klein") throw invalid("only a Klein bottle has an edge marked *");
  if (starX && starY)
    throw invalid("a Klein bottle has one edge marked *; with two it is a cross-surface, C");
  const mirrorX = kind === "cross" || starX;
  const mirrorY = kind === "cross" || (kind === "klein" && !starX);

  if (shiftX !== 0 || shiftY !== 0) {
    if (kind !== "torus" && kind !== "klein")
      throw invalid("only a torus or a Klein bottle can have a shift");
    if (endless) throw invalid("a board with an endless side cannot have a shift");
    if (shiftX !== 0 && shiftY !== 0) throw invalid("only one pair of edges can have a shift");
    if (kind === "klein" && (shiftX !== 0) !== mirrorX)
      throw invalid("a Klein bottle's shift goes on the edge marked *");
    shiftX = shiftX % width;
    shiftY = shiftY % height;
  }
  if (kind === "klein") {
    // Up to renumbering, a mirrored edge has only two shifts, and only one if its length is odd.
    shiftX = shiftX !== 0 && width % 2 === 0 ? -1 : 0;
    shiftY = shiftY !== 0 && height % 2 === 0 ? -1 : 0;
  }
  if (width === 0 && height === 0) return null;
  return { kind, width, height, shiftX: shiftX || 0, shiftY: shiftY || 0, mirrorX, mirrorY };
}

/** The suffix of a rule on this board, with its colon. */
export function spellTopology(topology: Topology | null): string {
  if (!topology) return "";
  const { kind, width, height } = topology;
  if (kind === "sphere") return `:S${width}`;
  const side = (length: number, mirrored: boolean, shift: number): string => {
    if (kind === "klein") return length + (mirrored ? "*" : "") + (shift === 0 ? "" : "+1");
    return length + (shift > 0 ? `+${shift}` : shift < 0 ? String(shift) : "");
  };
  const sides = [
    side(width, topology.mirrorX, topology.shiftX),
    side(height, topology.mirrorY, topology.shiftY),
  ];
  return `:${kind[0].toUpperCase()}${sides.join(",")}`;
}

const firstOf = (length: number): number => 0 - Math.floor(length / 2);

/** The board's cells. An endless axis spans every coordinate. */
export function boardBox({ width, height }: Topology): Box {
  const start = (length: number): bigint => (length === 0 ? -LIMIT : BigInt(firstOf(length)));
  const span = (length: number): bigint => (length === 0 ? 2n * LIMIT + 1n : BigInt(length));
  return { x: start(width), y: start(height), width: span(width), height: span(height) };
}

/** -1 before the board on one axis, 1 after it, and 0 within it. */
function sideOf(position: number, length: number): number {
  if (length === 0) return 0;
  return position < firstOf(length) ? -1 : position >= firstOf(length) + length ? 1 : 0;
}

function wrap(position: number, length: number): number {
  if (length === 0) return position;
  return firstOf(length) + ((((position - firstOf(length)) % length) + length) % length);
}

const mirror = (position: number, length: number): number => 2 * firstOf(length) + length - 1 - position;

/** The board cell that (x, y), in the one-cell ring just outside the board, copies; null if it is dead. */
export function borderSource(topology: Topology, x: number, y: number): [number, number] | null {
  const { kind, width, height, shiftX, shiftY, mirrorX, mirrorY } = topology;
  if (kind === "plane") return null;
  const acrossX = sideOf(x, width);
  const acrossY = sideOf(y, height);
  // Where the edges pinch a corner together, the corner cell is its own diagonal neighbour.
  if (acrossX !== 0 && acrossY !== 0 && (kind === "cross" || kind === "sphere"))
    return [x - acrossX, y - acrossY];
  if (kind === "sphere") return [y - acrossY, x - acrossX];
  const fromX = acrossY === 0 ? x : mirrorX ? mirror(x, width) + shiftX : x + acrossY * shiftX;
  const fromY = acrossX === 0 ? y : mirrorY ? mirror(y, height) + shiftY : y + acrossX * shiftY;
  return [wrap(fromX, width), wrap(fromY, height)];
}
