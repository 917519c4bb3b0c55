import type { Pattern, SavedBoard } from "@farlife/engine";
import { thumbnailOf } from "../../worker/thumbnail.ts";
import type { BoardSummary } from "./saved-boards.ts";

type Looks = Pick<BoardSummary, "name" | "rule" | "generation" | "population" | "thumbnail">;

/** The board's cells. If it has died out, those that it started with, or else the most that were drawn at once. */
function likenessOf({ scene, start = scene, course }: SavedBoard): { pattern: Pattern; generation: bigint } {
  const drawn = (course?.changes ?? []).map(({ generation, change }) => ({
    pattern: "add" in change ? change.add : change.pattern,
    generation,
  }));
  const hasCells = [scene, start].find(({ pattern }) => pattern.population > 0n);
  return hasCells ?? drawn.reduce((a, b) => (b.pattern.population > a.pattern.population ? b : a), scene);
}

/** What the list of earlier boards shows of a board. */
export function looksOf(board: SavedBoard): Looks {
  const { info, rule } = board.scene;
  const { pattern, generation } = likenessOf(board);
  return {
    name: info?.name ?? "",
    rule: rule.text,
    generation,
    population: pattern.population,
    thumbnail: thumbnailOf(pattern, rule),
  };
}
