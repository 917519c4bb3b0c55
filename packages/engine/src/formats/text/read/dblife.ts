/**
 * dblife: `!` comments, then keys such as `30k38h@!` that move the cursor to the corner, then rows of `.` and `O`
 * with optional counts. A count alone on a line is that many empty rows.
 */
import { ORIGIN } from "../../../base/box.ts";
import { FarlifeError } from "../../../base/errors.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { BANG } from "../../../base/ascii.ts";
import { DBLIFE_KEYS, type Source } from "../sniff/detect.ts";
import { readComment } from "../sniff/diagram.ts";
import { isComment } from "../sniff/rows.ts";
import { type Draft } from "../draft.ts";
import { characterAt, Lines } from "../../../base/lines.ts";
import { withoutProse } from "../sniff/prose.ts";
import { RunReader } from "../../../pattern/runs/reader.ts";

function moveCursor(keys: string, draft: Draft): void {
  let { x, y } = draft.position ?? ORIGIN;
  for (const [, count, key] of keys.matchAll(/(\d*)([hjkl])/g)) {
    const distance = BigInt(count || 1) * (key === "h" || key === "k" ? -1n : 1n);
    if (key === "h" || key === "l") x += distance;
    else y += distance;
  }
  draft.position = { x, y };
}

export function readDblife(source: Source, draft: Draft): Pattern {
  const bytes = withoutProse(source, draft);
  const runs = new RunReader(bytes, {
    dead: ".",
    alive: "Oo*",
    prefixes: "",
    states: 2,
    pastStates: draft.rules.pastStates,
  });
  let stated = null as string | null;
  let hasRows = false;
  for (const lines = new Lines(bytes); lines.next();) {
    const head = lines.text(200);
    if (isComment(lines)) {
      if (lines.lead === BANG) stated ??= /\(cells (\d+) /.exec(head)?.[1] ?? null;
      readComment(lines.text(), draft);
    } else if (!hasRows && DBLIFE_KEYS.test(head)) moveCursor(head, draft);
    else if ((hasRows ||= !lines.isBlank)) {
      const stop = runs.read(lines.first, lines.end);
      if (stop < lines.end)
        throw lines.error(`${characterAt(bytes, stop)} is not a cell: dblife rows hold . and O`);
      runs.endRow(lines.end);
    }
  }
  const cells = Pattern.fromData(runs.finish());
  if (stated !== null && BigInt(stated) !== cells.population)
    throw new FarlifeError(
      "input",
      `the file holds ${cells.population} cells, but says ${stated}; it seems cut short`,
    );
  return cells;
}
