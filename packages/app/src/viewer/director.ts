import { compareStructural, computed, reaction, type IComputedValue } from "mobx";
import { fitCamera, HOME, type Camera } from "../common/camera.ts";
import { shifted, speedOf, type Directions } from "./directions.ts";
import type { Viewer } from "./viewer.ts";

/** Has a viewer follow directions, which may change with its board. */
export class Director<Given extends Directions = Directions> {
  readonly viewer: Viewer;
  readonly #directions: IComputedValue<Given>;
  /** Our hold on the camera. */
  #lockId: number | null = null;

  /** `directions` may read observables. */
  constructor(viewer: Viewer, directions: () => Given) {
    const { board, camera, playback, worker } = (this.viewer = viewer);
    const origin = computed(() => board.stamp?.origin);
    this.#directions = computed(directions, { equals: compareStructural });
    const cues = computed(() => [this.directions.stop, this.directions.loop, origin.get()], {
      equals: compareStructural,
    });
    viewer.keepSending(
      () => cues.get(),
      () => worker.script.cue(this.directions.stop, this.directions.loop),
    );
    viewer.own(
      reaction(
        () => ({ speed: speedOf(this.directions), origin: origin.get() }),
        ({ speed }) => playback.suggestSpeed(speed),
        { fireImmediately: true, equals: compareStructural },
      ),
      reaction(
        () => this.directions.track,
        (track) => !track && camera.lockId === this.#lockId && camera.release(),
      ),
    );
  }

  get directions(): Given {
    return this.#directions.get();
  }

  get startsItself(): boolean {
    return this.directions.autostart === true && !this.viewer.reducedMotion;
  }

  /** Puts the camera where it is to start, and on its track if it has one. */
  async home(): Promise<void> {
    const { camera, worker } = this.viewer;
    const extent = await worker.board.extent();
    const { zoom, x = 0, y = 0, track } = this.directions;
    const whole: Camera = extent ? fitCamera(extent, camera.size) : HOME;
    const start = { ...shifted(whole, x, y), zoom: zoom ? Math.log2(zoom) : whole.zoom };
    camera.set(start);
    if (!track) return;
    camera.lock(() => void this.viewer.attempt(() => worker.script.track(null)));
    this.#lockId = camera.lockId;
    await worker.script.track({ start, drift: track });
  }
}
