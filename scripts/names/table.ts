/** Reads and writes names.tsv, and makes from it the smaller list that the engine loads. */
import { readFileSync, writeFileSync } from "node:fs";
import { keyOfCode } from "../../packages/engine/src/analysis/names/keys.ts";

export interface NamedObject {
  readonly name: string;
  readonly code: string;
  /** An RLE body, where the code does not spell the cells. */
  readonly cells?: string;
}

const FOLDER = new URL("../../packages/engine/src/analysis/names/", import.meta.url);
const TABLE = new URL("names.tsv", FOLDER);
const GENERATED = new URL("generated.ts", FOLDER);

const readLines = (): string[] => readFileSync(TABLE, "utf8").split(/\r?\n/).filter(Boolean);
const isComment = (line: string): boolean => line.startsWith("#");

export function readTable(): NamedObject[] {
  return readLines()
    .filter((line) => !isComment(line))
    .map((line) => {
      const [name, code, cells] = line.split("\t");
      if (!code) throw new Error(`this line of names.tsv has no tab after its name: ${line}`);
      return { name, code, cells };
    });
}

/** A key and a name on each line. */
export function listByKey(rows: readonly NamedObject[]): string {
  const names = new Map<string, string>();
  for (const { name, code } of rows) {
    const key = keyOfCode(code);
    if (names.has(key)) throw new Error(`"${name}" has the same code as "${names.get(key)}"`);
    names.set(key, name);
  }
  return `\n${[...names].map(([key, name]) => `${key} ${name}\n`).join("")}`;
}

const inOrder = new Intl.Collator("en", { numeric: true });
const prefixOf = ({ code }: NamedObject): string => code.split(/[_~]/)[0];

/** Writes both files, in the order of the codes' prefixes and then of the names. */
export function writeTable(rows: readonly NamedObject[]): void {
  const sorted = rows.toSorted(
    (a, b) => inOrder.compare(prefixOf(a), prefixOf(b)) || inOrder.compare(a.name, b.name),
  );
  const list = listByKey(sorted).replace(/[`\\]|\$\{/g, "\\$&");
  const lines = sorted.map(({ name, code, cells }) => [name, code, cells].filter(Boolean).join("\t"));
  writeFileSync(TABLE, `${[...readLines().filter(isComment), ...lines].join("\n")}\n`);
  writeFileSync(
    GENERATED,
    `// Made from names.tsv by \`npm run names -- build\`, with long codes shortened as keys.ts says. Do not edit it.
// The names are as recorded by LifeWiki's contributors and by Stephen Silver's Life Lexicon.
export const NAMES_BY_KEY: string = \`${list}\`;
`,
  );
}
