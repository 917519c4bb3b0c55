/** Tries its part of the placements on a spare core, and reports them by outcome. It is stopped by being terminated. */
import { findFits, Pattern, type Fit } from "@farlife/engine";
import { expose } from "comlink";
import { thumbnailOf } from "../../../worker/thumbnail.ts";
import type { FitGroup, FitQuestion, FitReport, FitPlace } from "./messages.ts";

const REPORT_MS = 300;
const PICTURE_SIDE = 96n;

function placeOf({ pose, corner }: Fit, { area }: FitQuestion): FitPlace {
  const { width, height } = pose.bounds!;
  const across = Number(2n * (corner[0] - area.x) + width - area.width);
  const down = Number(2n * (corner[1] - area.y) + height - area.height);
  return { pose: pose.data, corner, distance: Math.hypot(across, down) / 2 };
}

async function tryPart(
  question: FitQuestion,
  part: { index: number; count: number },
  report: (found: FitReport) => unknown,
): Promise<void> {
  const { board, piece, rule, generation, info, area } = question;
  const groups = new Map<string, FitGroup>();
  let done = 0;
  let reportedAt = performance.now();
  const takeReport = (total: number): FitReport => {
    const fresh = [...groups.values()].filter(({ places }) => places.length > 0);
    return { groups: fresh.map((group) => ({ ...group, places: group.places.splice(0) })), done, total };
  };
  const onFit = (fit: Fit, total: number): void => {
    const { summary } = fit;
    const key = [summary.title, ...summary.headings].join("\n");
    if (!groups.has(key)) {
      const [before, after] = Object.values(fit.pictures()).map((cells) =>
        thumbnailOf(cells, rule, cells.bounds, { maxSide: PICTURE_SIDE }),
      );
      groups.set(key, { key, summary, before, after, places: [] });
    }
    groups.get(key)!.places.push(placeOf(fit, question));
    done++;
    if (performance.now() < reportedAt + REPORT_MS) return;
    reportedAt = performance.now();
    report(takeReport(total));
  };
  const scene = { pattern: Pattern.fromData(board), rule, generation, info };
  await findFits(scene, Pattern.fromData(piece), { area, part, onFit });
  await report(takeReport(done));
}

export type TryPart = typeof tryPart;

expose(tryPart);
