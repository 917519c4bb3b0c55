/** Viewers against the real worker code, which here runs in the test's own thread. */
import { createUniverse, libraryScene, Pattern, randomPattern, viewerScriptOf } from "@farlife/engine";
import { expose } from "comlink";
import { configure, when } from "mobx";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { TileStepper } from "../../engine/src/steppers/tiles/tiles.ts";
import { HOME } from "../src/common/camera.ts";
import { SideTripStore } from "../src/app/side-trips.ts";
import { EMBED_SERVICES } from "../src/embed/services.ts";
import { DEFAULT_SPEED, faster } from "../src/common/speed.ts";
import { EngineStore } from "../src/stores/engine.ts";
import { createSetting } from "../src/stores/setting.ts";
import { Director } from "../src/viewer/director.ts";
import { Viewer } from "../src/viewer/viewer.ts";
import { BackupMaker } from "../src/worker/backups.ts";
import { BoardService } from "../src/worker/board-service.ts";
import { FrameMaker } from "../src/worker/frames.ts";
import { Host } from "../src/worker/host.ts";
import { Session } from "../src/worker/session.ts";

configure({ enforceActions: "never" });
vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(callback));
vi.stubGlobal("cancelAnimationFrame", (request) => clearTimeout(request));
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
const FAST = { kind: "rate", perSecond: 250 };

function startEngine() {
  const workers = [];
  const engine = new EngineStore(() => {
    const { port1, port2 } = new MessageChannel();
    const host = new Host(EMBED_SERVICES);
    expose(host, port2);
    const worker = Object.assign(port1, { host, terminate: vi.fn(() => port1.close()) });
    workers.push(worker);
    return worker;
  });
  return { engine, workers };
}

async function open(viewer, text) {
  await viewer.tasks.run("Opening", (task) => viewer.worker.source.open(task, text));
  await viewer.fit({ animate: false });
  await viewer.caughtUp();
}

async function viewerOf(text, engine = startEngine().engine) {
  const [notices, speed] = [[], createSetting(DEFAULT_SPEED)];
  const display = { density: 1, inSoftware: false };
  const options = { algorithm: "auto", maxMemoryMiB: 64, heatDecay: null, display };
  const notify = (notice) => notices.push(notice);
  const viewer = new Viewer(engine, { speed, reducedMotion: true, options, notify });
  onTestFinished(() => viewer.dispose());
  viewer.camera.resize({ width: 200, height: 100 });
  viewer.start();
  await open(viewer, text);
  return Object.assign(viewer, { notices, speed });
}

async function drawBlock({ worker }, x, y) {
  await worker.board.beginStroke([x, y], "draw");
  await worker.board.continueStroke([
    [x + 1n, y],
    [x, y + 1n],
    [x + 1n, y + 1n],
  ]);
}

test("viewers come and go on one worker, which ends after the last", async () => {
  const { engine, workers } = startEngine();
  const disposed = vi.spyOn(Session.prototype, "dispose");
  const stayer = await viewerOf("acorn", engine);
  for (let round = 0; round < 10; round++) {
    const viewer = await viewerOf(GLIDER, engine);
    const endless = viewer.worker.streams.nextBackup();
    viewer.playback.play();
    viewer.dispose();
    await expect(endless).rejects.toMatchObject({ name: "AbortError" });
    expect(viewer.notices).toEqual([]);
  }
  await stayer.playback.goTo(5206n);
  await stayer.caughtUp();
  expect([stayer.board.population, workers.length, disposed.mock.calls.length]).toEqual([633n, 1, 10]);
  vi.useFakeTimers();
  stayer.dispose();
  vi.advanceTimersByTime(1000);
  expect(workers[0].terminate).toHaveBeenCalledOnce();
});

test("a worker that hangs is replaced, and one that answers is not", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { engine, workers } = startEngine();
  const viewer = await viewerOf(GLIDER, engine);
  const pass = async (seconds) => {
    for (; seconds > 0; seconds--) {
      vi.advanceTimersByTime(1000);
      await viewer.worker.board.stamp().catch(() => {});
    }
  };
  const backedUp = vi.spyOn(globalThis, "structuredClone");
  await viewer.playback.goTo(8n);
  await expect.poll(() => backedUp.mock.calls.at(-1)?.[0].scene.generation).toBe(8n);
  await pass(30);
  expect(engine.restarts).toBe(0);

  workers[0].host.ping = () => new Promise(() => {});
  // A task may hold the worker for far longer, and has a Cancel button.
  await viewer.tasks.run("Parsing", () => when(() => viewer.tasks.shown.length > 0).then(() => pass(30)));
  expect(engine.restarts).toBe(0);
  await pass(2);
  await viewer.caughtUp();
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  expect(viewer.notices).toEqual([expect.stringContaining("restarted")]);
  expect(await viewer.worker.board.measure()).toMatchObject({ generation: 8n, bounds: { x: 2n, y: 2n } });

  for (let death = 0; death < 3; death++) engine.restart();
  expect([engine.failed, workers.length]).toEqual([true, 4]);
});

