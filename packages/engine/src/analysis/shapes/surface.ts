/** The edges of a bounded board, and what lies across them. */
import type { Topology } from "../../rule/rule.ts";
import { isMoving } from "../motion/motion.ts";
import { asSmallInteger } from "./cell-list.ts";
import type { Orbit } from "./orbit.ts";

export type Point = [x: number, y: number];

const distanceAlong = (at: number, length: number): number =>
  length === 0 ? -Infinity : Math.max(-at, at - length + 1);

export class Surface {
  readonly #topology: Topology;
  readonly #left: number;
  readonly #top: number;

  constructor(topology: Topology) {
    this.#topology = topology;
    this.#left = -Math.floor(topology.width / 2);
    this.#top = -Math.floor(topology.height / 2);
  }

  get isFinite(): boolean {
    return this.#topology.width > 0 && this.#topology.height > 0;
  }

  /** How far a point is off the board. It is 0 on the outermost cells, and negative within them. */
  distanceOf(x: number, y: number): number {
    const { width, height } = this.#topology;
    return Math.max(distanceAlong(x - this.#left, width), distanceAlong(y - this.#top, height));
  }

  /** Where a cell is seen from across the edges. */
  imagesOf(x: number, y: number): Point[] {
    const { kind, width, height, shiftX, shiftY, mirrorX, mirrorY } = this.#topology;
    if (kind === "plane") return [];
    const images: Point[] = [];
    const flippedX = 2 * this.#left + width - 1 - x;
    const flippedY = 2 * this.#top + height - 1 - y;
    // A shifted edge can bring the copy after the next one into view.
    for (const i of width === 0 ? [0] : shiftX === 0 ? [-1, 0, 1] : [-2, -1, 0, 1, 2]) {
      for (const j of height === 0 ? [0] : shiftY === 0 ? [-1, 0, 1] : [-2, -1, 0, 1, 2]) {
        if (i === 0 && j === 0) continue;
        const [across, down] =
          kind === "sphere"
            ? [i === 0 ? y : j === 0 ? flippedY : flippedX, j === 0 ? x : i === 0 ? flippedX : flippedY]
            : [
                mirrorX && j % 2 !== 0 ? flippedX + shiftX : x - j * shiftX,
                mirrorY && i % 2 !== 0 ? flippedY + shiftY : y - i * shiftY,
              ];
        images.push([asSmallInteger(across + i * width), asSmallInteger(down + j * height)]);
      }
    }
    return images;
  }

  /** The place on the board that a point stands for. One that is across a wall stays where it is. */
  folded(x: number, y: number): Point {
    const places: Point[] = [[x, y], ...this.imagesOf(x, y)];
    return places.find((place) => this.distanceOf(...place) <= 0) ?? [x, y];
  }

  /** Of a cell and its images, the one that is nearest to `to`. */
  nearestImageOf(x: number, y: number, to: Point): Point {
    const gapOf = (image: Point): number => Math.hypot(image[0] - to[0], image[1] - to[1]);
    return this.imagesOf(x, y).reduce((best, image) => (gapOf(image) < gapOf(best) ? image : best), [x, y]);
  }

  /** Whether an object that lives on the open board has room to do the same here. */
  holds(orbit: Orbit, x: number, y: number): boolean {
    const { left, top, right, bottom } = orbit.hull;
    const { kind, width, height } = this.#topology;
    if (kind === "plane")
      return (
        isMoving(orbit) ||
        Math.max(this.distanceOf(x + left, y + top), this.distanceOf(x + right, y + bottom)) <= 0
      );
    const { range } = orbit.physics.rule;
    return (width === 0 || right - left + range < width) && (height === 0 || bottom - top + range < height);
  }
}
