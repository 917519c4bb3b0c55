import { FarlifeError } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import type { Velocity } from "./motion.ts";

const VELOCITY = /^(?:\(?([+-]?\d+)[,;]([+-]?\d+)\)?c?|([+-]?)(\d*)c)(?:\/(\d+))?([a-z-]*)$/;
// oxfmt-ignore
const HEADINGS: readonly [names: RegExp, x: number, y: number][] = [
  [/^(|o|orthogonal|e|east|right)$/, 1, 0], [/^(w|west|left)$/, -1, 0], [/^(n|north|up)$/, 0, -1],
  [/^(s|south|down)$/, 0, 1], [/^(d|diagonal|se|southeast)$/, 1, 1], [/^(sw|southwest)$/, -1, 1],
  [/^(ne|northeast)$/, 1, -1], [/^(nw|northwest)$/, -1, -1],
];

/** Reads "(23,-5)c/79", with x rightwards and y downwards, or a speed and a heading, as in "2c/5 west". */
export function parseVelocity(text: string): Velocity {
  const plain = text.toLowerCase().replaceAll(/\s/g, "").replaceAll("−", "-");
  const [isRead, x, y, sign, speed, period = "1", word = ""] = VELOCITY.exec(plain) ?? [];
  const name = word.replaceAll("-", "").replace(/^(orthogonal|diagonal|oblique)(?=.)/, "");
  const heading = HEADINGS.find(([names]) => names.test(name));
  const isKnown = x === undefined ? heading : /^(|orthogonal|diagonal|oblique)$/.test(word);
  if (!isRead || !isKnown)
    throw new FarlifeError("input", `${quote(text)} is not a velocity such as (23,5)c/79 or c/4 north-east`);
  const [dx, dy] =
    x === undefined
      ? [1, 2].map((axis) => Number(sign + (speed || 1)) * (heading![axis] as number))
      : [x, y].map(Number);
  // Adding 0 turns a negative zero into the plain one.
  const velocity = { period: Number(period), dx: dx + 0, dy: dy + 0 };
  if (velocity.period === 0) throw new FarlifeError("input", "a velocity's period cannot be 0");
  if (!Object.values(velocity).every(Number.isSafeInteger))
    throw new FarlifeError("limit", "the numbers of a velocity must be below 2^53");
  return velocity;
}
