/** Velocities as Life users write them. A hexagonal grid is named as it is drawn, with each row half a cell to the left. */
import { FarlifeError } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import { gcd, type Velocity } from "./motion.ts";
import { orient, ORIENTATIONS, type Grid } from "./orientations.ts";

type Step = readonly [x: number, y: number];

/** The orthogonal and diagonal headings, clockwise from east, each with its least move. */
// oxfmt-ignore
const HEADINGS: Readonly<Record<Grid, Readonly<Record<string, Step>>>> = {
  square: {
    east: [1, 0], "south-east": [1, 1], south: [0, 1], "south-west": [-1, 1],
    west: [-1, 0], "north-west": [-1, -1], north: [0, -1], "north-east": [1, -1],
  },
  hexagonal: {
    east: [1, 0], "east-south-east": [2, 1], "south-east": [1, 1], south: [1, 2],
    "south-west": [0, 1], "west-south-west": [-1, 1], west: [-1, 0], "west-north-west": [-2, -1],
    "north-west": [-1, -1], north: [-1, -2], "north-east": [0, -1], "east-north-east": [1, -1],
  },
};

/** A move as numbers of steps along two neighbouring axes of the grid, the greater first. */
function stepsOf(dx: number, dy: number, grid: Grid): [major: number, minor: number] {
  // Some orientation puts the move between the headings (1, 0) and (1, 1).
  const [x, y] = ORIENTATIONS[grid].all
    .map((orientation) => orient(orientation, dx, dy))
    .find(([across, down]) => down >= 0 && across >= (grid === "hexagonal" ? 2 * down : down))!;
  return grid === "hexagonal" ? [x - y, y] : [x, y];
}

/** Such as "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique". */
export function describeSpeed({ period, dx, dy }: Velocity, grid: Grid = "square"): string {
  const common = gcd(period, gcd(dx, dy));
  const [major, minor] = stepsOf(dx / common, dy / common, grid);
  const light = period === common ? "c" : `c/${period / common}`;
  if (minor !== 0 && minor !== major) return `(${major},${minor})${light} oblique`;
  return `${major === 1 ? "" : major}${light} ${minor === 0 ? "orthogonal" : "diagonal"}`;
}

/** The heading as it is drawn, in radians clockwise from east. */
export function angleOf({ dx, dy }: Velocity, grid: Grid): number {
  return grid === "hexagonal" ? Math.atan2((dy * Math.sqrt(3)) / 2, dx - dy / 2) : Math.atan2(dy, dx);
}

/** The nearest named heading of something that moves, such as "north-east". */
export function describeHeading(velocity: Velocity, grid: Grid = "square"): string {
  const names = Object.keys(HEADINGS[grid]);

  return names.at(Math.round((angleOf(velocity, grid) / (2 * Math.PI)) * names.length))!;
}

const VELOCITY = /^(?:\(?([+-]?\d+)[,;]([+-]?\d+)\)?c?|([+-]?)(\d*)c)(?:\/(\d+))?([a-z-]*)$/;
const KIND_OF_HEADING = /^(|orthogonal|diagonal|oblique)$/;
const SCREEN_WORDS: Readonly<Record<string, string>> = { right: "e", left: "w", up: "n", down: "s" };

/** "north-east", "northeast" and "ne" are all "ne". */
const initialsOf = (heading: string): string =>
  heading.replaceAll("-", "").replaceAll(/north|south|east|west/g, (word) => word[0]);

function stepOfHeading(word: string, grid: Grid): Step | undefined {
  const headings = Object.entries(HEADINGS[grid]);
  const name = word.replaceAll("-", "").replace(/^(orthogonal|diagonal|oblique)(?=.)/, "");
  if (/^(|o|orthogonal)$/.test(name)) return headings[0][1];
  if (/^(d|diagonal)$/.test(name)) return headings[1][1];
  const initials = Object.hasOwn(SCREEN_WORDS, name) ? SCREEN_WORDS[name] : initialsOf(name);
  return headings.find(([heading]) => initialsOf(heading) === initials)?.[1];
}

/** Reads "(23,-5)c/79", with x rightwards and y downwards, or a speed and a heading, as in "2c/5 west". */
export function parseVelocity(text: string, grid: Grid = "square"): Velocity {
  const plain = text.toLowerCase().replaceAll(/\s/g, "").replaceAll("−", "-");
  const [isRead, x, y, sign, speed, period = "1", word = ""] = VELOCITY.exec(plain) ?? [];
  const move =
    x === undefined
      ? stepOfHeading(word, grid)?.map((step) => step * Number(sign + (speed || 1)))
      : KIND_OF_HEADING.test(word) && [Number(x), Number(y)];
  if (!isRead || !move)
    throw new FarlifeError("input", `${quote(text)} is not a velocity such as (23,5)c/79 or c/4 north-east`);
  // Adding 0 turns a negative zero into the plain one.
  const velocity = { period: Number(period), dx: move[0] + 0, dy: move[1] + 0 };
  if (velocity.period === 0) throw new FarlifeError("input", "a velocity's period cannot be 0");
  if (!Object.values(velocity).every(Number.isSafeInteger))
    throw new FarlifeError("limit", "the numbers of a velocity must be below 2^53");
  return velocity;
}
