import { createUniverse, Pattern } from "@farlife/engine";
import { afterEach, expect, test, vi } from "vitest";
import { MarkerService } from "../src/features/analysis/marker-service.ts";
import { Session } from "../src/worker/session.ts";

afterEach(() => vi.useRealTimers());

test("ships are looked for once a jump has arrived, and not on its way", async () => {
  const session = new Session(await createUniverse({ pattern: Pattern.parse("bo$2bo$3o!") }));
  const scanBegins = vi.spyOn(session, "lull");
  const service = new MarkerService(session);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  service.setOn(true);
  for (let slice = 0; slice < 10; slice++) {
    service.figures();
    await session.universe.advance(4);
    vi.advanceTimersByTime(100);
  }
  expect(scanBegins).not.toHaveBeenCalled();

  vi.advanceTimersByTime(300);
  vi.useRealTimers();
  await expect.poll(() => service.latest().ships.length).toBe(1);
});
