import { createUniverse, LIFE, Pattern } from "@farlife/engine";
import { expect, test } from "vitest";
import { FollowService } from "../src/features/follow/service.ts";
import { Session } from "../src/worker/session.ts";

/** Gosper's puffer train, which flies east at c/2. */
const PUFFER = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!";

test("an engine that is named only after a jump is still followed where it is", async () => {
  const session = new Session(await createUniverse());
  session.open({ pattern: Pattern.parse(PUFFER), rule: LIFE, generation: 0n });
  const follow = new FollowService(session);
  await follow.pick({ cell: [2n, 9n], generation: 0n, tolerance: 1n }, { animate: false, closeIn: false });
  await session.universe.goTo(2000n);
  const label = () => (follow.steer(session.view), follow.figures().target.label);
  await expect.poll(label).toContain("puffer");
  expect(Math.abs(Number(follow.steer(session.view).x) - 1002)).toBeLessThan(20);
});

test("a board that is disposed of traces its signal no further", async () => {
  const session = new Session(await createUniverse());
  session.open({ pattern: Pattern.parse("bo$2bo$3o!"), rule: LIFE, generation: 0n });
  const follow = new FollowService(session);
  session.services.set("follow", follow);
  await follow.pick({ cell: [1n, 2n], generation: 0n, tolerance: 1n }, { animate: false, closeIn: false });
  expect(follow.route()).not.toBe(null);
  session.dispose();
  expect(follow.route()).toBe(null);
});