test("a run past an edit makes it again, and undoing the edit takes it out of the peak and the graph", async () => {
  const viewer = await viewerOf(GLIDER);
  const { board, playback } = viewer;
  await playback.goTo(6n);
  await drawBlock(viewer, -20n, 0n);
  await playback.goBy(-3n);
  playback.setSpeed(FAST);
  playback.play();
  await when(() => board.generation > 12n);
  expect([board.population, board.timeline.peak]).toEqual([9n, 9n]);
  await viewer.rewrite("undo");
  await viewer.caughtUp();
  expect([board.generation, board.population, board.timeline.peak]).toEqual([6n, 5n, 5n]);
  expect(new Set(board.timeline.graph.map(({ octaves }) => octaves))).toEqual(new Set([Math.log2(6)]));
});

test("a step ends the run, also when the speed is changed before the page has heard", async () => {
  const viewer = await viewerOf(GLIDER);
  const { playback } = viewer;
  playback.play();
  const step = playback.goBy(1n);
  playback.setSpeed(faster(playback.speed));
  await step;
  await viewer.caughtUp();
  expect(playback.running).toBe(false);
});

test("an accelerated speed is not the user's choice, and a reset drops it", async () => {
  const viewer = await viewerOf(GLIDER);
  const { playback } = viewer;
  playback.setAccelerating(true);
  playback.play();
  await when(() => playback.speed.perSecond > 30);
  expect(viewer.speed.chosen()).toEqual(DEFAULT_SPEED);
  await viewer.rewrite("reset");
  await viewer.caughtUp();
  expect(playback.speed).toEqual(DEFAULT_SPEED);
});

test("undo and reset bring the pattern back into view, and stamps follow the board", async () => {
  const viewer = await viewerOf(GLIDER);
  const { board, camera, playback } = viewer;
  const first = board.stamp;
  await playback.goTo(4000n);
  await viewer.fit();
  await viewer.rewrite("reset");
  expect(camera.value.x).toBe(1n);
  await viewer.rewrite("undo");
  expect(camera.value.x).toBe(1001n);

  // Someone who takes back a stroke on empty ground is looking where they want to be.
  camera.set(HOME);
  await drawBlock(viewer, 0n, 0n);
  await viewer.rewrite("undo");
  expect(camera.value).toEqual(HOME);

  camera.lock(() => {});
  await viewer.rewrite("clear");
  expect(camera.locked).toBe(false);
  await viewer.caughtUp();
  expect(board.isCurrent(first, "board")).toBe(false);
  await viewer.rewrite("undo");
  await viewer.caughtUp();
  expect([camera.value.x, board.isCurrent(first, "board"), board.isCurrent(first, "run")]).toEqual([
    1001n,
    true,
    false,
  ]);
});

test("a script stops, loops and tracks to the generation, and goes with its board", async () => {
  const viewer = await viewerOf(
    `#C [[ GPS 60 STEP 7 STOP 10 LOOP 30 ZOOM 8 X -5 TRACK 1/4 1/4 ]]\n${GLIDER}`,
  );
  const { board, camera, playback } = viewer;
  await new Director(viewer, () => viewerScriptOf(board.info)).home();
  expect(camera.value).toEqual({ x: -4n, fx: 0, y: 1n, fy: 0.5, zoom: 3 });
  expect([playback.speed.perSecond, playback.stride, viewer.speed.chosen()]).toEqual([
    420,
    7n,
    DEFAULT_SPEED,
  ]);

  playback.play();
  await when(() => !playback.running);
  expect([board.generation, camera.value.x, camera.value.y]).toEqual([10n, -2n, 4n]);
  playback.play();
  await when(() => board.generation < 10n);
  await when(() => !playback.running);
  expect([board.generation, board.timeline.end]).toEqual([10n, 24n]);

  await open(viewer, GLIDER);
  expect([playback.speed, camera.locked]).toEqual([DEFAULT_SPEED, false]);
  playback.setSpeed(FAST);
  playback.play();
  await when(() => board.generation > 30n);
});

