import { expect, test } from "vitest";
import { boardsToKeep } from "../src/features/keeping/shelf.ts";

const board = (id, more = {}) => ({ id, tab: "here", edited: false, byteLength: 100, ...more });
const keptIds = (boards) => boardsToKeep(boards).map(({ id }) => id);

test("looking through the library pushes out neither edited work nor an idle tab's board", () => {
  const browsed = Array.from({ length: 100 }, (_, i) => board(`browsed ${i}`));
  const kept = keptIds([...browsed, board("drawn", { edited: true }), board("idle", { tab: "there" })]);
  expect(kept).toEqual(["browsed 0", "idle", "drawn", ...browsed.slice(1, 12).map(({ id }) => id)]);
});

test("a vast board is kept while it is the newest, and never pushes out small ones", () => {
  const [vast, small] = [board("vast", { byteLength: 2 ** 30 }), board("small", { edited: true })];
  expect([keptIds([vast, small]), keptIds([small, vast])]).toEqual([["vast", "small"], ["small"]]);
});
