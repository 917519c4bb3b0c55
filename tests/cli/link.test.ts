import { expect, test } from "vitest";
import { readLink } from "../../packages/engine/src/index.ts";
import { expectRefusal, farlife } from "./harness.ts";

test("a built-in pattern is linked by its name", async () => {
  const { stdout } = await farlife("link -s acorn -w 80 -g 1e3 --base https://example.org/life/");
  expect(stdout).toBe("https://example.org/life/#pattern=acorn&rule=B3/S23:P80,64&generation=1000\n");
});

test("a file's link holds its cells, their states and their place", async () => {
  const input = `#CXRLE Pos=${2n ** 70n},5\nx = 2, y = 1, rule = LifeHistory\nCD!`;
  const address = new URL((await farlife("link -", { input })).stdout);
  const { pattern } = (await readLink(address.hash)).scene;
  expect([address.origin, pattern.stateAt(2n ** 70n + 1n, 5)]).toEqual(["http://127.0.0.1:4323", 4]);
});

test("a board that is too large for a link is refused", async () => {
  expectRefusal(await farlife("link -w 600 -h 600 --seed 1"), /too large for a link/);
});