test.each([0n, 6n])(
  "a loop goes back to the start, and stops again, when the history begins at %s",
  async (first) => {
    const start = await libraryScene("glider");
    const session = new Session(await createUniverse());
    session.open({ ...start, generation: first }, { start });
    await session.universe.goTo(6n);
    session.player.cues = { start: 0n, stop: 2n, loop: 8n };
    session.player.change({ running: true, speed: FAST });
    await expect.poll(() => session.running).toBe(false);
    expect([session.universe.generation, session.notices]).toEqual([2n, []]);
  },
);

test("a board out of sight keeps no stepper, and a task ends with the board that it was for", async () => {
  const session = new Session(
    await createUniverse({
      pattern: Pattern.fromCells([
        [0, 0],
        [1, 0],
        [2, 0],
      ]),
    }),
  );
  const loads = vi.spyOn(TileStepper.prototype, "load");
  for (const isOutOfSight of [false, false, true, true]) {
    session.isOutOfSight = isOutOfSight;
    await session.universe.advance(1);
    session.redraw();
  }
  expect([loads.mock.calls.length, session.universe.population]).toEqual([2, 3n]);

  session.beginTask(1);
  const { signal } = session.task(1, "board");
  session.universe.setCells([[9, 9]]);
  session.redraw();
  expect(signal.aborted).toBe(false);
  session.universe.clear();
  session.redraw();
  expect(signal.aborted).toBe(true);
});

test("drawing on a large running board takes no whole snapshot, and its backup waits for the stroke to end", async () => {
  const session = new Session(
    await createUniverse({
      pattern: randomPattern({ width: 900, height: 900, seed: 1 }),
      algorithm: "tiles",
    }),
  );
  const [board, backups] = [new BoardService(session), new BackupMaker(session)];
  // With the clock stopped, no checkpoint falls due.
  vi.useFakeTimers();
  await session.universe.advance(1);
  const snapshots = vi.spyOn(TileStepper.prototype, "snapshot");
  const backup = backups.next();
  board.beginStroke([-9n, 0n], "toggle");
  for (let y = 1n; y < 10n; y++) {
    await session.universe.advance(1);
    board.continueStroke([[-9n, y * 5n]]);
    session.redraw();
    await new FrameMaker(session).next();
    await vi.advanceTimersByTimeAsync(100);
  }
  const wholeSnapshots = () => snapshots.mock.results.filter(({ value }) => value.population > 1000n).length;
  expect(wholeSnapshots()).toBe(0);
  await vi.advanceTimersByTimeAsync(1000);
  expect([wholeSnapshots(), (await backup).scene.generation]).toEqual([1, 10n]);
});

test("a side trip leaves the user's board with its redo, camera lock and results", async () => {
  const viewer = await viewerOf(GLIDER);
  const { board, camera, playback } = viewer;
  const trips = new SideTripStore(viewer);
  await playback.goTo(8n);
  await drawBlock(viewer, 20n, 20n);
  await viewer.rewrite("undo");
  await viewer.caughtUp();
  const released = vi.fn();
  camera.lock(released);
  const before = { stamp: board.stamp, camera: camera.value, lock: camera.lockId };

  const onEnd = vi.fn();
  await trips.begin({ start: "copy", onEnd });
  expect([board.generation, board.population, board.canRedo, camera.locked]).toEqual([8n, 5n, false, false]);
  await playback.goTo(0n);
  await drawBlock(viewer, 30n, 30n);
  camera.panBy(50, 50);
  await viewer.caughtUp();
  expect([board.generation, board.population]).toEqual([0n, 9n]);
  expect([board.isCurrent(before.stamp, "board"), board.isCurrent(before.stamp, "cells")]).toEqual([
    true,
    false,
  ]);

  await trips.end();
  expect([board.generation, board.population, board.canRedo]).toEqual([8n, 5n, true]);
  expect([camera.value, camera.lockId]).toEqual([before.camera, before.lock]);
  expect(board.isCurrent(before.stamp, "cells")).toBe(true);
  expect([onEnd.mock.calls.length, released.mock.calls.length]).toEqual([1, 0]);

  void trips.begin({ start: "copy" });
  await trips.begin({ start: "empty" });
  await drawBlock(viewer, 0n, 0n);
  await trips.keep();
  expect(board.population).toBe(4n);
  await viewer.rewrite("undo");
  await viewer.caughtUp();
  expect([board.population, viewer.notices]).toEqual([5n, []]);
});
