/** A `.wi` file: a line with the width and the height, then rows of `#` wire, `@` heads and `~` tails. */
import { SPACE } from "../../../base/ascii.ts";
import { characterAt, Lines } from "../../../base/lines.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { StateCollector } from "../../../pattern/state-collector.ts";
import type { Draft } from "../draft.ts";
import type { Source } from "../sniff/detect.ts";

/** By state. */
const SYMBOLS = " @~#";

export function readWireWorld({ bytes }: Source, draft: Draft): Pattern {
  draft.rules.set("WireWorld");
  const lines = new Lines(bytes);
  lines.next();
  const cells = new StateCollector();
  for (let y = 0; lines.next(); y++) {
    for (let at = lines.start; at < lines.end; at++) {
      if (bytes[at] === SPACE) continue;
      const state = SYMBOLS.indexOf(String.fromCharCode(bytes[at]));
      if (state < 0) throw lines.error(`${characterAt(bytes, at)} is not a cell: these rows hold #, @ and ~`);
      cells.addRun(at - lines.start, y, 1, state);
    }
  }
  return Pattern.fromData(cells.finish());
}
