/** What a format cannot hold, what a written file leaves out, and what Golly or LifeViewer would get wrong in it. */
import { EMPTY_BOX } from "../base/box.ts";
import { FarlifeError } from "../base/errors.ts";
import { dependsOnParity } from "../rule/background.ts";
import { hasMarks } from "../rule/rule.ts";
import { LIFE } from "../rule/life.ts";
import type { Scene } from "../scene/scene.ts";
import type { FileFormat } from "./file-format.ts";
import { mayPaste } from "./script/mentions.ts";

/** Golly counts the cells of every format but Macrocell in 32 bits. */
const GOLLY_REACH = 2n ** 31n;
const GOLLY_ROW = 20_000n;

/** The formats that hold little but which cells are alive. */
const BARE_FORMATS: Partial<Record<FileFormat, string>> = { plaintext: "plaintext", life106: "Life 1.06" };

/** Refuses a format in which the scene would reopen with other cells, or with another future. */
export function checkFormatHolds({ pattern, rule, generation, info }: Scene, format: FileFormat): void {
  const isList = format === "life106";
  const lost =
    (pattern.planes.length > 0 && "the cells' states") ||
    (rule.source !== null && "the rule's table") ||
    (isList && dependsOnParity(rule) && generation % 2n === 1n && "an odd generation under a B0 rule") ||
    (isList && mayPaste(info) && "the script's pastes");
  if (lost && BARE_FORMATS[format])
    throw new FarlifeError(
      "unsupported",
      `${BARE_FORMATS[format]} cannot hold ${lost}; save it as RLE (.rle) or Macrocell (.mc)`,
    );
}

function losses({ pattern, rule, generation, info }: Scene, format: FileFormat): (string | false)[] {
  if (!BARE_FORMATS[format]) return [];
  const isList = format === "life106";
  const lost = [
    !isList &&
      !rule.topology &&
      !!(pattern.bounds?.x || pattern.bounds?.y) &&
      "the position, so the pattern will open at (0, 0)",
    generation !== 0n &&
      (isList || !dependsOnParity(rule)) &&
      "the generation, so the file will open at generation 0",
    isList && !!(info?.name || info?.author || info?.comments?.length) && "the name, author or comments",
  ];
  return lost.map((what) => what && `${BARE_FORMATS[format]} cannot hold ${what}`);
}

function misreadings({ pattern, rule }: Scene, format: FileFormat, gzip: boolean): (string | false)[] {
  const { x, y, width, height } = pattern.bounds ?? EMPTY_BOX;
  const isVast = [-x, -y, x + width, y + height, width, height].some((reach) => reach >= GOLLY_REACH);
  return [
    format !== "png" &&
      hasMarks(rule) &&
      rule.table[0] === 1 &&
      "Golly does not run History or Super rules with B0",
    format === "plaintext" && rule.text !== LIFE.text && "Golly takes no rule from plaintext; give it RLE",
    format === "macrocell" &&
      rule.source !== null &&
      "Golly does not find a rule's table inside Macrocell; give it the .rule file too",
    (format === "rle" || format === "life106") &&
      isVast &&
      "Golly and LifeViewer misread cells 2^31 or more apart, or that far from the origin; give Golly Macrocell (.mc)",
    format === "rle" &&
      gzip &&
      rule.source !== null &&
      "Golly finds a rule's table only in RLE that is not gzipped",
    format === "plaintext" &&
      width >= GOLLY_ROW &&
      "Golly misreads rows of 20,000 cells or more; give it RLE",
    format === "macrocell" &&
      dependsOnParity(rule) &&
      "Golly misreads Macrocell under a B0 rule whose background alternates; give it RLE",
    format === "macrocell" &&
      rule.family.kind === "two-state" &&
      rule.text.startsWith("MAP") &&
      "Golly 3 misreads Macrocell under a MAP rule; give it RLE",
    format === "macrocell" &&
      rule.family.kind === "larger" &&
      "Golly does not read Macrocell under a Larger than Life rule; give it RLE",
  ];
}

export function cautions(scene: Scene, format: FileFormat, gzip = false): string[] {
  return [...losses(scene, format), ...misreadings(scene, format, gzip)].filter((line) => line !== false);
}
