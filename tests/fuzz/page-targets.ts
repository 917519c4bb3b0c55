/** What the page and the element read besides patterns: attributes, a script's text, and a script's messages. */
import assert from "node:assert/strict";
import { Script } from "node:vm";
import { choicesOf } from "../../packages/app/src/embed/attributes.ts";
import { LIMITS } from "../../packages/app/src/features/scripts/messages.ts";
import { MessageReader } from "../../packages/app/src/features/scripts/read-message.ts";
import { compile, SourceError } from "../../packages/app/src/features/scripts/runtime/compile.ts";
import { speedOf } from "../../packages/app/src/viewer/directions.ts";
import { FarlifeError, LIMIT } from "../../packages/engine/src/index.ts";
import { bytesOf, recordsOf, textOf, type Target } from "./target.ts";

/** The input has a `name=value` on each line. A speed that makes no sense is ignored, which counts as its refusal. */
function parseAttributes(input: Uint8Array): void {
  const attributes = new Map(
    textOf(input)
      .split("\n")
      .map((line) => line.split("=", 2) as [string, string]),
  );
  // Lengths such as "100%" are the browser's to judge.
  Object.assign(globalThis, { CSS: { supports: () => false } });
  const choices = choicesOf({ getAttribute: (name) => attributes.get(name) ?? null } as Element);
  const { zoom, gps, width, height, loop, theme, colourBy, followedCell } = choices;
  for (const number of [zoom, gps, width, height, speedOf(choices)?.perSecond])
    assert(number === undefined || (number > 0 && Number.isFinite(number)));
  assert(loop === undefined || (loop > 0n && loop <= LIMIT));
  assert([undefined, "dark", "light"].includes(theme) && [undefined, "age", "behaviour"].includes(colourBy));
  assert(followedCell?.every((coordinate) => typeof coordinate === "bigint") ?? true);
  if (attributes.has("speed") && gps === undefined) throw new FarlifeError("input", "the speed is ignored");
}

const linesIn = (text: string): number => text.split(/\r\n|[\n\r\u2028\u2029]/).length;

/** The result is JavaScript in which every line has kept its number. It is never run. */
function parseScript(input: Uint8Array): void {
  const source = textOf(input);
  try {
    const compiled = compile(source, { Pattern: null });
    assert.equal(linesIn(compiled), linesIn(`${source}\n`));
    assert(new Script(compiled));
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    assert(error.message !== "" && error.line >= 1 && error.line <= linesIn(source));
    throw new FarlifeError("input", "the script has a mistake");
  }
}

/** A message is rebuilt within the limits, and what has been rebuilt reads as itself. */
function parseMessages(input: Uint8Array): void {
  const reader = new MessageReader();
  for (const data of recordsOf(input)) {
    const message = reader.read(data);
    assert.notEqual(message, data);
    assert.deepEqual(new MessageReader().read(message), message);
    const values =
      message.type === "table" ? message.rows.flat() : message.type === "line" ? message.values : [];
    for (const value of values) {
      if (typeof value === "string") assert(value.length <= LIMITS.characters + 1);
      else assert.match(value.thumbnail.path, /^[\d MHhvz]*$/);
    }
  }
}

const thumbnail = {
  width: 2,
  height: 1,
  path: "M0 0h2v1H0z",
  paint: { ground: 0, layers: [[255, "M0 0z"]] },
};
const picture = { thumbnail, caption: "2 cells", text: "2o!" };
const [minus, two] = [{ bigint: "-5" }, { bigint: "2" }];
const MESSAGES = [
  { type: "line", values: ["text", picture] },
  { type: "table", columns: ["a", "b"], rows: [["1", picture]] },
  { type: "plot", x: { floats: [0, 1] }, series: [{ name: "a", values: { floats: [3, 4] } }] },
  { type: "file", name: "a.rle", bytes: { hex: "6f21" } },
  { type: "failed", message: "it went wrong", line: 3 },
  { type: "finished", fit: { x: minus, y: two, width: two, height: two }, camera: { x: minus, zoom: 4 } },
];

export const PAGE_TARGETS: Record<string, Target> = {
  attributes: {
    seeds: bytesOf(
      "speed=1/4\nzoom=16px\nloop=40\nfollow=12,-3",
      "speed=60\nwidth=300\nheight=100%\ntheme=Dark\ncolour-by=age\nloop=",
    ),
    refused: bytesOf("speed=0", "speed=-1", "speed=1/0", "speed=fast"),
    parse: parseAttributes,
  },
  "script-text": {
    seeds: bytesOf(
      'import {\n  Pattern as P } from "farlife";\nconst a = [];\nfor (const x of [1, 2]) a.push(await x);\nreturn',
      "let n = 0, m;\nnext: while (n++ < 3) do throw await n; while (m)\nfor (const k in { n }) if (k) continue;",
    ),
    refused: bytesOf("export const a = 1;", 'import "fs";', "for (;;", `a${".b".repeat(20_000)}`),
    parse: parseScript,
  },
  "script-message": { seeds: bytesOf(...MESSAGES.map((one) => JSON.stringify([one]))), parse: parseMessages },
};
