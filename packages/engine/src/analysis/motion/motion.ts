/** Exact arithmetic on steady motion. */

/** A move of (dx, dy) cells every `period` generations. */
export interface Velocity {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export const AT_REST: Velocity = { period: 1, dx: 0, dy: 0 };

/** Debris of period 1, 2 or 3 is the same again after this many generations, so it does not count as activity. */
export const DEBRIS_PERIOD = 6n;

/** A point on the board: the cell (x, y), and how far into it, each from 0 to 1. */
export interface Position {
  readonly x: bigint;
  readonly y: bigint;
  readonly fx: number;
  readonly fy: number;
}

/** Steady motion through a point, which is reached at `generation`. */
export interface Course extends Velocity, Position {
  readonly generation: bigint;
}

export const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** Infinity once it is too large to be exact. */
export function lcm(a: number, b: number): number {
  const multiple = Number.isFinite(a + b) ? (a / gcd(a, b)) * b : Infinity;
  return Number.isSafeInteger(multiple) ? multiple : Infinity;
}

export function divisorsOf(value: number): number[] {
  const low: number[] = [];
  for (let divisor = 1; divisor * divisor <= value; divisor++) if (value % divisor === 0) low.push(divisor);
  return [...new Set([...low, ...low.toReversed().map((divisor) => value / divisor)])];
}

export function primeFactorsOf(value: number): number[] {
  const primes: number[] = [];
  for (let prime = 2; prime * prime <= value; prime++) {
    if (value % prime === 0) primes.push(prime);
    while (value % prime === 0) value /= prime;
  }
  return value > 1 ? [...primes, value] : primes;
}

/** Rounds down, where `/` rounds towards zero. The divisor is positive. */
export const floorDivide = (a: bigint, b: bigint): bigint => (a < 0n ? (a - b + 1n) / b : a / b);

export const isMoving = ({ dx, dy }: Velocity): boolean => dx !== 0 || dy !== 0;

export const isSameVelocity = (a: Velocity, b: Velocity): boolean =>
  a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;

/** The whole periods in `elapsed` generations, rounded down, and the generations left over. */
export function splitIntoLaps(elapsed: bigint, period: number): [laps: bigint, phase: number] {
  const laps = floorDivide(elapsed, BigInt(period));
  return [laps, Number(elapsed - laps * BigInt(period))];
}

/** `from`, moved by a finite number of cells. */
export function movePosition(from: Position, dx: number, dy: number): Position {
  const wholeX = Math.floor(from.fx + dx);
  const wholeY = Math.floor(from.fy + dy);
  return {
    x: from.x + BigInt(wholeX),
    y: from.y + BigInt(wholeY),
    fx: from.fx + dx - wholeX,
    fy: from.fy + dy - wholeY,
  };
}

export function offsetBetween(from: Position, to: Position): [dx: number, dy: number] {
  return [Number(to.x - from.x) + to.fx - from.fx, Number(to.y - from.y) + to.fy - from.fy];
}

export const distanceBetween = (a: Position, b: Position): number => Math.hypot(...offsetBetween(a, b));

export const middleOfCell = (x: bigint, y: bigint): Position => ({ x, y, fx: 0.5, fy: 0.5 });

/** Where a course is at any generation, earlier ones included. */
export function positionAt(course: Course, generation: bigint): Position {
  const { x, y, fx, fy, dx, dy, period } = course;
  const [laps, phase] = splitIntoLaps(generation - course.generation, period);
  const lapStart = { x: x + laps * BigInt(dx), y: y + laps * BigInt(dy), fx, fy };
  return movePosition(lapStart, (dx * phase) / period, (dy * phase) / period);
}

export function distinctVelocities(velocities: readonly Velocity[]): Velocity[] {
  const byKey = new Map(
    velocities.map(({ period, dx, dy }) => [`${period} ${dx} ${dy}`, { period, dx, dy }]),
  );
  return [...byKey.values()];
}
