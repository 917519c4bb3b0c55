import type { CellPoint } from "../common/camera.ts";
import type { BoardStore } from "../stores/board.ts";
import { showsCells } from "../board/shown-cells.ts";

export interface CellFate {
  readonly isAlive: boolean;
  readonly neighbours: number;
  readonly willLive: boolean;
}

const STEPS = [-1n, 0n, 1n];

/** What the next generation does to a cell on the screen. Null unless a plain count of eight neighbours decides it. */
export function fateOf({ rule, picture }: BoardStore, { x, y }: CellPoint): CellFate | null {
  const [, birth, survival] = /^B([1-8]*)\/S(\d*)$/.exec(rule) ?? [];
  if (birth === undefined || picture?.window.scale !== 0) return null;
  const isAlive = showsCells(picture, { x, y });
  const block = STEPS.flatMap((dy) => STEPS.filter((dx) => showsCells(picture, { x: x + dx, y: y + dy })));
  const neighbours = block.length - Number(isAlive);
  return { isAlive, neighbours, willLive: (isAlive ? survival : birth).includes(String(neighbours)) };
}

/** As in "Alive with 1 neighbour, so it will die". */
export function describeFate({ isAlive, neighbours, willLive }: CellFate): string {
  const company = `${neighbours || "no"} neighbour${neighbours === 1 ? "" : "s"}`;
  if (isAlive) return `Alive with ${company}, so it will ${willLive ? "live on" : "die"}`;
  return `Empty with ${company}, so it will ${willLive ? "come alive" : "stay empty"}`;
}
