/** The two one-way streams between the stores and the worker: orders go down, and frames come up. */
import { reaction, runInAction, untracked } from "mobx";
import type { App } from "./app.ts";
import { explain, isAbort } from "./errors.ts";
import type { Frame } from "./worker/messages.ts";

/** A hidden tab gets no animation frames, but its figures still move on, slowly. */
const HIDDEN_FRAME_MS = 1000;

function readyForFrame(): Promise<void> {
  return new Promise((resolve) => {
    const request = requestAnimationFrame(done);
    const timer = setTimeout(done, HIDDEN_FRAME_MS);
    function done(): void {
      cancelAnimationFrame(request);
      clearTimeout(timer);
      resolve();
    }
  });
}

function receive(app: App, frame: Frame): void {
  runInAction(() => {
    app.board.receive(frame);
    app.camera.receive(frame);
    app.playback.receive(frame);
    app.tasks.report(frame.progress);
    for (const { text, kind } of frame.notices) app.notices.show(text, { kind });
  });
}

async function pumpFrames(app: App): Promise<void> {
  while (!app.engine.failed) {
    try {
      receive(app, await app.worker.board.nextFrame());
    } catch (error) {
      if (!isAbort(error)) app.notices.show(explain(error), { kind: "error" });
      if (!isAbort(error) && (error as Error).name !== "FarlifeError") app.engine.restart();
    }
    await readyForFrame();
  }
  app.ui.setFault(
    "The engine cannot run in this browser, or keeps stopping. Farlife needs WebAssembly with SIMD. Reload to try again.",
  );
}

export function syncWithWorker(app: App): void {
  const { engine, worker, camera, playback, settings, notices } = app;
  /** Sends now, whenever what `watch` reads changes, and to each new worker. */
  const send = (watch: () => unknown, order: () => Promise<void>): void =>
    void reaction(
      () => [watch(), engine.restarts],
      () => void notices.attempt(() => untracked(order)),
      { fireImmediately: true },
    );

  reaction(
    () => engine.restarts,
    () => {
      playback.pause();
      camera.release();
      notices.show("The engine stopped, and was restarted from the last good board.", { kind: "warning" });
    },
  );
  const options = (): Parameters<typeof worker.board.configure>[0] => ({
    algorithm: settings.algorithm.get(),
    maxMemoryMiB: settings.maxMemoryMiB.get(),
    heatDecay: settings.heatmap.get() ? settings.heatDecay.get() : null,
    display: app.ui.display,
  });
  send(options, () => worker.board.configure(options()));
  send(
    () => camera.moves,
    () => worker.board.setView(camera.view, camera.moves, camera.lockId),
  );
  send(
    () => playback.order,
    () => worker.board.setPlayback(playback.state),
  );
  void pumpFrames(app);
}
