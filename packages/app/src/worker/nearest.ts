import { bitLength, drawPattern, type Pattern } from "@farlife/engine";

const SIDE = 64;

/**
 * A live cell near (x, y), or null if there is none. It looks through a small window that closes in on the
 * nearest lit pixel, several octaves at a time, so the cost follows the distance's digits.
 */
export function nearestLiveCell(pattern: Pattern, x: bigint, y: bigint): { x: bigint; y: bigint } | null {
  const { bounds } = pattern;
  if (!bounds) return null;
  const distance = (value: bigint): bigint => (value < 0n ? -value : value);
  const reach = distance(bounds.x - x) + distance(bounds.y - y) + bounds.width + bounds.height;
  let centre = { x, y };
  for (let scale = Math.max(0, bitLength(reach) - 4); ; scale = Math.max(0, scale - 3)) {
    const shift = BigInt(scale);
    const left = centre.x - (BigInt(SIDE / 2) << shift);
    const top = centre.y - (BigInt(SIDE / 2) << shift);
    const pixels = drawPattern(pattern, { x: left, y: top, scale, width: SIDE, height: SIDE });
    // From far away only the direction counts.
    const [dx, dy] = [(x - left) >> shift, (y - top) >> shift];
    const excess = BigInt(Math.max(0, bitLength(distance(dx) + distance(dy)) - 20));
    const [column, row] = [Number(dx >> excess), Number(dy >> excess)];
    let [best, least] = [0, Infinity];
    for (let i = 0; i < pixels.length; i++) {
      const squared = ((i % SIDE) - column) ** 2 + (Math.floor(i / SIDE) - row) ** 2;
      if (pixels[i] !== 0 && squared < least) [best, least] = [i, squared];
    }
    centre = {
      x: left + (BigInt(best % SIDE) << shift),
      y: top + (BigInt(Math.floor(best / SIDE)) << shift),
    };
    if (scale === 0) return centre;
  }
}
