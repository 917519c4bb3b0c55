/** How one axis of the board is cut into tiles. Positions count from the grid's origin. */
export interface Axis {
  /** The tile that holds a position. */
  indexAt(position: bigint): bigint;
  startOf(index: bigint): bigint;
  /** A tile with the one before and the one after it. Null is off the board. */
  around(index: bigint): (bigint | null)[];
}

/** The cells from 0 up to `length` are put in the middle of a tile, if they fit in one. */
export function endlessAxis(tileSide: number, length: number): Axis {
  const side = BigInt(tileSide);
  const lead = BigInt(Math.max(0, tileSide - length) >> 1);
  return {
    indexAt: (position) =>
      position + lead < 0n ? (position + lead + 1n) / side - 1n : (position + lead) / side,
    startOf: (index) => index * side - lead,
    around: (index) => [index - 1n, index, index + 1n],
  };
}

/** The tiles are as near equal as can be, so none of several is under half of `tileSide`. */
export function boundedAxis(tileSide: number, first: bigint, length: bigint, wraps: boolean): Axis {
  const count = (length - 1n) / BigInt(tileSide) + 1n;
  const onBoard = (index: bigint): bigint | null =>
    index >= 0n && index < count ? index : wraps ? (index + count) % count : null;
  return {
    indexAt(position) {
      const offset = position < first ? 0n : position < first + length ? position - first : length - 1n;
      return ((offset + 1n) * count - 1n) / length;
    },
    startOf: (index) => first + (index * length) / count,
    around: (index) => [onBoard(index - 1n), index, onBoard(index + 1n)],
  };
}

/** A bounded axis with one more tile at each end, a cell thick: see seams.ts. */
export function ringedAxis(tileSide: number, first: bigint, length: bigint): Axis {
  const inner = boundedAxis(tileSide, first, length, false);
  const after = inner.indexAt(first + length) + 1n;
  return {
    indexAt: (position) =>
      position < first ? -1n : position < first + length ? inner.indexAt(position) : after,
    startOf: (index) =>
      index < 0n ? first - 1n : index > after ? first + length + 1n : inner.startOf(index),
    around: (index) => [index < 0n ? null : index - 1n, index, index < after ? index + 1n : null],
  };
}
