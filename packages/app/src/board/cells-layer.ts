import { densityColour, heatColour, type Rgb, type Theme } from "@farlife/engine";
import { BufferImageSource, Geometry, GlProgram, Mesh, Shader, UniformGroup } from "pixi.js";
import { clamp, toScreen, type View } from "../camera.ts";
import type { Picture } from "../worker/messages.ts";
import fragment from "./cells.frag.glsl?raw";
import vertex from "./cells.vert.glsl?raw";

/** The grid fades in as cells grow from the first size to the second, in CSS pixels. */
const GRID_FADE = [4, 12];
const SMOOTH_BELOW_PIXELS = 6;
/** A stale picture is stretched by this many octaves at most. */
const MAX_STRETCH = 16;

const LAYERS = { cells: "uCells", heat: "uHeat", ghost: "uGhost" } as const;

const scalar = (): { value: number; type: "f32" } => ({ value: 0, type: "f32" });
const vector = <Type extends "vec2<f32>" | "vec3<f32>">(type: Type): { value: number[]; type: Type } => ({
  value: [0, 0, 0],
  type,
});
const unit = (colour: Rgb): number[] => colour.map((channel) => channel / 255);

function byteTexture(format: "r8unorm" | "rgba8unorm", width: number, height: number): BufferImageSource {
  const resource = new Uint8Array(width * height * (format === "r8unorm" ? 1 : 4));
  return new BufferImageSource({ resource, width, height, format, alphaMode: "no-premultiply-alpha" });
}

/** One quad over the whole canvas, which shows the worker's latest picture wherever the camera now is. */
export class CellsLayer {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly #textures = {
    uCells: byteTexture("r8unorm", 4, 1),
    uHeat: byteTexture("r8unorm", 4, 1),
    uGhost: byteTexture("r8unorm", 4, 1),
    uPalette: byteTexture("rgba8unorm", 256, 2),
  };
  readonly #group = new UniformGroup({
    uCanvasSize: vector("vec2<f32>"),
    uPictureOrigin: vector("vec2<f32>"),
    uPictureSize: vector("vec2<f32>"),
    uTexelSide: scalar(),
    uGridOrigin: vector("vec2<f32>"),
    uCellSide: scalar(),
    uGridStrength: scalar(),
    uGridColour: vector("vec3<f32>"),
    uDead: vector("vec3<f32>"),
    uLive: vector("vec3<f32>"),
    uAccent: vector("vec3<f32>"),
    uOpacity: scalar(),
  });
  readonly #shaders = new Map<string, Shader>();
  #picture: Picture | null = null;

  constructor() {
    this.mesh = new Mesh({
      geometry: new Geometry({
        attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] },
        indexBuffer: [0, 1, 2, 0, 2, 3],
      }),
      shader: this.#shaderWith({}),
      eventMode: "none",
    });
  }

  #shaderWith(parts: Record<string, boolean>): Shader {
    const defines = Object.keys(parts)
      .filter((part) => parts[part])
      .map((part) => `#define ${part}\n`);
    const head = `#version 300 es\n${defines.join("")}`;
    if (!this.#shaders.has(head)) {
      const glProgram = GlProgram.from({
        vertex: head + vertex,
        fragment: head + fragment,
        preferredFragmentPrecision: "highp",
      });
      this.#shaders.set(
        head,
        new Shader({ glProgram, resources: { ...this.#textures, board: this.#group } }),
      );
    }
    return this.#shaders.get(head)!;
  }

  setColours(theme: Theme, accent: Rgb): void {
    const { uPalette } = this.#textures;
    const palette = uPalette.resource as Uint8Array;
    for (let value = 0; value < 256; value++) {
      palette.set([...densityColour(theme, value), 255], value * 4);
      palette.set([...heatColour(theme, value), 255], (256 + value) * 4);
    }
    uPalette.update();
    Object.assign(this.#group.uniforms, {
      uDead: unit(theme.dead),
      uLive: unit(theme.live),
      uGridColour: unit(theme.grid),
      uAccent: unit(accent),
    });
  }

  setPicture(picture: Picture | null): void {
    if (picture === this.#picture) return;
    this.#picture = picture;
    for (const [layer, name] of Object.entries(LAYERS)) {
      const bytes = picture?.[layer as keyof typeof LAYERS];
      if (!bytes) continue;
      const texture = this.#textures[name];
      texture.resource = bytes;
      if (!texture.resize(picture.window.width, picture.window.height)) texture.update();
    }
  }

  /** `density` is device pixels to a CSS pixel. Below full `opacity`, the last drawing shows through. */
  place(view: View, { density, grid, opacity }: { density: number; grid: boolean; opacity: number }): void {
    const { x, y, zoom } = view.camera;
    const devicePoint = (cellX: bigint, cellY: bigint): number[] => {
      const point = toScreen(view, cellX, cellY);
      return [point.x * density, point.y * density];
    };
    const uniforms = this.#group.uniforms;
    uniforms.uCanvasSize = [view.width * density, view.height * density];
    uniforms.uOpacity = opacity;
    uniforms.uGridOrigin = devicePoint(x, y);
    uniforms.uCellSide = Math.max(1, 2 ** zoom * density);
    uniforms.uGridStrength = grid
      ? clamp((2 ** zoom - GRID_FADE[0]) / (GRID_FADE[1] - GRID_FADE[0]), 0, 1)
      : 0;

    const picture = this.#picture;
    const window = picture && Math.abs(zoom + picture.window.scale) <= MAX_STRETCH ? picture.window : null;
    uniforms.uPictureOrigin = window ? devicePoint(window.x, window.y) : [0, 0];
    uniforms.uPictureSize = window ? [window.width, window.height] : [0, 0];
    uniforms.uTexelSide = window ? 2 ** (zoom + window.scale) * density : 1;

    this.mesh.blendMode = opacity < 1 ? "normal" : "none";
    this.mesh.shader = this.#shaderWith({
      DENSITY: window !== null && window.scale > 0,
      SMOOTH:
        window?.scale === 0 && uniforms.uTexelSide < SMOOTH_BELOW_PIXELS && uniforms.uTexelSide % 1 !== 0,
      HEAT: Boolean(picture?.heat),
      GHOST: Boolean(picture?.ghost),
      GRID: uniforms.uGridStrength > 0,
    });
  }
}
