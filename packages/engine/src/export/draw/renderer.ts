/** Draws the shots of a storyboard. Every picture and every frame of a film comes from here. */
import { fillCodes, type TextFacts } from "../../formats/script/values.ts";
import type { Tints } from "../../analysis/behaviour/tints.ts";
import { routeLines } from "../../analysis/follow/route-lines.ts";
import { FarlifeError } from "../../base/errors.ts";
import type { Box } from "../../base/box.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { clamp, panCamera, toScreen, type View } from "../../raster/camera.ts";
import { TINT_COUNT, tintColour } from "../../raster/colours.ts";
import { cellsOfWindow, drawPattern, type PixelWindow } from "../../raster/draw.ts";
import { highlightActivity } from "../../raster/highlights.ts";
import { NO_HEAT } from "../../raster/limits.ts";
import { drawShades } from "../../raster/shades.ts";
import { drawStates } from "../../raster/states.ts";
import type { Universe } from "../../universe/universe.ts";
import { LEAST_GRID_CELL } from "../layout.ts";
import type { PictureOptions } from "../options.ts";
import type { Shot } from "../path/path.ts";
import type { Storyboard } from "../storyboard.ts";
import { captionColour, lookOfTheme, recoloured, type Look, type Rgb, type ThemeName } from "../themes.ts";
import { packColour, type ColourFrame, type Frame, type IndexedFrame } from "./frame.ts";
import { coarserHeat, Inks, linedUp, reachOfView, scalesFor, windowsFor, type Rasters } from "./layer.ts";
import { annotationMarks, captionMarks, type Mark } from "./marks.ts";
import { paintMarks } from "./paint-marks.ts";
import { paletteOf, type Palette } from "./palette.ts";
import { Resampler } from "./resample.ts";
import { drawSquareGrid, hexagonImage, squareImage, type GridInk } from "./tilings.ts";
import { cropOf, paintWholePixels } from "./whole-pixels.ts";

/** A look, and what is worked out from it once. */
interface Style {
  readonly look: Look;
  readonly inks: Inks;
  /** Every colour that a frame may have beside its ground. */
  readonly colours: readonly Rgb[];
}

/** A shot before it becomes pixels or SVG. */
export interface Composition extends Style {
  readonly view: View;
  readonly layer: Rasters;
  /** The next coarser layer, while that is fading in, and its share in 256ths. */
  readonly coarse: { readonly layer: Rasters; readonly share: number } | null;
  readonly grid: GridInk | null;
  readonly marks: readonly Mark[];
}

/** Where the zoom may change, the grid fades in as cells grow by this many pixels. */
const GRID_FADE_PIXELS = 5;

export class Renderer {
  readonly warnings: Set<string>;
  readonly #storyboard: Storyboard;
  readonly #options: PictureOptions;
  readonly #styles = new Map<ThemeName, Style>();
  #tints: Tints | undefined;
  #palette: Palette | undefined;
  #canvas: { resampler: Resampler; pixels: Int32Array<ArrayBuffer> } | undefined;

  constructor(storyboard: Storyboard, options: PictureOptions, warnings: Set<string>) {
    this.warnings = warnings;
    this.#storyboard = storyboard;
    this.#options = options;
  }

  /** `board` is at the shot's generation. */
  async draw(board: Universe, shot: Shot): Promise<Frame> {
    return this.#storyboard.stage.layout
      ? this.#drawWholePixels(board, shot)
      : this.#paint(await this.compose(board, shot));
  }

