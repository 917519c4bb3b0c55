import { expect, test } from "vitest";
import { expectRefusal, farlife } from "./harness.ts";

const GLIDER_AND_EATER = "#CXRLE Pos=-30,-30\nx = 0, y = 0\nbo$2bo$3o18$20b2o$20bobo$22bo$22b2o!";
const followed = (flags) => farlife(`follow - ${flags}`, { input: GLIDER_AND_EATER });

test("the JSON has the box and the legs", async () => {
  expect(JSON.parse((await followed("--at -29,-30 -g 40 --json")).stdout)).toMatchObject({
    generation: "40",
    box: { x: "-20", y: "-20", width: "3", height: "3" },
    endedAt: null,
    legs: [{ from: "0", to: "40", apgcode: "xq4_153", period: 4, dx: 1, dy: 1 }],
  });
});

test("an ending is told in words", async () => {
  expect((await followed("--at -29,-30 -g 1e9")).stdout).toMatch(/ended +at generation 7\d: it was eaten/);
});

test("a cell that is no ship's is refused", async () => {
  expectRefusal(await followed("--at -10,-10"), /not part of a spaceship/);
  expectRefusal(await followed("--at 5"), /X,Y/);
  expectRefusal(await followed("-g 5"), /--at/);
});
