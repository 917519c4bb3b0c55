/** A copy of `array` with room for at least `length` items, or `array` itself if it has the room. */
export function withRoom<T extends Int32Array | Uint16Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => T)(Math.max(length, array.length * 2));
  grown.set(array);
  return grown;
}

/** Numbers distinct tuples of 32-bit integers 1, 2, 3... in the order in which they first arrive. */
export class TupleSet {
  /** Tuple n starts at `n * width`; tuple 0 is all zeros and never handed out. Replaced as the set grows. */
  items: Int32Array;
  size = 0;
  readonly #width: number;
  #slots = new Int32Array(16);

  constructor(width: number) {
    this.#width = width;
    this.items = new Int32Array(width * 8);
  }

  /** Makes room for some more than `count` tuples at once, which is cheaper than growing by stages. */
  reserve(count: number): void {
    const room = this.size + count + (count >> 3);
    this.items = withRoom(this.items, (room + 1) * this.#width);
    if (room * 2 >= this.#slots.length) this.#rehash(2 ** (33 - Math.clz32(room)));
  }

  intern(tuple: Int32Array): number {
    const width = this.#width;
    const slots = this.#slots;
    const mask = slots.length - 1;
    let items = this.items;
    let slot = this.#hash(tuple, 0) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const start = slots[slot] * width;
      let same = 0;
      while (same < width && items[start + same] === tuple[same]) same++;
      if (same === width) return slots[slot];
    }
    const number = ++this.size;
    items = withRoom(items, (number + 1) * width);
    this.items = items;
    for (let i = 0; i < width; i++) items[number * width + i] = tuple[i];
    slots[slot] = number;
    if (number * 2 > mask) this.#rehash(slots.length * 4);
    return number;
  }

  #hash(source: Int32Array, start: number): number {
    let hash = 0;
    for (let i = 0; i < this.#width; i++) {
      hash = Math.imul(hash ^ source[start + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  #rehash(slotCount: number): void {
    const slots = new Int32Array(slotCount);
    this.#slots = slots;
    const mask = slots.length - 1;
    for (let number = 1; number <= this.size; number++) {
      let slot = this.#hash(this.items, number * this.#width) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = number;
    }
  }
}
