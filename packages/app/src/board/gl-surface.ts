import type { Rgb, Look } from "@farlife/engine";
import {
  BufferImageSource,
  Container,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  UniformGroup,
  WebGLRenderer,
} from "pixi.js";
import { rowStep } from "../common/camera.ts";
import type { Picture } from "../common/messages.ts";
import fragment from "./cells.frag.glsl?raw";
import vertex from "./cells.vert.glsl?raw";
import { PALETTE_ROWS, paletteOf, type Layout, type Surface } from "./surface.ts";

const SMOOTH_BELOW_PIXELS = 6;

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

/** One quad over the whole canvas, coloured by a shader. */
class GlSurface implements Surface {
  readonly renderer = new WebGLRenderer();
  readonly stage = new Container();
  readonly inSoftware: boolean;
  readonly maxSide: number;
  readonly #mesh: Mesh<Geometry, Shader>;
  readonly #textures = {
    uCells: byteTexture("r8unorm", 4, 1),
    uStates: byteTexture("r8unorm", 4, 1),
    uTints: byteTexture("r8unorm", 4, 1),
    uHeat: byteTexture("r8unorm", 4, 1),
    uGhost: byteTexture("r8unorm", 4, 1),
    uPalette: byteTexture("rgba8unorm", 256, PALETTE_ROWS.length),
  };
  readonly #group = new UniformGroup({
    uCanvasSize: vector("vec2<f32>"),
    uRowStep: vector("vec2<f32>"),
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
    uTintRow: scalar(),
  });
  readonly #shaders = new Map<string, Shader>();
  #picture: Picture | null = null;

  constructor(gl: WebGL2RenderingContext) {
    const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
    this.inSoftware = /swiftshader|llvmpipe|software|basic render/i.test(gl.getParameter(name));
    this.maxSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.#mesh = new Mesh({
      geometry: new Geometry({
        attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] },
        indexBuffer: [0, 1, 2, 0, 2, 3],
      }),
      shader: this.#shaderWith({}),
      eventMode: "none",
    });
    this.stage.addChild(this.#mesh);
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

  setColours(look: Look, accent: Rgb): void {
    const { uPalette } = this.#textures;
    uPalette.resource = paletteOf(look);
    uPalette.update();
    Object.assign(this.#group.uniforms, {
      uDead: unit(look.dead),
      uLive: unit(look.live),
      uGridColour: unit(look.grid),
      uAccent: unit(accent),
    });
  }

  #upload(picture: Picture | null): void {
    if (picture === this.#picture) return;
    this.#picture = picture;
    if (!picture) return;
    const { uCells, uStates, uTints, uHeat, uGhost } = this.#textures;
    const layers = [
      [uCells, picture.cells],
      [uStates, picture.states],
      [uTints, picture.colouring?.tints],
      [uHeat, picture.heat],
      [uGhost, picture.ghost],
    ] as const;
    for (const [texture, bytes] of layers) {
      if (!bytes) continue;
      texture.resource = bytes;
      if (!texture.resize(picture.window.width, picture.window.height)) texture.update();
    }
  }

  draw(layout: Layout, opacity: number): void {
    if (this.renderer.context.isLost) return;
    const { picture, texelSide, hex } = layout;
    const { left, down } = rowStep(hex);
    const window = picture?.window;
    this.#upload(picture);
    Object.assign(this.#group.uniforms, {
      uCanvasSize: layout.size,
      uRowStep: [left, down],
      uPictureOrigin: layout.pictureOrigin,
      uPictureSize: window ? [window.width, window.height] : [0, 0],
      uTexelSide: texelSide,
      uGridOrigin: layout.gridOrigin,
      uCellSide: layout.cellSide,
      uGridStrength: layout.gridStrength,
      uOpacity: opacity,
      uTintRow: picture?.colouring ? PALETTE_ROWS.indexOf(picture.colouring.by) : 0,
    });
    this.#mesh.state.blend = opacity < 1;
    const isCells = window?.scale === 0;
    const isSmall = texelSide < SMOOTH_BELOW_PIXELS;
    this.#mesh.shader = this.#shaderWith({
      DENSITY: Boolean(window?.scale),
      SMOOTH: isCells && isSmall && (hex || texelSide % 1 !== 0) && !picture?.states,
      HEX_CELLS: hex && isCells && !isSmall,
      HEX_GRID: hex,
      STATES: Boolean(picture?.states),
      TINTS: Boolean(picture?.colouring?.tints),
      HEAT: Boolean(picture?.heat),
      GHOST: Boolean(picture?.ghost),
      GRID: layout.gridStrength > 0,
    });
    this.renderer.render({ container: this.stage, clear: false });
  }
}

export async function createGlSurface(canvas: HTMLCanvasElement): Promise<Surface | null> {
  const context = canvas.getContext("webgl2", {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: true,
    // Calm mode draws each frame over the last one.
    preserveDrawingBuffer: true,
  });
  if (!context) return null;
  const surface = new GlSurface(context);
  await surface.renderer.init({ canvas, context, skipExtensionImports: true });
  return surface;
}
