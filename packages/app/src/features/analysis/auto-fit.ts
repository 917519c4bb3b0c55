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
    const stopWatching = reaction(
      () => ({ moves: camera.moves, size: camera.size }),
      (now, before) => compareStructural(now.size, before.size) && camera.release(),
    );
    setOn(true);
    await worker.autoFit.start(!reducedMotion);
  }
}
