/** Byte-level mutations, biased towards the tokens and numbers that parsers treat specially. */

// oxfmt-ignore
const TOKENS = [
  "\n", "\r", "\r\n", " ", "\t", "\0", "\u00a0", "\ufeff", "\u2028", "\x1b[2J", "é", "😀", "!", "$", "#", "-", "+", ",", ":", "/", "=", "*", ".",
  "b", "o", "A", "F", "X", "pA", "yO", "z", "y", "0", "1", "9", "16", "255", "4096", "65536", "16777216", "2147483647", "-2147483649",
  "4503599627370496", "9007199254740993", "1e400", String(2n ** 4096n), "9".repeat(1300), "x = 3, y = 3", "rule = ", "#CXRLE Pos=", "Gen=",
  "#P ", "#R ", "#G ", "#L ", "#N", "#BOARD ", "#Life 1.05\n", "#Life 1.06\n", "[M2]\n", "#MCell\n", "History", "MAP", ":T", ":K", ":S", "B0", "V", "H",
  "[code]", "[/code]", "```", "`", "<pre>", "<br>", "&#", "> ", '"', "\\n", "{", "}", "[]", "null", "__proto__", "constructor",
  "@RULE Own\n", "@TABLE\n", "@TREE\n", "@COLORS\n", "var a={0,1}\n", "[[ ", " ]]", "PASTE o! ", "PASTET ", "EVERY ", " XT 1 1", "[9]", "LABEL ", "#B a\n", "#I :a 1 1\n", "@!", "Super", "R500", "C256",
  "..", "%", "&", "(", "e", "\\",
].map((token) => Buffer.from(token));

const LONGEST_INPUT = 2 ** 18;

export function mutate(seed: Uint8Array, others: readonly Uint8Array[], random: () => number): Uint8Array {
  const below = (count: number): number => Math.floor(random() * count);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const pieceOf = (bytes: Uint8Array): Uint8Array =>
    bytes.subarray(below(bytes.length)).subarray(0, 1 + below(40));

  let bytes = seed;
  for (let count = 1 + below(1 + below(6)); count > 0; count--) {
    const at = below(bytes.length + 1);
    const repeated = (piece: Uint8Array): Uint8Array =>
      Buffer.alloc(piece.length * 2 ** below(14), piece.length > 0 ? piece : 0);
    const [removed, added] = pick<() => [number, Uint8Array | number[]]>([
      () => [1, [bytes[at] ^ (1 << below(8))]],
      () => [1, [pick([0, 1, 127, 128, 255, below(256)])]],
      () => [1, [bytes[at] + pick([-1, 1])]],
      () => [1 + below(12), []],
      () => [below(4) === 0 ? bytes.length : 1, []],
      () => [0, pick(TOKENS)],
      () => [1 + below(3), pick(TOKENS)],
      () => [0, pieceOf(bytes)],
      () => [below(8), pieceOf(pick(others))],
      () => [0, repeated(below(2) ? pick(TOKENS) : pieceOf(bytes))],
    ])();
    bytes = Buffer.concat([
      bytes.subarray(0, at),
      Uint8Array.from(added),
      bytes.subarray(at + removed),
    ]).subarray(0, LONGEST_INPUT);
  }
  return bytes;
}

/** The seed with a piece of itself, a token or one of its lines repeated, and perhaps something wrong after that. */
export function stretch(seed: Uint8Array, bytes: number, random: () => number): Uint8Array {
  const below = (count: number): number => Math.floor(random() * count);
  const token = (): Uint8Array => TOKENS[below(TOKENS.length)];
  const isLine = below(4) === 0;
  const place = below(seed.length);
  const at = isLine ? seed.subarray(0, place).lastIndexOf(10) + 1 : place;
  const own = seed.subarray(
    at,
    isLine ? seed.indexOf(10, at) + 1 || seed.length : at + 1 + below(1 + below(8)),
  );
  const piece = isLine || below(2) === 0 ? own : Buffer.concat([token(), token()].slice(below(2)));
  const run = Buffer.alloc(Math.ceil(bytes / piece.length) * piece.length, piece);
  return Buffer.concat([seed.subarray(0, at), run, ...[token()].slice(below(2)), seed.subarray(at)]);
}
