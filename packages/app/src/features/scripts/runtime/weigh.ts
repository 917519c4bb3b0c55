/** Estimates how much memory some values hold, from a sample of what they lead to. */

const OBJECT_BYTES = 40;
const SLOT_BYTES = 8;
const ENTRY_BYTES = 32;
/** A container of up to this many values is weighed whole. */
const FEW = 8;
/** A longer string is told apart by its length, since comparing it would make the browser copy it. */
const LONGEST_COMPARED = 2 ** 16;

interface Contents {
  readonly count: number;
  readonly bytesEach: number;
  /** That many of the values, or all if there are fewer. */
  sample(size: number): unknown[];
}

function spreadOver<Item>(list: readonly Item[], size: number): Item[] {
  const length = Math.min(size, list.length);
  return Array.from({ length }, (_, index) => list[Math.floor((index * list.length) / length)]);
}

function firstOf(items: Iterable<unknown>, size: number): unknown[] {
  const first: unknown[] = [];
  for (const item of items) if (first.push(item) === size) break;
  return first;
}

/** No getter is run, and private fields cannot be seen. */
function contentsOf(value: object): Contents {
  if (Array.isArray(value))
    return { count: value.length, bytesEach: SLOT_BYTES, sample: (size) => spreadOver(value, size) };
  if (value instanceof Map || value instanceof Set)
    return { count: value.size, bytesEach: ENTRY_BYTES, sample: (size) => firstOf(value, size) };
  const keys = Object.keys(value);
  const valueAt = (key: string): unknown => Object.getOwnPropertyDescriptor(value, key)?.value;
  return { count: keys.length, bytesEach: SLOT_BYTES, sample: (size) => spreadOver(keys, size).map(valueAt) };
}

/** About `effort` values are looked at under each root. */
export function weigh(roots: readonly unknown[], effort: number): number {
  const seen = new Set<unknown>();
  const isNew = (key: unknown): boolean => seen.size < seen.add(key).size;

  function bytesOf(value: unknown, visits: number): number {
    if (typeof value === "string")
      return isNew(value.length > LONGEST_COMPARED ? value.length : value) ? value.length : 0;
    if (typeof value !== "object" || value === null || !isNew(value)) return 0;
    if (ArrayBuffer.isView(value)) return OBJECT_BYTES + bytesOf(value.buffer, 0);
    if (value instanceof ArrayBuffer) return OBJECT_BYTES + value.byteLength;
    const { count, bytesEach, sample } = contentsOf(value);
    const own = OBJECT_BYTES + count * bytesEach;
    if (visits < 1) return own;
    const sampled = sample(Math.max(FEW, Math.floor(2 * Math.sqrt(visits))));
    const sum = (values: unknown[]): number =>
      values.reduce<number>((total, item) => total + bytesOf(item, visits / (sampled.length + 1)), 0);
    if (sampled.length === count) return own + sum(sampled);
    // Whatever the values share is met in the first half of the sample, so only the second half stands for the rest.
    const first = sampled.filter((_, index) => index % 2 === 0);
    const second = sampled.filter((_, index) => index % 2 === 1);
    return own + sum(first) + (sum(second) * (count - first.length)) / second.length;
  }

  return roots.reduce<number>((total, root) => total + bytesOf(root, effort), 0);
}
