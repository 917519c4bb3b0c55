import { densityColour, heatColour, type Rgb, type Theme } from "@farlife/engine";
import { BufferImageSource, Geometry, GlProgram, Mesh, Shader, UniformGroup } from "pixi.js";
import { clamp, toScreen, type View } from "../camera.ts";
import type { Picture } from "../worker/messages.ts";
import fragment from "./cells.frag.glsl?raw";
import vertex from "./cells.vert.glsl?raw";

/** The grid fades in as cells grow from the first size to the second, in CSS pixels. */
const GRID_FADE = [4, 12];
const BLEND_BELOW_PIXELS = 6;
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
    uBlendEdges: scalar(),
    uHasHeat: scalar(),
    uHasGhost: scalar(),
    uGridOrigin: vector("vec2<f32>"),
    uCellSide: scalar(),
    uGridStrength: scalar(),
    uGridColour: vector("vec3<f32>"),
    uDead: vector("vec3<f32>"),
    uLive: vector("vec3<f32>"),
    uAccent: vector("vec3<f32>"),
    uOpacity: scalar(),
  });
  #picture: Picture | null = null;

  constructor() {
    this.mesh = new Mesh({
      geometry: new Geometry({
        attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] },
        indexBuffer: [0, 1, 2, 0, 2, 3],
      }),
      shader: new Shader({
        glProgram: GlProgram.from({ vertex, fragment, preferredFragmentPrecision: "highp" }),
        resources: { ...this.#textures, board: this.#group },
      }),
      eventMode: "none",
    });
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
    if (!picture || Math.abs(zoom + picture.window.scale) > MAX_STRETCH) {
      uniforms.uPictureSize = [0, 0];
      uniforms.uTexelSide = 1;
      return;
    }
    const { window } = picture;
    uniforms.uPictureOrigin = devicePoint(window.x, window.y);
    uniforms.uPictureSize = [window.width, window.height];
    uniforms.uTexelSide = 2 ** (zoom + window.scale) * density;
    uniforms.uBlendEdges = Number(window.scale === 0 && uniforms.uTexelSide < BLEND_BELOW_PIXELS);
    uniforms.uHasHeat = Number(picture.heat !== null);
    uniforms.uHasGhost = Number(picture.ghost !== null);
  }
}
