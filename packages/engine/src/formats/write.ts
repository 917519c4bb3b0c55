import { EMPTY_BOX, ORIGIN, type Point } from "../base/box.ts";
import { FarlifeError } from "../base/errors.ts";
import { checkArguments, checkOptions } from "../base/options.ts";
import { leastRleBytes } from "../pattern/runs/writer.ts";
import { leafPlacesOf } from "../pattern/tree-measures.ts";
import type { Scene, SceneInput } from "../scene/scene.ts";
import { toScene } from "../scene/to-scene.ts";
import { decodeText, quote, showValue } from "../base/text.ts";
import { cautions, checkFormatHolds } from "./cautions.ts";
import type { FileFormat } from "./file-format.ts";
import { movePastes, withoutOpeningCommands } from "./script/move-pastes.ts";
import { writeLife106 } from "./text/write/life-106.ts";
import { writeMacrocell } from "./text/write/macrocell.ts";
import { writePlaintext } from "./text/write/plaintext.ts";
import { writeRle } from "./text/write/rle.ts";

export interface WriteResult {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** One line for each thing that the format cannot hold, or that other programs would misread. */
  readonly warnings: string[];
}

/** These only show a board, and cannot be opened again. `renderPicture` makes them. */
type ShowingFormat = "svg" | "gif" | "mp4" | "webm";

const EXTENSIONS = new Map<string, FileFormat | ShowingFormat>([
  ["rle", "rle"],
  ["cells", "plaintext"],
  ["txt", "plaintext"],
  ["lif", "life106"],
  ["life", "life106"],
  ["mc", "macrocell"],
  ["png", "png"],
  ["svg", "svg"],
  ["gif", "gif"],
  ["mp4", "mp4"],
  ["webm", "webm"],
]);

/** RLE up to this size goes on the clipboard however small the Macrocell would be. */
const COMFORTABLE_RLE_BYTES = 2 ** 21;
const NEAR = 2048n;

/** The format that a file of this name should be written in. Reading never looks at names. */
export function formatOfFileName(name: string): { format: FileFormat | ShowingFormat; gzip: boolean } {
  const [, extension = "", gz] = /\.([^./\\]*?)(\.gz)?$/.exec(name.toLowerCase()) ?? [];
  const format = EXTENSIONS.get(extension);
  if (format) return { format, gzip: gz !== undefined };
  const known = [...EXTENSIONS.keys()].map((one) => `.${one}`).join(", ");
  throw new FarlifeError(
    "input",
    `cannot tell a format from the extension of ${quote(name, 200)}: use ${known}, with .gz after it to compress`,
  );
}

/** The scene with a script that leaves its cells as they are, and whose pastes count from `origin` and from now. */
function forFile(scene: Scene, origin: Point): Scene {
  const move = { done: scene.generation, dx: -origin.x, dy: -origin.y, dt: -scene.generation };
  return movePastes(withoutOpeningCommands(scene), move);
}

function forRle(scene: Scene, isPlaced: boolean): Scene {
  const { x, y, width, height } = scene.pattern.bounds ?? EMPTY_BOX;
  if (scene.rule.topology) return forFile(scene, { x: -(width / 2n), y: -(height / 2n) });
  return forFile(scene, isPlaced ? ORIGIN : { x, y });
}

async function encode(scene: Scene, format: FileFormat): Promise<Uint8Array<ArrayBuffer>> {
  switch (format) {
    case "rle":
      return writeRle(forRle(scene, true));
    case "macrocell":
      return writeMacrocell(forFile(scene, ORIGIN));
    case "plaintext":
      return writePlaintext(forFile(scene, scene.rule.topology ? ORIGIN : (scene.pattern.bounds ?? ORIGIN)));
    case "life106":
      return writeLife106(scene);
    case "png":
      return (await import("./png/png.ts")).writePng(scene);
    default:
      throw new FarlifeError(
        "input",
        `unknown format ${showValue(format)}: use rle, plaintext, life106, macrocell or png`,
      );
  }
}

export async function writePattern(
  input: SceneInput,
  format: FileFormat,
  options: { readonly gzip?: boolean } = {},
): Promise<WriteResult> {
  checkArguments(arguments, 3, "writePattern");
  const { gzip } = checkOptions(options, { gzip: "boolean" }, "writePattern");
  const scene = toScene(input);
  checkFormatHolds(forFile(scene, ORIGIN), format);
  const bytes = await encode(scene, format);
  const warnings = cautions(scene, format, gzip);
  return { bytes: gzip ? (await import("./gzip.ts")).gzip(bytes) : bytes, warnings };
}

/**
 * The scene as text for a clipboard: RLE, or Macrocell where RLE would be huge and Macrocell smaller.
 * RLE says where the pattern lies if that is near the origin, or as `position` asks.
 */
export function patternText(scene: Scene, { position }: { position?: boolean } = {}): string {
  const { tree, bounds } = scene.pattern;
  // Each block may need a count as long as the pattern's width or height.
  const countBytes = bounds ? leafPlacesOf(tree) * String(bounds.width | bounds.height).length : 0;
  const rleBytes = leastRleBytes(scene.pattern) + countBytes;
  const macrocellBytes = 8 * scene.pattern.byteLength;
  const suitsRle = rleBytes <= Math.max(COMFORTABLE_RLE_BYTES, macrocellBytes);
  // A position far from the origin breaks LifeViewer. On a bounded board it decides the future, so it stays.
  const isNear = !bounds || [bounds.x, bounds.y].every((edge) => edge >= -NEAR && edge <= NEAR);
  const isPlaced = (position ?? isNear) || scene.rule.topology !== null;
  return decodeText(
    suitsRle ? writeRle(forRle(scene, isPlaced), isPlaced) : writeMacrocell(forFile(scene, ORIGIN)),
  );
}
