import type { Box } from "@farlife/engine";
import { action, makeAutoObservable, observableRef, observableStruct } from "mobx";
import {
  cameraBetween,
  clamp,
  fitCamera,
  HOME,
  limitZoom,
  panCamera,
  rectOfBox,
  toScreen,
  visibleBox,
  zoomCamera,
  type Camera,
  type ScreenPoint,
  type Screen,
  type Size,
  type SlantedRect,
  type View,
} from "../common/camera.ts";
import type { Frame } from "../common/messages.ts";

const FLIGHT_MS = { least: 220, perOctave: 45, most: 1400 };
/** Far out, a step zooms by this share of the way back to one pixel a cell. */
const FAR_ZOOM_SHARE = 1 / 12;
/** A speck has cells smaller than `zoom`, and would fit the screen this many `octaves` further in. */
const SPECK = { zoom: 1, octaves: 2 };
/** However tall the cards are, a box is framed in this share of the height. */
const LEAST_CLEAR_SHARE = 0.3;

export class CameraStore {
  value: Camera = HOME;
  size: Screen = { width: 1, height: 1 };
  /** Names the current lock, so that a frame steered for an earlier one is not obeyed. */
  lockId: number | null = null;
  /** Goes up when the worker needs to hear of the view: on every change that it did not make itself. */
  moves = 0;
  drawnMoves = -1;
  /** How many pixels at the top of the screen are covered by cards. */
  measureCover: () => number = () => 0;
  readonly #settings: { readonly reducedMotion: boolean };
  #pans = 0;
  #onRelease: (() => void) | null = null;
  #flight: { to: Camera; request: number } | null = null;

  constructor(settings: { readonly reducedMotion: boolean }) {
    this.#settings = settings;
    makeAutoObservable(this, {
      value: observableRef,
      size: observableStruct,
      centreOfCell: false,
      rectOf: false,
      isSpeck: false,
      measureCover: false,
    });
  }

  get view(): View {
    return { camera: this.value, ...this.size };
  }

  get centre(): ScreenPoint {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  get visibleBox(): Box {
    return visibleBox(this.view);
  }

  get locked(): boolean {
    return this.lockId !== null;
  }

  /** The latest picture is of an older view. */
  get awaitsPicture(): boolean {
    return this.drawnMoves !== this.moves;
  }

  centreOfCell(x: bigint, y: bigint): ScreenPoint {
    return toScreen(this.view, x, y, 0.5, 0.5);
  }

  rectOf(box: Box): SlantedRect {
    return rectOfBox(this.view, box);
  }

  resize(size: Size): void {
    this.size = { ...this.size, ...size };
    this.moves++;
  }

  setHex(hex: boolean): void {
    if (hex === Boolean(this.size.hex)) return;
    this.size = { ...this.size, hex };
    this.moves++;
  }

  set(camera: Camera): void {
    this.release();
    this.#land();
    this.moveTo(panCamera({ ...camera, zoom: limitZoom(camera.zoom) }, 0, 0));
  }

  panBy(dx: number, dy: number): void {
    this.#pans++;
    this.set(panCamera(this.value, dx, dy, this.size.hex));
  }

  /** Stops the board's drift after a drag. Returns a test of whether the user has panned it since. */
  watchForPans(): () => boolean {
    const pans = this.#pans;
    this.moves++;
    return () => this.#pans !== pans;
  }

  /** A locked camera zooms about the centre, and stays locked. */
  zoomTo(zoom: number, anchor: ScreenPoint = this.centre): void {
    this.#land();
    this.moveTo(zoomCamera(this.view, zoom, this.locked ? this.centre : anchor));
  }

  /** One press of a zoom key or button. */
  zoomByStep(direction: 1 | -1, anchor?: ScreenPoint): void {
    const octaves = Math.max(1, Math.floor(-this.value.zoom * FAR_ZOOM_SHARE));
    this.zoomTo(this.value.zoom + direction * octaves, anchor);
  }

  flyTo(to: Camera): void {
    if (this.#settings.reducedMotion) return this.set(to);
    this.release();
    this.#land();
    const from = this.value;
    const began = performance.now();
    const { least, perOctave, most } = FLIGHT_MS;
    const duration = Math.min(most, least + Math.abs(to.zoom - from.zoom) * perOctave);
    const fly = (): void => {
      const time = clamp((performance.now() - began) / duration, 0, 1);
      if (time === 1) return this.set(to);
      this.moveTo(cameraBetween(from, to, time * time * (3 - 2 * time)));
      this.#flight = { to, request: requestAnimationFrame(fly) };
    };
    fly();
  }

  /** Frames a box, clear of the cards that are showing. */
  fit(box: Box, { animate = true }: { animate?: boolean } = {}): void {
    const camera = this.#framing(box);
    if (animate) this.flyTo(camera);
    else this.set(camera);
  }

  /** If a box is not wholly in sight and clear of the cards, centres it, and zooms out if it would not fit. */
  bringIntoView(box: Box): void {
    const { left, top, width, height } = this.rectOf(box);
    const fitsAcross = left >= 0 && left + width <= this.size.width;
    if (fitsAcross && top >= this.measureCover() && top + height <= this.size.height) return;
    this.flyTo(this.#framing(box, this.value.zoom));
  }

  /** Whether a box takes so little of the screen that its cells cannot be made out. */
  isSpeck(box: Box): boolean {
    const { zoom } = this.value;
    return zoom < SPECK.zoom && fitCamera(box, this.size).zoom - zoom > SPECK.octaves;
  }

  /** Hands the camera to the worker's services until the user, or other code, moves it. */
  lock(onRelease: () => void): void {
    this.release();
    const destination = this.#flight?.to;
    if (destination) this.set(destination);
    this.#onRelease = onRelease;
    this.lockId = ++this.moves;
  }

  release(): void {
    if (!this.locked) return;
    const onRelease = this.#onRelease;
    this.lockId = null;
    this.#onRelease = null;
    this.moves++;
    onRelease?.();
  }

  /** Frees the camera without telling the holder of its lock. Returns the way to put both back as they were. */
  setAside(): () => void {
    const value = this.#flight?.to ?? this.value;
    const { lockId } = this;
    const onRelease = this.#onRelease;
    this.#onRelease = null;
    this.release();
    return action(() => {
      this.set(value);
      this.lockId = lockId;
      this.#onRelease = onRelease;
    });
  }

  receive({ steered, moves, figures }: Frame): void {
    if (figures.ruleData) this.setHex(figures.ruleData.grid === "hexagonal");
    this.drawnMoves = moves;
    if (steered?.lock === this.lockId) this.value = { ...this.value, ...steered.camera };
  }

  dispose(): void {
    this.#land();
  }

  private moveTo(camera: Camera): void {
    this.value = camera;
    this.moves++;
  }

  #framing(box: Box, mostZoom = Infinity): Camera {
    const { size } = this;
    const clear = Math.max(size.height - this.measureCover(), size.height * LEAST_CLEAR_SHARE);
    const whole = fitCamera(box, size);
    const isCovered = rectOfBox({ ...size, camera: whole }, box).top < size.height - clear;
    const fitted = isCovered ? fitCamera(box, { ...size, height: clear }) : whole;
    const centred = { ...fitted, zoom: Math.min(fitted.zoom, mostZoom) };
    return isCovered ? panCamera(centred, 0, (clear - size.height) / 2, size.hex) : centred;
  }

  /** Stops any flight where it is. */
  #land(): void {
    if (this.#flight) cancelAnimationFrame(this.#flight.request);
    this.#flight = null;
  }
}
