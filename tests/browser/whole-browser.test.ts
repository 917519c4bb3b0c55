import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { patternText, randomPattern, LIFE } from "../../packages/engine/src/index.ts";
import { PATHS } from "./engines/puppeteer.ts";
import { serveBuiltApp } from "./static-server.ts";
import { expectFigure, expectSaved, expectShown, Profile } from "./whole-browser.ts";

const server = await serveBuiltApp();
afterAll(() => server.close());

/** Runs in the page: writes noise to another database until not even a little more fits. */
async function fillStorage() {
  for (const bytes of [2 ** 16, 2 ** 13]) {
    const opening = indexedDB.open("ballast");
    opening.onupgradeneeded = () => opening.result.createObjectStore("noise", { autoIncrement: true });
    await new Promise((done) => (opening.onsuccess = done));
    const fits = () =>
      new Promise((done) => {
        const transaction = opening.result.transaction("noise", "readwrite");
        transaction.objectStore("noise").add(crypto.getRandomValues(new Uint8Array(bytes)));
        [transaction.oncomplete, transaction.onabort] = [() => done(true), () => done(false)];
      });
    while (await fits());
    opening.result.close();
  }
}

describe.each(["firefox", "chrome"])("in %s", (kind) => {
  const isMissing = !PATHS[kind] && !process.env.CI;
  if (isMissing) console.warn(`Skipping the tests in ${kind}, which was not found.`);
  const profile = new Profile(kind);
  afterEach(() => expect(profile.problems.splice(0)).toEqual([]));
  afterAll(() => profile.remove());

  async function openFile(page, text) {
    const path = join(profile.folder, "pattern.rle");
    writeFileSync(path, text);
    await (await page.$("#file-input")).uploadFile(path);
  }

  test.skipIf(isMissing)(
    "a drawing outlives storage that is full, and a browser that is killed",
    async () => {
      const pattern = randomPattern({ width: 1024, height: 1024, seed: 1 }).erase({
        x: 400,
        y: 400,
        width: 224,
        height: 224,
      });
      const population = Number(pattern.population);
      let page = await profile.visit(server.plainUrl);
      await expectSaved(page);
      await page.evaluate(fillStorage);
      await openFile(page, patternText({ pattern, rule: LIFE, generation: 0n }));
      await expectShown(page, "[data-testid=notice]", /not being saved.*full/);
      await page.evaluate(() => void indexedDB.deleteDatabase("ballast"));
      await expectSaved(page);

      for (const key of ["k", "x"]) await page.keyboard.press(key);
      await expectFigure(page, "population", population + 1);
      await expectSaved(page);
      await profile.kill();
      page = await profile.visit(server.plainUrl);
      await expectFigure(page, "population", population + 1);
    },
  );
});