  async compose(board: Universe, shot: Shot): Promise<Composition> {
    const view = this.#viewOf(shot);
    const style = this.#styleOf(board, shot);
    const { scale, coarseShare: share } = scalesFor(view.camera.zoom);
    const reach = reachOfView(view, scale);
    const snapshot = this.#cellsIn(board, reach);
    // Tints are drawn on the board's own squares, and must fall on the same texels as the cells.
    const model = this.#options.colourBy ? snapshot : this.#storyboard.origin.start.pattern;
    const cells = linedUp(snapshot, model, scale);
    const [window, coarseWindow] = windowsFor(reach, model, scale);
    const heat = await this.#heatIn(board, window);
    // A stepper draws its own states far quicker than a snapshot's can be drawn, but only on its own squares.
    const statesIn = (of: PixelWindow): Uint8Array =>
      cells === snapshot ? board.drawStates(of) : drawShades(cells, of, drawStates);
    const rastersOf = async (of: PixelWindow, heatOf: Uint8Array | null): Promise<Rasters> => ({
      ...(await this.#cellRasters(board, cells, of, style.look, statesIn)),
      heat: heatOf,
    });
    return {
      ...style,
      view,
      layer: await rastersOf(window, heat),
      coarse:
        share > 0 ? { layer: await rastersOf(coarseWindow, heat && coarserHeat(heat, window)), share } : null,
      grid: this.#gridOf(shot, style.look),
      marks: await this.#marksOf(board, cells, shot, view, style.look),
    };
  }

  dispose(): void {
    this.#tints?.dispose();
  }

  #viewOf({ camera }: Shot): View {
    const { width, height, hex, isSharp } = this.#storyboard.stage;
    const view = { width, height, hex, camera };
    if (!isSharp || hex) return view;
    const { x, y } = toScreen(view, camera.x, camera.y);
    return { ...view, camera: panCamera(camera, x - Math.round(x), y - Math.round(y)) };
  }

