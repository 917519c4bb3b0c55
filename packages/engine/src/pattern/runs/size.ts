/** The size that an RLE body spells out, in which dead cells at the edges and a last `$` count too. */
export function spelledSize(runs: string): { width: bigint; height: bigint } {
  let width = 0n;
  let height = 1n;
  let x = 0n;
  for (const [, digits, symbol] of runs.replace(/#.*|\s/g, "").matchAll(/(\d*)([p-y][A-X]|[^\d!]|!|$)/g)) {
    if (symbol === "!" || symbol === "") break;
    const count = BigInt(digits || 1);
    if (symbol === "$") height += count;
    x = symbol === "$" ? 0n : x + count;
    if (x > width) width = x;
  }
  return { width, height };
}
