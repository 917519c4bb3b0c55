/** Draws the one shot of a storyboard as a PNG or an SVG. */
import { MOST_EMBEDDED_BYTES } from "../formats/png/metadata.ts";
import { writePng } from "../formats/png/png.ts";
import { visibleBox } from "../raster/camera.ts";
import { DEFAULT_HEAT_DECAY } from "../universe/heat-trail.ts";
import { Universe } from "../universe/universe.ts";
import type { Renderer } from "./draw/renderer.ts";
import { encodePng } from "./encode/png.ts";
import { boardFor } from "./film.ts";
import { isPlain } from "./layout.ts";
import type { PictureOptions } from "./options.ts";
import type { PictureSource } from "./source.ts";
import type { Storyboard } from "./storyboard.ts";

/** Runs `work` on a board at the generation: the source itself if it is there, since that knows its past, or a copy. */
async function onBoardAt<Result>(
  source: PictureSource,
  storyboard: Storyboard,
  generation: bigint,
  options: PictureOptions,
  work: (board: Universe) => Promise<Result>,
): Promise<Result> {
  if (
    source instanceof Universe &&
    source.scene.pattern === storyboard.origin.scene.pattern &&
    source.generation === generation
  ) {
    const { heatDecay } = source;
    if (options.heatmap) source.heatDecay ??= options.heatDecay ?? DEFAULT_HEAT_DECAY;
    return work(source).finally(() => (source.heatDecay = heatDecay));
  }
  const copy = await boardFor(storyboard, generation, options);
  try {
    await copy.goTo(generation, { signal: options.signal });
    return await work(copy);
  } finally {
    copy.dispose();
  }
}

/** A preview is always a PNG. It leaves the cells out of its metadata, to save the time. */
export async function drawStill(
  source: PictureSource,
  storyboard: Storyboard,
  renderer: Renderer,
  options: PictureOptions & { readonly isPreview: boolean },
): Promise<Uint8Array<ArrayBuffer>> {
  const { origin, stage, path, area, firstFrame = 0 } = storyboard;
  const planned = path.shotAt(firstFrame);
  const generation = options.isPreview ? planned.generation : origin.scene.generation;
  const shot = { ...planned, generation, caption: planned.caption && { ...planned.caption, opacity: 1 } };
  const scene = {
    ...origin.scene,
    pattern: origin.scene.pattern.crop(area ?? visibleBox({ ...stage, camera: shot.camera })),
  };
  if (stage.layout && !stage.hex && isPlain(stage.layout, options)) return writePng(scene, stage.layout.box);

  return onBoardAt(source, storyboard, generation, options, async (board) => {
    if (options.format === "svg" && !options.isPreview) {
      const composition = await renderer.compose(board, shot);
      return (await import("./encode/svg.ts")).encodeSvg(composition, scene.info);
    }
    const fits = scene.pattern.byteLength <= MOST_EMBEDDED_BYTES;
    if (!fits && (options.format ?? "png") === "png")
      renderer.warnings.add(
        "the pattern is too large to go inside the picture, which will not reopen as cells",
      );
    return encodePng(await renderer.draw(board, shot), scene, fits && !options.isPreview);
  });
}
