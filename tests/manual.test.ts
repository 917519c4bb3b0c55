/** The manual's examples are run, each block in an empty folder. */
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { FARLIFE, farlife, scratchFolder } from "./cli/harness.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (page) => readFileSync(join(root, page), "utf8");
const PAGES = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

const blocksIn = (language, wanted) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))]
      .map(([, code], index) => ({ name: `${page}, ${language} block ${index + 1}`, code }))
      .filter(({ code }) => wanted.test(code)),
  );

async function outputOf(program, args, cwd) {
  const env = { ...process.env, FORCE_COLOR: "0" };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const shell = (script, cwd) =>
  outputOf("sh", ["-ec", `farlife() { "${process.execPath}" "${FARLIFE}" "$@"; }\n${script}`], cwd);

test.each(blocksIn("js", /from "farlife"/))("$name prints what its arrows say", async ({ code }) => {
  const project = scratchFolder();
  mkdirSync(join(project, "node_modules"));
  symlinkSync(root, join(project, "node_modules/farlife"), "junction");
  writeFileSync(join(project, "example.mjs"), code);
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`);
  expect(await outputOf(process.execPath, ["example.mjs"], project)).toBe(promised.join(""));
});

// A block with other commands, or one that serves the page or searches, has a test of its own.
test.each(blocksIn("sh", /^(farlife (run|identify|census|link) .*\n)+$/))("$name runs", async ({ code }) => {
  await expect(shell(code, scratchFolder())).resolves.toBeTypeOf("string");
});

test.each(blocksIn("console", /^\$ /))(
  "$name prints what it shows, where ... is anything",
  async ({ code }) => {
    const cwd = scratchFolder();
    for (const [, command, shown] of code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const parts = shown
        .trimEnd()
        .split("...")
        .map((part) => part.replace(/[^\w\s]/g, "\\$&"));
      expect((await shell(command, cwd)).trimEnd()).toMatch(new RegExp(`^${parts.join("[^]*")}$`));
    }
  },
);

test("every link between the pages leads somewhere", () => {
  const headingsOf = (page) =>
    read(page)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .replace(/^#+ |[^\w -]/g, "")
          .replaceAll(" ", "-")
          .toLowerCase(),
      );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([\w/.-]+\.md)?(?:#([\w-]+))?\)/g)].flatMap(([link, file, heading]) => {
      const target = file ? join(page, "..", file) : page;
      const isThere = existsSync(join(root, target)) && (!heading || headingsOf(target).includes(heading));
      return isThere ? [] : [`${page} ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test("the manual names every option of every command", async () => {
  const commands = [...(await farlife("--help")).stdout.matchAll(/^ {2}(\w+) \[options\]/gm)];
  const helps = await Promise.all(commands.map(([, name]) => farlife(`${name} --help`)));
  const flags = new Set(helps.flatMap(({ stdout }) => stdout.match(/--[a-z-]+/g)));
  const manual = PAGES.map(read).join();
  expect(flags).toContain("--rules");
  expect([...flags].filter((flag) => !manual.includes(flag))).toEqual([]);
});

test("the exports are the promised ones, and the manual names each", async () => {
  const names = Object.keys(await import("../dist/engine/index.js")).sort();
  expect(names).toEqual([
    "FarlifeError",
    "Pattern",
    "census",
    "createSimulator",
    "createUniverse",
    "follow",
    "identify",
    "libraryScene",
    "makeLink",
    "merge",
    "parseRule",
    "placements",
    "readPattern",
    "renderPicture",
    "runThreadJob",
    "search",
    "soupScene",
    "writePattern",
  ]);
  for (const name of names) expect(read("docs/library.md")).toContain(name);
});
