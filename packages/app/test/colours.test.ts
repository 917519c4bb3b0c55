import { BEHAVIOURS, createUniverse, Pattern, randomPattern } from "@farlife/engine";
import { expect, test, vi } from "vitest";
import { ColourService } from "../src/features/colours/service.ts";
import { standInTints } from "../src/features/colours/stand-in.ts";
import { Session } from "../src/worker/session.ts";

const far = 2n ** 90n;
const windowAt = (x, scale, width) => ({ x: far + BigInt(x), y: 0n, scale, width, height: 1 });

test("a frame borrows the tints of the same places in an earlier one, at any zoom", () => {
  const earlier = { window: windowAt(0, 2, 4), tints: Uint8Array.of(1, 2, 3, 4) };
  const borrow = (window, ...cells) => [...standInTints(earlier, window, Uint8Array.from(cells))];
  expect(borrow(windowAt(4, 2, 4), 9, 0, 9, 9)).toEqual([2, 0, 4, 127]);
  expect(borrow(windowAt(2, 1, 4), 9, 9, 9, 9)).toEqual([1, 2, 2, 3]);
});

test("a paused board gets a closer look, and an edit is never shown in the old colours", async () => {
  const pentadecathlon = Pattern.parse("2bo4bo$2ob4ob2o$2bo4bo!");
  const dust = randomPattern({ width: 2100, height: 2100, density: 0.02, seed: 1 }).translate(96, 0);
  const session = new Session(await createUniverse({ pattern: pentadecathlon.union(dust) }));
  const service = new ColourService(session);
  service.colourBy("behaviour");
  const window = { x: 0n, y: 0n, scale: 4, width: 140, height: 140 };
  const corner = async () => {
    for (;;) {
      const { state, tints } = await service.colour(window, session.universe.draw(window));
      if (state === "shown") return BEHAVIOURS[tints[0] - 1];
      await session.frameDue.lower();
    }
  };
  expect(await corner()).toBe("active");
  await vi.waitFor(async () => expect(await corner()).toBe("oscillating"), {
    interval: 300,
    timeout: 20_000,
  });
  session.universe.patch({ clear: pentadecathlon, cells: Pattern.parse("2o$2o!") });
  expect(await corner()).toBe("still");
  service.colourBy(null);
  expect(await service.colour(window, session.universe.draw(window))).toBeNull();
});
