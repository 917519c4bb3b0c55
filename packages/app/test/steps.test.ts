import { createUniverse, Pattern } from "@farlife/engine";
import { expect, test } from "vitest";
import { BoardService } from "../src/worker/board-service.ts";
import { Session } from "../src/worker/session.ts";

test.each([
  ["nothing", 102n, () => {}],
  ["a clear", 1n, (board) => board.rewrite("clear")],
  ["a reset", 1n, (board) => board.rewrite("reset")],
  ["a jump", 8n, (board) => board.goTo(2, 7n)],
])("with %s between two steps that overlap, they end at generation %i", async (_, generation, between) => {
  const session = new Session(await createUniverse({ pattern: Pattern.parse("bo$2bo$3o!") }));
  const board = new BoardService(session);
  await session.universe.advance(100);
  for (const task of [1, 2, 3]) board.beginTask(task);
  await Promise.allSettled([board.goBy(1, 1n), between(board), board.goBy(3, 1n)]);
  expect(session.universe.generation).toBe(generation);
});
