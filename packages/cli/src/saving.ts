import {
  checkPictureOptions,
  describeTimeLeft,
  formatOfFileName,
  isFilm,
  isVideo,
  PICTURE_FORMATS,
  planPicture,
  videoEncoder,
  writePattern,
  type FileFormat,
  type PictureFormat,
  type PlanOptions,
  type Scene,
  type Universe,
} from "@farlife/engine";
import { Failure } from "./failure.ts";
import { withProgress } from "./long-work.ts";
import { checkWritable, writeOutput } from "./output.ts";
import { PICTURE_KEYS, type SaveOptions } from "./save-options.ts";
import { print, warn } from "./terminal.ts";

/** Writes the board. `opened` is the board before the run. */
type Save = (universe: Universe, opened: Scene) => Promise<void>;

/** A film is made in slices, between which progress can show and Ctrl+C be answered, and goes to disk as it is made. */
async function saveFilm(universe: Universe, options: PlanOptions, file: string): Promise<void> {
  const warnings = new Set<string>();
  let progress = `planning ${file}`;
  const onProgress = (share: number, secondsLeft: number | null): void => {
    const left = secondsLeft === null ? "" : `, ${describeTimeLeft(secondsLeft)}`;
    progress = `drawing ${file} (${Math.floor(share * 100)}%${left})`;
  };
  await withProgress(
    async (signal) =>
      writeOutput(file, (await planPicture(universe, { ...options, signal, onProgress })).write(warnings)),
    () => progress,
    () => `interrupted at generation ${universe.generation}, before ${file} was written`,
  );
  warn([...warnings]);
}

async function preparePicture(format: PictureFormat, file: string, given: SaveOptions): Promise<Save> {
  const options: PlanOptions = {
    ...Object.fromEntries(PICTURE_KEYS.map((key) => [key, given[key]])),
    format,
  };
  checkPictureOptions(options);
  if (isVideo(format)) await videoEncoder(format, { width: 2, height: 2 });
  return async (universe, followFrom) => {
    if (isFilm(format)) return saveFilm(universe, { ...options, followFrom }, file);
    const { bytes, warnings } = await (await planPicture(universe, { ...options, followFrom })).render();
    await writeOutput(file, bytes);
    warn(warnings);
  };
}

function preparePattern(format: FileFormat, gzip: boolean, file: string, given: SaveOptions): Save {
  const stray = PICTURE_KEYS.find((key) => given[key] !== undefined);
  if (stray) {
    const flag = stray.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
    throw new Failure(`--${flag} needs a picture to write, as in -o board.png`);
  }
  return async (universe) => {
    const { bytes, warnings } = await writePattern(universe.scene, format, { gzip });
    if (file === "-") print(bytes);
    else await writeOutput(file, bytes);
    warn(warnings);
  };
}

const isPicture = (format: string): format is PictureFormat =>
  PICTURE_FORMATS.includes(format as PictureFormat);

/** Checks all that can be known about the output before the run, and returns the way to write it after. */
export async function prepareSaving(options: SaveOptions): Promise<Save> {
  const { output = "-" } = options;
  const { format, gzip } =
    output === "-" ? { format: "rle" as const, gzip: false } : formatOfFileName(output);
  if (isPicture(format) && gzip) throw new Failure(`a picture is packed already, so leave .gz off ${output}`);
  const save = isPicture(format)
    ? await preparePicture(format, output, options)
    : preparePattern(format, gzip, output, options);
  if (output !== "-") await checkWritable(output);
  else if (options.json) throw new Failure("--json and -o - both want standard output");
  return save;
}
