/** A typed grid under a many-state rule: each number is a state. */
import { Lines } from "../../../base/lines.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { StateCollector } from "../../../pattern/state-collector.ts";
import type { Draft } from "../draft.ts";
import { MAX_GRID_BYTES } from "../limits.ts";
import type { Source } from "../sniff/detect.ts";
import { readComment } from "../sniff/diagram.ts";
import { isNote, statesInRow } from "../sniff/grids.ts";
import { isComment } from "../sniff/rows.ts";

export async function readDigits({ bytes }: Source, draft: Draft): Promise<Pattern> {
  for (const lines = new Lines(bytes); lines.next();) {
    if (isComment(lines)) readComment(lines.text(), draft);
    else draft.rules.overhear(lines.text(1000));
  }
  await draft.rules.settle();
  const { states, pastStates } = draft.rules;
  const cells = new StateCollector();
  let y = 0;
  for (const lines = new Lines(bytes); lines.next();) {
    const line = lines.text(MAX_GRID_BYTES);
    const row = isNote(line) ? [] : statesInRow(line)!;
    for (const [x, state] of row.entries()) {
      if (state >= states) throw lines.error(`a cell has state ${state}, ${pastStates}`);
      cells.addRun(x, y, 1, state);
    }
    if (row.length > 0) y++;
  }
  return Pattern.fromData(cells.finish());
}
