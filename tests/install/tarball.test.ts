/**
 * What a user gets from `npm pack`, installed far from the checkout and with no registry at hand.
 * `INSTALL_FROM=git+file://$PWD` tests an install from git instead, which builds and so needs the registry.
 */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { GifReader } from "omggif";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findChromium, launchChromium } from "../browser/chromium.ts";
import { addressOf, launch } from "../cli/harness.ts";
import { decodeVideo, HAS_FFMPEG } from "../video.ts";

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

const USE_ELEMENT = `
import "farlife/viewer";
const viewer = document.querySelector("farlife-viewer");
await viewer?.advance(5206);
console.log(viewer?.population + "");
`;

/** Packed from a copy without its `prepare`, which would rebuild dist under the other tests. */
function pack() {
  const copy = join(folder, "copy");
  cpSync(checkout, copy, {
    recursive: true,
    filter: (path) => !["node_modules", ".git"].includes(basename(path)),
  });
  run("npm", ["pkg", "delete", "scripts.prepare"], copy);
  const tarball = run("npm", ["pack", "--silent", "--pack-destination", folder], copy).trim();
  rmSync(copy, { recursive: true });
  return join(folder, tarball);
}

beforeAll(() => {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  const source = process.env.INSTALL_FROM
    ? [process.env.INSTALL_FROM]
    : ["--offline", "--cache", join(folder, "cache"), pack()];
  run("npm", ["install", "--no-audit", ...source]);
  writeFileSync(join(project, "use.js"), USE);
  writeFileSync(join(project, "element.js"), USE_ELEMENT);
}, 600_000);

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

test("farlife follow, and a picture of the glider's bounding box", () => {
  const { box } = JSON.parse(run(command, ["follow", "-s", "glider", "--at", "1,2", "-g", "400", "--json"]));
  expect(box).toEqual({ x: "100", y: "100", width: "3", height: "3" });
  run(command, ["run", "-s", "glider", "-g", "400", "-o", "glider.png"]);
  expect(JSON.parse(run(command, ["run", "glider.png", "--json"])).bounds).toEqual(box);
});

/** It needs the font and the kernels that scale and colour, which all load lazily. */
const FILM = "run -s glider --follow 1,2 --size 160x120 --frames 6 --colour-by behaviour --caption Glider";

test("a film, as a GIF", () => {
  run(command, `${FILM} -o glider.gif`.split(" "));
  const gif = new GifReader(readFileSync(join(project, "glider.gif")));
  expect([gif.width, gif.height, gif.numFrames()]).toEqual([160, 120, 6]);
});

test.skipIf(!HAS_FFMPEG)("a film, as a video", () => {
  run(command, `${FILM} -o glider.mp4`.split(" "));
  const video = decodeVideo(readFileSync(join(project, "glider.mp4")));
  expect(video).toMatchObject({ width: 160, height: 120, frames: 6 });
});

test("farlife search, on threads", () => {
  const found = JSON.parse(
    run(command, ["search", "--seed", "abc", "--soups", "100", "--threads", "2", "--json"]),
  );
  expect([found.soups, found.objects[0].apgcode]).toEqual([100, "xs4_33"]);
});

test("farlife view", async () => {
  const address = await addressOf(launch(command, ["view", "--port", "0", "--no-open"], { cwd: project }));
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain("javascript");
});

test("import in Node", () => {
  expect(run(process.execPath, ["use.js"])).toBe("633\n");
  // A framework imports a page's elements on its server too.
  expect(run(process.execPath, ["--input-type=module", "-e", 'import "farlife/viewer"'])).toBe("");
});

test.each(["nodenext", "preserve"])("types, with --module %s", (module) => {
  const misuse =
    "// @ts-expect-error\nconst wrong: string = universe.population;\n// @ts-expect-error\nscene.pattern.tree;\n";
  writeFileSync(join(project, "typed.ts"), USE + misuse);
  writeFileSync(
    join(project, "typed-element.ts"),
    `${USE_ELEMENT}// @ts-expect-error\nviewer!.zoom = "8";\n`,
  );
  const tsc = join(checkout, "node_modules/.bin/tsc");
  expect(
    run(tsc, [
      "typed.ts",
      "typed-element.ts",
      "--noEmit",
      "--strict",
      "--target",
      "es2022",
      "--module",
      module,
    ]),
  ).toBe("");
});

test.skipIf(!findChromium())(
  "the library and the element, in a Vite project with no configuration",
  async () => {
    const scripts = ["use", "element"].map((name) => `<script type="module" src="/${name}.js"></script>`);
    writeFileSync(
      join(project, "index.html"),
      `<farlife-viewer pattern="acorn"></farlife-viewer>${scripts.join("")}`,
    );
    const config = { root: project, configFile: false, logLevel: "silent" };
    const address = { host: "127.0.0.1", port: 0 };
    await build(config);
    const servers = [
      await preview({ ...config, preview: address }),
      await (await createServer({ ...config, server: address })).listen(),
    ];
    onTestFinished(() => Promise.all(servers.map((server) => server.close())));
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    for (const server of servers) {
      const page = await browser.newPage();
      const printed = [];
      page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
      page.on("pageerror", (error) => printed.push(error.message));
      await page.goto(server.resolvedUrls.local[0]);
      await expect.poll(() => printed).toEqual(["633", "633"]);
    }
  },
);
