/** Every feature of the library and the command line, with a job that can be made ten times as large. */
import { gzipSync } from "node:zlib";
import { seededRandom } from "../packages/engine/src/pattern/random.ts";
import type * as Library from "../packages/engine/src/public.ts";
import type { FileFormat, PictureOptions, Scene, Universe } from "../packages/engine/src/public.ts";

// The built library, since the source cannot load its font without a bundler.
const built: typeof Library = await import(new URL("../dist/engine/index.js", import.meta.url).href);
const { census, createSimulator, createUniverse, follow, identify, libraryScene, makeLink, merge } = built;
const { parseRule, Pattern, placements, readPattern, renderPicture, search, writePattern } = built;
type Pattern = Library.Pattern;

/** One feature at one size, with its input made. */
export interface Job {
  readonly library: () => unknown;
  /** The command's arguments. A text or bytes among `files` is saved under its name first. */
  readonly command?: string;
  readonly files?: Record<string, string | Uint8Array>;
}

/** `size` is 1 or 10. */
export type Feature = (size: number) => Promise<Job>;

const GLIDER = Pattern.parse("bo$2bo$3o!");
const BLOCK = Pattern.parse("2o$2o!");
const EATER = Pattern.parse("2o$obo$2bo$2b2o!");

const sideOf = (usual: number, size: number): number => Math.round(usual * Math.sqrt(size));

async function soupAfter(side: number, generations: number, rule = "B3/S23"): Promise<Scene> {
  const start = await libraryScene("random", { rule: `B3/S23:P${side},${side}`, seed: 1 });
  const pattern = (await createSimulator(rule)).evolve(start.pattern, generations);
  return { pattern, rule: parseRule(rule), generation: 0n };
}

/** Copies of a built-in pattern on a loose grid, each a little out of line. */
async function fieldOf(name: string, copies: number, spacing: number): Promise<Scene> {
  const scene = await libraryScene(name);
  const random = seededRandom(copies);
  const columns = Math.ceil(Math.sqrt(copies));
  const place = (index: number): number => Math.floor((index + random() / 4) * spacing);
  const pieces = Array.from({ length: copies }, (_, i) =>
    scene.pattern.translate(place(i % columns), place(Math.floor(i / columns))),
  );
  return { ...scene, pattern: Pattern.empty.union(...pieces) };
}

type Input = (size: number) => Promise<Scene>;

const soup: Input = (size) => soupAfter(sideOf(1000, size), 100);
const smallSoup: Input = (size) => soupAfter(sideOf(300, size), 100);
const manyStates: Input = (size) => soupAfter(sideOf(500, size), 50, "345/2/4");
const farGliders: Input = (size) => fieldOf("glider", 2000 * size, 10_000);

const bytesOf = async (scene: Scene, format: FileFormat): Promise<Uint8Array> =>
  (await writePattern(scene, format)).bytes;
const textOf = async (scene: Scene, format: FileFormat): Promise<string> =>
  new TextDecoder().decode(await bytesOf(scene, format));

/** A job on a scene. The command finds it in the file `in`. */
function on(
  input: Input,
  library: (scene: Scene, size: number) => unknown,
  command?: string | ((size: number) => string),
): Feature {
  return async (size) => {
    const scene = await input(size);
    return {
      library: () => library(scene, size),
      command: typeof command === "function" ? command(size) : command,
      files: { in: await bytesOf(scene, "macrocell") },
    };
  };
}

function reading(input: Input, save: (scene: Scene) => Promise<string | Uint8Array>): Feature {
  return async (size) => {
    const file = await save(await input(size));
    return { library: () => readPattern(file), command: "run in", files: { in: file } };
  };
}

const EXTENSIONS = { rle: "rle", macrocell: "mc", plaintext: "cells", life106: "lif", png: "png" };

function readingAndWriting(what: string, input: Input, formats: FileFormat[]): Record<string, Feature> {
  return Object.fromEntries(
    formats.flatMap((format) => [
      [`Read ${format}, ${what}`, reading(input, (scene) => bytesOf(scene, format))],
      [
        `Write ${format}, ${what}`,
        on(input, (scene) => writePattern(scene, format), `run in -o out.${EXTENSIONS[format]}`),
      ],
    ]),
  );
}

