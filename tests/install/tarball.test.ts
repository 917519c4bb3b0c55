/** What a user gets from `npm pack`, installed far from the checkout and with no registry at hand. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findChromium, launchChromium } from "../browser/chromium.ts";
import { addressOf, launch } from "../cli/harness.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "farlife-install-"));
const project = join(folder, "project");
const command = join(project, "node_modules/.bin/farlife");
const run = (program, args, cwd = project) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** Steps, and writes and reads a PNG, whose code loads lazily. */
const USE = `
import { createUniverse, libraryScene, readPattern, writePattern } from "farlife";
const universe = await createUniverse(await libraryScene("acorn"));
await universe.advance(5206);
const { scene } = await readPattern((await writePattern(universe.scene, "png")).bytes);
console.log(String(scene.pattern.population));
`;

beforeAll(() => {
  // Packed from a copy without its `prepare`, which would rebuild dist under the other tests.
  const copy = join(folder, "copy");
  cpSync(checkout, copy, {
    recursive: true,
    filter: (path) => !["node_modules", ".git"].includes(basename(path)),
  });
  run("npm", ["pkg", "delete", "scripts.prepare"], copy);
  const tarball = run("npm", ["pack", "--silent"], copy).trim();
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", "--cache", join(folder, "cache"), join(copy, tarball)]);
  rmSync(copy, { recursive: true });
  writeFileSync(join(project, "use.js"), USE);
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("it brings no other package, and has the notices of those that it bundles", () => {
  expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "farlife",
  ]);
  const notices = readFileSync(
    join(project, "node_modules/farlife/dist/app/third-party-notices.txt"),
    "utf8",
  );
  for (const name of ["pixi.js", "commander", "pngjs"]) expect(notices).toContain(`\n${name} `);
});

test("farlife run", () => {
  expect(JSON.parse(run(command, ["run", "-s", "acorn", "-g", "5206", "--json"]))).toMatchObject({
    population: "633",
  });
});

test("farlife view", async () => {
  const address = await addressOf(launch(command, ["view", "--port", "0", "--no-open"], { cwd: project }));
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain("javascript");
});

test("import in Node", () => {
  expect(run(process.execPath, ["use.js"])).toBe("633\n");
});

test.each(["nodenext", "preserve"])("types, with --module %s", (module) => {
  const misuse =
    "// @ts-expect-error\nconst wrong: string = universe.population;\n// @ts-expect-error\nscene.pattern.tree;\n";
  writeFileSync(join(project, "typed.ts"), USE + misuse);
  const tsc = join(checkout, "node_modules/.bin/tsc");
  expect(run(tsc, ["typed.ts", "--noEmit", "--strict", "--target", "es2022", "--module", module])).toBe("");
});

test.skipIf(!findChromium())("import in a Vite project with no configuration", async () => {
  writeFileSync(join(project, "index.html"), '<script type="module" src="/use.js"></script>');
  const config = { root: project, configFile: false, logLevel: "silent" };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const printed = new Promise((resolve, reject) => {
    page.on("console", (message) => message.type() === "log" && resolve(message.text()));
    page.on("pageerror", reject);
  });
  await page.goto(server.resolvedUrls.local[0]);
  expect(await printed).toBe("633");
});
