import { compareStructural, computed, reaction, type IComputedValue } from "mobx";
import { fitCamera, HOME } from "../common/camera.ts";
import { hasWaypoints, speedOf, type Directions } from "./directions.ts";
import type { Viewer } from "./viewer.ts";

/** Has a viewer follow directions, which may change with its board. */
export class Director<Choices extends Directions = Directions> {
  readonly viewer: Viewer;
  readonly #directions: IComputedValue<Choices>;
  /** Our hold on the camera. */
  #lockId: number | null = null;

  /** Both functions may read observables. `choices` outrank the script. */
  constructor(viewer: Viewer, script: () => Directions, choices = (): Choices => ({}) as Choices) {
    this.viewer = viewer;
    const { board, camera, playback, worker } = viewer;
    const origin = computed(() => board.stamp?.origin);
    const lookOfWaypoint = computed(() => board.extras.script?.look, { equals: compareStructural });
    this.#directions = computed(() => ({ ...script(), ...lookOfWaypoint.get(), ...choices() }), {
      equals: compareStructural,
    });
    const hasScript = (): boolean => !!(this.directions.waypoints ?? this.directions.loop);
    const cues = computed(() => [this.directions.stop, this.directions.loop, hasScript(), origin.get()], {
      equals: compareStructural,
    });
    viewer.keepSending(
      () => cues.get(),
      () => worker.script.cue(this.directions.stop, this.directions.loop, hasScript()),
    );
    viewer.own(
      reaction(
        () => ({ speed: speedOf(this.directions), origin: origin.get() }),
        ({ speed }) => playback.suggestSpeed(speed),
        { fireImmediately: true, equals: compareStructural },
      ),
      reaction(
        () => [this.directions.track, this.directions.waypoints],
        () => this.#letGo(),
        { equals: compareStructural },
      ),
      // Waypoints set the zoom and the speed, so whoever changes either has taken over from them.
      reaction(
        () => ({ moves: camera.moves, size: camera.size, speed: playback.speed }),
        (now, before) => {
          const isZoomed = now.moves !== before.moves && now.size === before.size;
          if (hasWaypoints(this.directions) && (isZoomed || !compareStructural(now.speed, before.speed)))
            this.#letGo();
        },
      ),
    );
  }

  get directions(): Choices {
    return this.#directions.get();
  }

  get startsItself(): boolean {
    return this.directions.autostart === true && !this.viewer.reducedMotion;
  }

  /** Whether the script steers the camera now. */
  get isSteering(): boolean {
    return this.viewer.camera.locked && this.viewer.camera.lockId === this.#lockId;
  }

  /** Puts the camera where it is to start, and hands it to the script if that moves it. */
  async home(): Promise<void> {
    const { camera, worker } = this.viewer;
    this.#letGo();
    const extent = await worker.board.extent();
    const { directions } = this;
    const fitted = extent ? fitCamera(extent, camera.size) : HOME;
    const whole = directions.zoom ? { ...fitted, zoom: Math.log2(directions.zoom) } : fitted;
    camera.set(directions.waypoints ? await worker.script.prepare(directions, whole, camera.size) : whole);
    if (!directions.track && !hasWaypoints(directions)) return;
    camera.lock(() => void this.viewer.attempt(() => worker.script.setPlaying(false)));
    this.#lockId = camera.lockId;
    await worker.script.setPlaying(true);
  }

  #letGo(): void {
    if (this.isSteering) this.viewer.camera.release();
  }
}
