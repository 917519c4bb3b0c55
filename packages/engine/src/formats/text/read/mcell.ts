/** MCell: `#KEY value` lines, with a run-length body spread over the `#L` lines. */
import { FarlifeError } from "../../../base/errors.ts";
import { quote } from "../../../base/text.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { CAPITAL_L, HASH } from "../../../base/ascii.ts";
import type { Source } from "../sniff/detect.ts";
import type { Draft } from "../draft.ts";
import { characterAt, Lines } from "../../../base/lines.ts";
import { translateRule } from "./mcell-rules.ts";
import { withoutProse } from "../sniff/prose.ts";
import { RunReader } from "../../../pattern/runs/reader.ts";

const isBody = ({ bytes, first, lead }: Lines): boolean => lead === HASH && bytes[first + 1] === CAPITAL_L;

function readKeys(bytes: Uint8Array, draft: Draft): Map<string, string> {
  const keys = new Map<string, string>();
  for (const lines = new Lines(bytes); lines.next();) {
    if (lines.isBlank || isBody(lines)) continue;
    if (lines.lead !== HASH)
      throw lines.error(`every MCell line starts with #, but this is ${quote(lines.text(80))}`);
    const [, key, value] = /^#(\w*)\s?(.*)$/s.exec(lines.text())!;
    if (/^[DCNO]$/.test(key)) draft.addNote(key, value);
    // A long rule goes on over several lines.
    else if (/^RULE$/i.test(key)) keys.set("RULE", (keys.get("RULE") ?? "") + value.trim());
    else if (/^(GAME|GOLLY|BOARD|WRAP)$/i.test(key)) keys.set(key.toUpperCase(), value.trim());
  }
  return keys;
}

function ruleOf(keys: Map<string, string>, draft: Draft): string {
  const game = keys.get("GAME") ?? "";
  const stated = keys.get("RULE") ?? "";
  const forGolly = keys.get("GOLLY");
  if (draft.rules.isChosen) return forGolly ?? stated;
  const { text: rule, source } = forGolly
    ? { text: forGolly, source: undefined }
    : translateRule(game, stated);
  if (source) draft.rules.addFile(source);
  const board = keys.get("BOARD");
  if (board === undefined || rule.includes(":")) return rule;
  const size = /^(\d+)\s*x\s*(\d+)$/i.exec(board);
  if (!size) throw new FarlifeError("input", `#BOARD needs a size such as 100x80, not ${quote(board)}`);
  return `${rule}:${keys.get("WRAP") === "1" ? "T" : "P"}${size[1]},${size[2]}`;
}

export async function readMCell(source: Source, draft: Draft): Promise<Pattern> {
  const bytes = withoutProse(source, draft);
  draft.rules.set(ruleOf(readKeys(bytes, draft), draft));
  await draft.rules.settle();
  const { rule, states, pastStates } = draft.rules;
  // In a two-state game, the further states are colours that show a cell's age.
  const dialect = {
    dead: ".",
    alive: "A",
    prefixes: "abcdefghij",
    states: states === 2 ? 256 : states,
    pastStates,
  };
  const runs = new RunReader(bytes, dialect);
  for (const lines = new Lines(bytes); lines.next();) {
    const stop = isBody(lines) ? runs.read(lines.first + 2, lines.end) : lines.end;
    if (stop < lines.end) throw lines.error(`${characterAt(bytes, stop)} is not an MCell symbol`);
  }
  const cells = Pattern.fromData(runs.finish());
  const { topology } = rule;
  const used = cells.bounds;
  if (topology && used) {
    // As in Golly, the live cells' size decides, and any dead margin before them pushes them off centre.
    const start = (side: number, length: bigint): bigint =>
      ((BigInt(side) + 1n - length) >> 1n) - BigInt(side >> 1);
    draft.position = {
      x: start(topology.width, used.width),
      y: start(topology.height, used.height),
    };
  }
  if (states > 2 || cells.planes.length === 0) return cells;
  draft.warnings.add("MCell's coloured cells were all read as alive");
  return Pattern.fromTree(cells.tree);
}