  #styleOf({ rule }: Universe, shot: Shot): Style {
    const { theme: chosen, colourBy, heatmap } = this.#options;
    const { script } = this.#storyboard;
    const theme = chosen ?? shot.theme ?? "dark";
    if (!this.#styles.has(theme)) {
      const look = recoloured(lookOfTheme(rule, theme), chosen ? undefined : script?.colours);
      const tints = Array.from({ length: colourBy ? TINT_COUNT[colourBy] : 0 }, (_, i) =>
        tintColour(colourBy!, i + 1, look.isDark),
      );
      const cellColours = [...(look.states ?? [look.dead, look.live]), ...tints];
      const scripted = [script?.colours?.caption, ...(script?.annotations ?? []).map(({ colour }) => colour)];
      const colours = [
        ...cellColours.slice(1),
        ...(heatmap ? look.heat : []),
        look.grid,
        look.accent,
        this.#textColour(look),
      ];
      this.#styles.set(theme, {
        look,
        inks: new Inks(look, cellColours, this.#options),
        colours: [...colours, ...scripted.filter((colour) => colour !== undefined)],
      });
    }
    return this.#styles.get(theme)!;
  }

  #textColour(look: Look): Rgb {
    return this.#storyboard.script?.colours?.caption ?? captionColour(look);
  }

  #cellsIn(board: Universe, reach: Box): Pattern {
    return board.snapshot(this.#storyboard.area ?? reach);
  }

  /** The inks of the tints come after those of the states. */
  async #cellRasters(
    board: Universe,
    cells: Pattern,
    window: PixelWindow,
    look: Look,
    statesIn: (window: PixelWindow) => Uint8Array,
  ): Promise<Omit<Rasters, "heat">> {
    const { colourBy, signal } = this.#options;
    const states = look.states && statesIn(window);
    const densities = drawPattern(cells, window);
    if (!colourBy) return { window, densities, inks: states };
    this.#tints ??= new (await import("../../analysis/behaviour/tints.ts")).Tints(colourBy, {
      patient: true,
    });
    const tints = await this.#tints.draw(board, window, signal);
    if (!tints)
      throw new FarlifeError(
        "limit",
        `there is too much in the picture to colour by ${colourBy}; choose a smaller area`,
      );
    if (colourBy === "behaviour") highlightActivity(densities, tints, window, board.rule);
    const lastState = (look.states?.length ?? 2) - 1;
    const inks = new Uint16Array(tints.length);
    for (let at = 0; at < inks.length; at++)
      inks[at] = tints[at] > 0 ? lastState + tints[at] : (states?.[at] ?? 1);
    return { window, densities, inks };
  }

  async #heatIn(board: Universe, window: PixelWindow): Promise<Uint8Array | null> {
    if (!this.#options.heatmap) return null;
    const heat = await board.drawHeat(window, { patient: true, signal: this.#options.signal });
    if (!heat) this.warnings.add(NO_HEAT);
    return heat;
  }

  #gridOf({ camera, grid }: Shot, look: Look): GridInk | null {
    const spare = 2 ** camera.zoom - LEAST_GRID_CELL + 1e-6;
    if (!(this.#options.grid ?? grid) || spare < 0) return null;
    const isSteady = this.#storyboard.stage.isSharp || this.#storyboard.frames === 1;
    return {
      colour: packColour(look.grid),
      strength: Math.round(256 * (isSteady ? 1 : clamp(spare / GRID_FADE_PIXELS, 0, 1))),
    };
  }

  async #marksOf(board: Universe, cells: Pattern, shot: Shot, view: View, look: Look): Promise<Mark[]> {
    const { origin, script, route, enlargement } = this.#storyboard;
    const { generation, rule } = board;
    const facts: TextFacts = {
      ...origin.scene.info,
      rule: rule.text,
      generation,
      elapsed: generation - origin.start.generation,
      get population() {
        return board.population;
      },
    };
    const marks: Mark[] = [];
    for (const line of this.#options.route ? routeLines(route!, generation) : []) {
      const points = line.map(({ x, y, fx, fy }) => toScreen(view, x, y, fx, fy));
      marks.push({
        kind: "shape",
        points,
        width: Math.max(2, view.height / 270),
        colour: look.accent,
        opacity: 0.6,
      });
    }
    if (this.#options.markObjects) {
      const { objectMarks } = await import("./object-marks.ts");
      marks.push(
        ...(await objectMarks({ pattern: cells, rule, generation }, view, look, this.#options.signal)),
      );
    }
    marks.push(
      ...annotationMarks(script?.annotations ?? [], view, facts, { colour: look.accent, enlargement }),
    );
    const caption =
      shot.caption && script ? { ...shot.caption, text: fillCodes(shot.caption.text, facts) } : shot.caption;
    return [...marks, ...captionMarks(caption, view, this.#textColour(look), look.dead)];
  }

  async #paint({ view, look, inks, colours, layer, coarse, grid, marks }: Composition): Promise<ColourFrame> {
    const { width, height } = view;
    const { resampler, pixels } = (this.#canvas ??= {
      resampler: new Resampler(view),
      pixels: new Int32Array(width * height),
    });
    const coarseRow = resampler.takeRow();
    let colouredRow = -1;
    const paintRow = (row: number, into: Int32Array): void => {
      inks.colourRow(layer, row, into);
      if (!coarse) return;
      if (colouredRow !== row >> 1) inks.colourRow(coarse.layer, row >> 1, coarseRow);
      colouredRow = row >> 1;
      resampler.mixInCoarse(into, coarseRow, layer.window.width, coarse.share);
    };
    const image = view.hex
      ? hexagonImage(view, layer.window, paintRow, [resampler.takeRow(), resampler.takeRow()], grid)
      : squareImage(view, layer.window, paintRow);
    resampler.draw(image, pixels);
    if (grid && !view.hex) drawSquareGrid(pixels, view, image, grid);
    await paintMarks(pixels, view, marks, look.dead);
    const ground = [...look.dead, this.#options.transparent ? 0 : 255] as const;
    return { width, height, data: new Uint8Array(pixels.buffer), ground, inks: colours };
  }

  async #drawWholePixels(board: Universe, shot: Shot): Promise<IndexedFrame> {
    const { width, height, layout } = this.#storyboard.stage;
    const palette = (this.#palette ??= paletteOf(this.#styleOf(board, shot).look, this.#options));
    const crop = cropOf(layout!, shot.camera);
    const cells = this.#cellsIn(board, cellsOfWindow(crop.window));
    const heat = await this.#heatIn(board, crop.window);
    const data = paintWholePixels(cells, heat, { layout: layout!, palette, grid: this.#options.grid }, crop);
    return { width, height, data, palette: palette.colours };
  }
}
