import { action, compareStructural, observable, reaction } from "mobx";
import type { Viewer } from "../../viewer/viewer.ts";

/** The page's end of auto-fit, which lasts until the user moves or zooms the camera. */
export class AutoFit {
  readonly #viewer: Viewer;
  readonly #isOn = observable.box(false);

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  get isOn(): boolean {
    return this.#isOn.get();
  }

  async toggle(): Promise<void> {
    const { camera, worker, reducedMotion } = this.#viewer;
    const wasOn = this.isOn;
    camera.release();
    if (wasOn) return;
    const setOn = action((isOn: boolean) => this.#isOn.set(isOn));
    camera.lock(() => {
      stopWatching();
      setOn(false);
      void this.#viewer.attempt(() => worker.autoFit.stop());
    });
    const { lockId } = camera;
    // During a side trip the lock is set aside, and the camera's moves are of another board.
    const stopWatching = reaction(
      () => ({ moves: camera.moves, setting: { size: camera.size, lockId: camera.lockId } }),
      ({ setting }, before) =>
        setting.lockId === lockId && compareStructural(setting, before.setting) && camera.release(),
    );
    setOn(true);
    await worker.autoFit.start(!reducedMotion);
  }
}
