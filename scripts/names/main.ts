/** `npm run names`: adds to the names of objects, and checks them. */
import { readFileSync } from "node:fs";
import { LIFE, readPattern, type Pattern } from "../../packages/engine/src/index.ts";
import { cellsOf, hasCode, rowsFor } from "./measure.ts";
import { readTable, writeTable } from "./table.ts";

const USAGE = `usage: npm run names -- add NAME FILE       names the pattern in FILE
       npm run names -- check [NAME [FILE]]  runs each name's cells, or those of FILE, and compares the code
       npm run names -- build                follows an edit of names.tsv`;

async function readLifePattern(file: string): Promise<Pattern> {
  const { scene } = await readPattern(readFileSync(file));
  if (scene.rule.text !== LIFE.text)
    throw new Error(`names are Life's, and ${file} is in ${scene.rule.text}`);
  return scene.pattern;
}

async function add(name: string, file: string): Promise<void> {
  if (!/^[^#\s]\P{Cc}*$/u.test(name))
    throw new Error("a name is one line, and does not start with # or a space");
  const rows = await rowsFor(name, await readLifePattern(file));
  if (rows.length === 0) throw new Error("that pattern is too large to be named");
  writeTable([...readTable(), ...rows]);
  for (const { code } of rows) console.log(`${name}: ${code}`);
}

async function check(name?: string, file?: string): Promise<void> {
  const rows = readTable().filter((row) => name === undefined || row.name === name);
  if (rows.length === 0) throw new Error(`nothing is called "${name}"`);
  const given = file === undefined ? null : await readLifePattern(file);
  let right = 0;
  let wrong = 0;
  for (const row of rows) {
    const pattern = given ?? cellsOf(row);
    if (!pattern) {
      console.log(`${row.name}: its cells are not kept here, so give a file to check it`);
    } else if (await hasCode(pattern, row)) {
      right++;
    } else {
      wrong++;
      console.log(`${row.name}: the cells do not give ${row.code.slice(0, 60)}`);
    }
  }
  console.log(`${right} right, ${wrong} wrong`);
  // Variants share a name, and a file is only one of them.
  if (given ? right === 0 : wrong > 0) process.exitCode = 1;
}

const [command, name, file] = process.argv.slice(2);
try {
  if (command === "add" && file) await add(name, file);
  else if (command === "check") await check(name, file);
  else if (command === "build") writeTable(readTable());
  else throw new Error(USAGE);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