/** The rows of a pattern's plaintext, each changed by `spell`. */
const rowsOf = async (scene: Scene, spell: (row: string) => string): Promise<string> =>
  (await textOf(scene, "plaintext"))
    .split("\n")
    .filter((row) => row && !row.startsWith("!"))
    .map((row) => `${spell(row)}\n`)
    .join("");

const FORMATS: Record<string, Feature> = {
  ...readingAndWriting("soup", soup, ["rle", "macrocell", "plaintext", "life106", "png"]),
  ...readingAndWriting("many states", manyStates, ["rle", "macrocell", "png"]),
  ...readingAndWriting("far gliders", farGliders, ["rle", "macrocell", "life106"]),
  "Read gzip": reading(soup, async (scene) => gzipSync(await bytesOf(scene, "rle"))),
  "Write gzip": on(soup, (scene) => writePattern(scene, "rle", { gzip: true }), "run in -o out.rle.gz"),
  "Read UTF-16": reading(soup, async (scene) =>
    Buffer.from(`\ufeff${await textOf(scene, "rle")}`, "utf16le"),
  ),
  "Read a quoted post": reading(
    soup,
    async (scene) => `Look:\n${(await textOf(scene, "rle")).replace(/^/gm, "> ")}`,
  ),
  "Read HTML": reading(soup, async (scene) => {
    const lines = (await textOf(scene, "rle")).replaceAll("\n", "<br>");
    return `<html><body><p>Look:</p><code>${lines}</code></body></html>`;
  }),
  "Read Life 1.05": reading(
    soup,
    async (scene) => `#Life 1.05\n#P 0 0\n${await rowsOf(scene, (row) => row.replaceAll("O", "*"))}`,
  ),
  "Read MCell": reading(soup, async ({ pattern }) => {
    const runs = pattern
      .toRle()
      .replace(/^#.*\n/, "")
      .replaceAll("b", ".")
      .replaceAll("o", "A");
    return `#MCell 4.20\n#GAME Life\n#RULE 23/3\n${runs.replace("!", "").replace(/.{1,70}/g, "#L $&\n")}`;
  }),
  "Read a spreadsheet": reading(smallSoup, (scene) =>
    rowsOf(scene, (row) => Array.from(row.padEnd(1100, "."), (cell) => Number(cell === "O")).join()),
  ),
  "Make a link": on(
    (size) => soupAfter(sideOf(100, size), 100),
    (scene) => makeLink(scene),
    "link in",
  ),
};

/** Asks for the population too, since some results are made only when they are looked at. */
const changing = (change: (pattern: Pattern) => Pattern, input = soup): Feature =>
  on(input, ({ pattern }) => change(pattern).population);

const shifted = (pattern: Pattern): Pattern => pattern.translate(5, 3);

const PATTERNS: Record<string, Feature> = {
  "`cells`": on(soup, ({ pattern }) => [...pattern.cells()]),
  "`fromCells`": async (size) => {
    const cells = [...(await soup(size)).pattern.cells()];
    return { library: () => Pattern.fromCells(cells) };
  },
  "`fromCells`, many states": async (size) => {
    const cells = [...(await manyStates(size)).pattern.cells()];
    return { library: () => Pattern.fromCells(cells).population };
  },
  "`toRle` and `parse`": changing((pattern) => Pattern.parse(pattern.toRle())),
  "`stateAt` of every cell": on(smallSoup, ({ pattern }, size) => {
    const side = sideOf(300, size);
    for (let i = 0; i < side * side; i++) pattern.stateAt((i % side) - 150, Math.floor(i / side) - 150);
  }),
  "`transform`": changing((pattern) => pattern.transform("rotate-clockwise")),
  "`crop` and `erase`": changing((pattern) => {
    const box = shifted(pattern).translate(100, 100).bounds!;
    return pattern.crop(box).union(pattern.erase(box));
  }),
  "`union`": changing((pattern) => pattern.union(shifted(pattern))),
  "`xor`, many states": changing((pattern) => pattern.xor(shifted(pattern)), manyStates),
  "`xor`, far gliders": changing((pattern) => pattern.xor(shifted(pattern)), farGliders),
  "`mapStates`": changing((pattern) => pattern.mapStates((state) => state % 3), manyStates),
  "`union` in a loop": async (size) => ({
    library: () => {
      let board = Pattern.empty;
      for (let i = 0; i < 200 * size; i++) board = board.union(GLIDER.translate(7 * i, (i * i) % 997));
      return board.population;
    },
  }),
  "`subtract` in a loop": on(
    (size) => fieldOf("block", 200 * size, 40),
    ({ pattern }) =>
      pattern.find(BLOCK).reduce((left, match) => left.subtract(match.pattern), pattern).bounds,
  ),
  "`crop` in a loop": on(smallSoup, ({ pattern }, size) => {
    for (let i = 0; i < 200 * size; i++)
      pattern.crop({ x: (i % 280) - 140, y: (i % 271) - 140, width: 9, height: 9 });
  }),
  "`find` a glider": on(soup, ({ pattern }) => pattern.find(GLIDER)),
  "`find` a glider, far gliders": on(farGliders, ({ pattern }) => pattern.find(GLIDER)),
  "`find` a block, many states": on(manyStates, ({ pattern }) => pattern.find(BLOCK)),
};

async function withUniverse(scene: Scene, use: (universe: Universe) => Promise<unknown>): Promise<void> {
  const universe = await createUniverse(scene);
  await use(universe);
  universe.dispose();
}

/** `turn` is taken 100 times at the usual size, on a board that does not grow. */
const repeating = (turn: (universe: Universe, index: number) => unknown): Feature =>
  on(
    () => smallSoup(1),
    (scene, size) =>
      withUniverse(scene, async (universe) => {
        for (let i = 0; i < 100 * size; i++) await turn(universe, i);
      }),
  );

const UNIVERSES: Record<string, Feature> = {
  "Run a soup for 1,000 generations": on(
    soup,
    (scene) => withUniverse(scene, (universe) => universe.advance(1000)),
    "run in -g 1000 --threads 1",
  ),
  "Step and read `population`": repeating(async (universe) => [
    await universe.advance(1),
    universe.population,
  ]),
  "Step and read `bounds`": repeating(async (universe) => [await universe.advance(1), universe.bounds]),
  "Step and `setCells`": repeating(async (universe, i) => {
    await universe.advance(1);
    universe.setCells([[i, 7]]);
  }),
  "`setCells` in a loop": on(
    () => libraryScene("empty"),
    (scene, size) =>
      withUniverse(scene, async (universe) => {
        for (let i = 0; i < 1000 * size; i++) universe.setCells([[i % 500, Math.floor(i / 500)]]);
      }),
  ),
  "`edit`": repeating((universe, i) =>
    universe.edit((pattern) => pattern.union(GLIDER.translate(5 * i, -900))),
  ),
  "`setCells`, `undo` and `redo`": repeating(async (universe, i) => {
    universe.setCells([[i, -900]]);
    await universe.undo();
    await universe.redo();
  }),
  "`goTo`, back and forth": repeating((universe, i) => universe.goTo((i * 389) % 1000)),
};

/** Half fly across the others' way. */
async function crossingGliders(size: number): Promise<Scene> {
  const scene = await fieldOf("glider", 10 * size, 3000);
  return { ...scene, pattern: scene.pattern.union(scene.pattern.transform("flip-x").translate(50_000, 0)) };
}

const counting = (scene: Scene): Promise<unknown> => census(scene);
const identifying = (scene: Scene): Promise<unknown> => identify(scene);

const ANALYSIS: Record<string, Feature> = {
  "`census` of a soup": on((size) => soupAfter(sideOf(200, size), 0), counting, "census in"),
  "`census` of far gliders": on(farGliders, counting, "census in --positions"),
  "`census`, many states": on((size) => soupAfter(sideOf(100, size), 0, "23/3/3"), counting, "census in"),
  "`census` on a torus": on(
    (size) => libraryScene("random", { rule: `B3/S23:T${sideOf(100, size)},${sideOf(100, size)}`, seed: 1 }),
    counting,
    "census in",
  ),
  "`identify` a soup": on((size) => soupAfter(sideOf(200, size), 0), identifying, "identify in"),
  "`identify` pulsars": on((size) => fieldOf("pulsar", 100 * size, 40), identifying, "identify in"),
  "`identify` a fleet": on((size) => fieldOf("glider", 100 * size, 40), identifying, "identify in"),
  "`identify` a wide field of gliders": on(crossingGliders, identifying, "identify in"),
  "`identify` guns": on((size) => row("glider-gun", 4 * size), identifying, "identify in"),
  "`follow` among other loops": on(
    (size) => row("snark-loop", 10 * size),
    (scene) => follow(scene, { at: [23, 32], generations: 1e6 }),
    "follow in --at 23,32 -g 1e6",
  ),
  "`placements` of an eater": async (size) => ({
    library: () =>
      placements({ pattern: GLIDER }, EATER, { area: { x: 0, y: 0, width: 16 * size, height: 16 * size } }),
  }),
  "`search`": async (size) => ({
    library: () => search({ seed: "features", soups: 500 * size }),
    command: `search --seed features --soups ${500 * size} --threads 1`,
  }),
  "`merge`": async (size) => {
    const parts: Library.SearchResult[] = [];
    for (let i = 0; i < 100 * size; i++)
      parts.push(await search({ seed: "features", from: 2 * i, soups: 2 }));
    const files = Object.fromEntries(parts.map((part, i) => [`${i}.json`, JSON.stringify(part)]));
    return { library: () => merge(parts), command: `merge ${Object.keys(files).join(" ")}`, files };
  },
};

/** Copies of a built-in pattern, side by side. */
async function row(name: string, copies: number): Promise<Scene> {
  const scene = await libraryScene(name);
  const pieces = Array.from({ length: copies }, (_, i) => scene.pattern.translate(211 * i, 0));
  return { ...scene, pattern: Pattern.empty.union(...pieces) };
}

/** The command's flags are the library's options. Heat and age need a past, so for them the board first runs a little. */
function picture(input: Input, optionsAt: PictureOptions | ((size: number) => PictureOptions)): Feature {
  const optionsOf = (size: number): PictureOptions =>
    typeof optionsAt === "function" ? optionsAt(size) : optionsAt;
  const flagOf = ([key, value]: [string, unknown]): string =>
    `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}${value === true ? "" : ` ${value}`}`;
  const past = optionsOf(1).heatmap || optionsOf(1).colourBy === "age" ? 300 : 0;
  return on(
    input,
    (scene, size) =>
      withUniverse(scene, async (universe) => {
        await universe.advance(past);
        await renderPicture(universe, optionsOf(size));
      }),
    (size) => {
      const { format = "png", ...look } = optionsOf(size);
      return [`run in -g ${past} --threads 1 -o out.${format}`, ...Object.entries(look).map(flagOf)].join(
        " ",
      );
    },
  );
}

const ash: Input = (size) => soupAfter(sideOf(100, size), 5000);
const gun: Input = () => libraryScene("glider-gun");
const film = (input: Input, options: PictureOptions): Feature =>
  picture(input, (size) => ({ format: "gif", size: "320x180", frames: 20 * size, ...options }));

const PICTURES: Record<string, Feature> = {
  "PNG with a grid": picture(smallSoup, { cellSize: 4, grid: true }),
  "PNG fitted to 1280x720": picture(soup, { size: "1280x720", caption: "Soup" }),
  "PNG of heat": picture(soup, { heatmap: true }),
  "PNG by age": picture(soup, { colourBy: "age" }),
  "PNG by behaviour": picture(smallSoup, { colourBy: "behaviour" }),
  "PNG of hexagons": picture((size) => soupAfter(sideOf(100, size), 10, "B2/S34H"), { cellSize: 6 }),
  "PNG of the core": picture(ash, { area: "core" }),
  "PNG with marked objects": picture((size) => fieldOf("glider", 20 * size, 10_000), { markObjects: true }),
  SVG: picture(smallSoup, { format: "svg" }),
  "GIF of more cells": picture((size) => soupAfter(sideOf(100, size), 10), {
    format: "gif",
    frames: 20,
    cellSize: 2,
  }),
  "GIF of a loop": picture((size) => fieldOf("pulsar", 100 * size, 40), { format: "gif", cellSize: 1 }),
  "GIF of more frames": film(gun, {}),
  "GIF of heat": film(() => smallSoup(1), { heatmap: true }),
  "GIF by behaviour": film(gun, { colourBy: "behaviour" }),
  "GIF that keeps all in view": film(() => libraryScene("acorn"), { camera: "fit", step: 20 }),
  "GIF that zooms out": film(() => smallSoup(1), { zoomOut: [0, 0] }),
  "GIF that follows": film(() => libraryScene("snark-loop"), { follow: [23, 32], route: true, step: 8 }),
  MP4: film(gun, { format: "mp4" }),
  WebM: film(gun, { format: "webm" }),
};

export const FEATURES: Record<string, Feature> = {
  ...FORMATS,
  ...PATTERNS,
  ...UNIVERSES,
  ...ANALYSIS,
  ...PICTURES,
};
