/** The files of a collection, wherever they are: on the user's disk, or inside a zip. */
import { listZip } from "@farlife/engine";
import { readFile } from "../../common/read-file.ts";
import { MOST_FILES, tooManyFiles, type GivenFile } from "../files/dropped.ts";
import { isPatternFile, isRuleFile, isZip } from "../files/names.ts";

export interface Source {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

const byPath = new Intl.Collator("en", { numeric: true }).compare;
const isHidden = (path: string): boolean => /(^|\/)\.[^./]/.test(path);

export function sourceOf({ path, file }: GivenFile): Source {
  return { path, size: file?.size ?? 0, read: () => readFile(file) };
}

/** The files in a zip. Null if it is one of Golly's, which stands for a single pattern and opens as that. */
export async function unpackMany(zip: Source): Promise<Source[] | null> {
  const files = await listZip(await zip.read());
  const count = (isKind: (name: string) => boolean): number =>
    files.filter(({ path }) => isKind(path)).length;
  const patterns = count(isPatternFile) + count(isZip);
  if (patterns === 1 || (patterns === 0 && count(isRuleFile) === 0)) return null;
  return files.map((file) => ({ ...file, path: zip.path ? `${zip.path}/${file.path}` : file.path }));
}

/** In the order of their paths, which leave out a folder that holds them all. A path of "" is a zip given alone. */
export async function sourcesOf(given: readonly GivenFile[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const source of given.map(sourceOf)) {
    // A zip that cannot be listed stays whole, and is reported when it is read as a pattern.
    const inside =
      source.path === "" || isZip(source.path) ? await unpackMany(source).catch(() => null) : null;
    sources.push(...(inside ?? [source]).filter(({ path }) => !isHidden(path)));
    if (sources.length > MOST_FILES) throw tooManyFiles();
  }
  const top = /^[^/]*\//.exec(sources[0]?.path ?? "")?.[0] ?? "";
  const shared = sources.every(({ path }) => path.startsWith(top)) ? top.length : 0;
  return sources
    .map((source) => ({ ...source, path: source.path.slice(shared) }))
    .sort((a, b) => byPath(a.path, b.path));
}
