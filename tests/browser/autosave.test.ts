import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { paste } from "./editing.ts";
import { useBrowser } from "./harness.ts";
import { copyLink, saved } from "./keeping-helpers.ts";

const browser = useBrowser();

const GLIDER = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!";
const BLOCK = "#N Block\nx = 2, y = 2\n2o$2o!";
const GUN_POPULATION = 36;

async function draw(app, x, y) {
  const point = await app.cellPoint(x, y);
  await app.page.mouse.click(point.x, point.y);
}

async function reload(app) {
  await app.page.reload();
  await app.ready();
}

/** Runs in the page: replaces the records of the given stores, whose values are tagged as in the sample. */
function writeDatabase(json) {
  const revive = (_, value) =>
    value?.bigint
      ? BigInt(value.bigint)
      : value?.hex
        ? Uint8Array.from(value.hex.match(/../g), (byte) => parseInt(byte, 16))
        : value;
  const stores = JSON.parse(json, revive);
  return new Promise((resolve, reject) => {
    indexedDB.open("farlife").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(Object.keys(stores), "readwrite");
      for (const [name, records] of Object.entries(stores)) {
        const store = transaction.objectStore(name);
        store.clear();
        for (const [key, value] of Object.entries(records)) store.put(value, store.keyPath ? undefined : key);
      }
      transaction.oncomplete = () => resolve(database.close());
      transaction.onabort = () => reject(transaction.error);
    };
  });
}

test("a reload in mid-edit brings back the board, its start, the camera and the settings", async () => {
  const app = await browser.open();
  await app.load(GLIDER);
  await app.goTo("8");
  await app.expectFigure("generation", 8);
  await app.command("colour-by-behaviour");
  await app.centreOn(1, 2);
  const camera = await app.camera();
  const [from, to] = [await app.cellPoint(-3, 0), await app.cellPoint(0, 0)];
  await app.page.mouse.move(from.x, from.y);
  await app.page.mouse.down();
  await app.page.mouse.move(to.x, to.y);
  await app.expectFigure("population", 9);
  await saved(app);
  await reload(app);

  expect([await app.figure("generation"), await app.figure("population"), await app.camera()]).toEqual([
    8n,
    9n,
    camera,
  ]);
  expect(
    await app.page.locator('[data-command="colour-by-behaviour"]:visible').getAttribute("aria-pressed"),
  ).toBe("true");
  await app.command("colour-by-behaviour");
  await expect.poll(() => app.litCells({ x: -3, y: 0, width: 5, height: 1 })).toEqual(["oooo."]);
  await app.command("reset");
  await app.expectFigure("generation", 0);
  await app.expectFigure("population", 5);
});

test("two tabs keep their own boards, and each can reach the other's", async () => {
  const first = await browser.open();
  await first.load(GLIDER);
  await saved(first);
  const second = await browser.open({ context: first.page.context() });
  await second.expectFigure("population", 5);
  await draw(second, 4, 0);
  await second.expectFigure("population", 6);
  await saved(second);

  await reload(first);
  await first.expectFigure("population", 5);
  await first.command("clear");
  await first.expectFigure("population", 0);
  await saved(first);
  await reload(second);
  await second.expectFigure("population", 6);

  await first.command("earlier-boards");
  await button(first.page, /Glider, edited.*6 cells/).waitFor();
  await first.expectAccessible();
  await draw(second, 4, 2);
  await button(first.page, /Glider, edited.*7 cells/).click();
  await first.expectFigure("population", 7);

  await first.command("earlier-boards");
  await button(first.page, "Versions of Glider").click();
  await button(first.page, /As it was opened/).click();
  await first.expectFigure("population", 5);
  await first.expectAccessible();
});

test("a cell drawn on a link is there after an instant reload, under the name that it was given", async () => {
  const app = await browser.open({ hash: "#pattern=pulsar" });
  await app.command("draw");
  for (const population of [49, 50]) {
    await draw(app, 6, population - 43);
    await reload(app);
    await app.expectFigure("population", population);
    await app.command("draw");
  }
  await app.command("describe");
  await app.page.getByRole("textbox", { name: "Author", exact: true }).fill("Me");
  await app.page.keyboard.press("Enter");
  await saved(app);
  await reload(app);
  const file = await app.download(() => app.command("save-rle"));
  expect(file.bytes.toString()).toMatch(/^#N Pulsar\n#O Me\n/m);
});

test("a link opens in a clean profile, and displaces nobody's own board", async () => {
  const sender = await browser.open();
  const far = 2n ** 100n;
  await sender.load(
    `#CXRLE Pos=${far},-7 Gen=${far}\n#N <b>Far</b>\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!`,
  );
  await sender.centreOn(far + 3n, -7);
  const { hash } = await copyLink(sender);

  const reader = await browser.open({ hash });
  await reader.expectFigure("generation", far);
  await reader.expectFigure("rule", "B36/S23");
  expect(await reader.camera()).toEqual(await sender.camera());
  expect(await reader.litCells({ x: far, y: -7, width: 3, height: 3 })).toEqual([".o.", "..o", "ooo"]);
  await reader.page.getByText("<b>Far</b>").first().waitFor();

  await reader.load(BLOCK);
  await saved(reader);
  expect(new URL(reader.page.url()).hash).toBe("");
  await reader.page.evaluate((fragment) => (location.hash = fragment), hash);
  await reader.expectFigure("generation", far);
  await saved(reader);
  const later = await browser.open({ context: reader.page.context() });
  await later.expectFigure("population", 4);
});

test("a pasted link opens, Back and Forward go between the boards, and a reload keeps what was drawn", async () => {
  const before = () => (navigator.storage.persist = async () => (window.askedToPersist = true));
  const app = await browser.open({ before });
  const { page } = app;
  const hash = () => new URL(page.url()).hash;
  await app.load(BLOCK);
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await draw(app, 3, 0);
  await page.waitForFunction(() => window.askedToPersist);
  await paste(app, "<https://example.org/life/#pattern=r-pentomino&generation=1103>\n");
  await app.expectFigure("population", 116);
  expect(hash()).toBe("#pattern=r-pentomino&generation=1103");

  await page.goBack();
  await app.expectFigure("population", 5);
  await page.goForward();
  await app.expectFigure("population", 116);
  await page.evaluate(() => (location.hash = "pattern=glidr"));
  await app.expectNotice(/glidr/);
  await expect.poll(hash).toBe("#pattern=r-pentomino&generation=1103");

  await page.evaluate(() => (location.hash = "pattern=xs4_33&rule=LifeHistory"));
  await app.expectFigure("rule", "LifeHistory");
  await app.settle();
  // The address never hears of the edit, as when the reload comes first.
  await page.evaluate(() => (history.replaceState = () => {}));
  await draw(app, 3, 0);
  await reload(app);
  await app.expectFigure("population", 5);
  await app.expectFigure("rule", "LifeHistory");
  await expect.poll(hash).toBe("");
});

test("the embed code shows the board in another page, with its comments as text", async () => {
  const app = await browser.open();
  await app.load(`#C </farlife-viewer><script>throw 1</script> &lt;\n${GLIDER}`);
  await app.command("copy-embed");
  await app.expectNotice("Embed code copied");
  const code = await app.page.evaluate(() => navigator.clipboard.readText());
  const url = new URL("lesson.html", app.page.url()).href;
  const context = app.page.context();
  await context.route(url, (route) => route.fulfill({ contentType: "text/html", body: code }));
  const viewer = (await browser.visit({ context, url })).locator("farlife-viewer");
  expect(await viewer.evaluate((it) => it.ready.then(() => `${it.population} ${it.textContent}`))).toMatch(
    /^5 .*<\/farlife-viewer><script>throw 1<\/script> &lt;/s,
  );
});

test("a link that is cut short is refused, and a pattern too large for one is offered as a file", async () => {
  const app = await browser.open({ hash: "#v1.q83vEjRWeJA" });
  await app.expectNotice(/link is damaged/);
  await app.expectFigure("population", GUN_POPULATION);

  let seed = 1;
  const cell = () => ((seed = (seed * 48271) % 0x7fffffff) & 64 ? "O" : ".");
  await app.load(Array.from({ length: 500 }, () => Array.from({ length: 500 }, cell).join("")).join("\n"));
  await app.command("copy-link");
  const file = await app.download(() => button(app.page, "Save as a file").click());
  expect(file.bytes.toString()).toContain("x = 500, y = 500");
});

test("a version 1 database opens, and a damaged one gives a notice and is saved to again", async () => {
  const app = await browser.open();
  const sample = readFileSync(new URL("samples/database-v1.json", import.meta.url), "utf8");
  await app.page.evaluate(writeDatabase, sample);
  await reload(app);
  await app.expectFigure("generation", 2n ** 70n);
  await app.expectFigure("population", 10);
  expect((await app.camera()).zoom).toBe(3.5);
  expect(await app.page.locator('[data-command="grid"]:visible').getAttribute("aria-pressed")).toBe("false");

  await app.page.evaluate(
    writeDatabase,
    sample.replace(/("hex": "\w{40})\w\w/, "$1ff").replace('"grid": false', '"grid": 7'),
  );
  await reload(app);
  await app.expectNotice(/saved board is damaged/);
  await app.expectFigure("population", GUN_POPULATION);
  await app.load(BLOCK);
  await saved(app);
  await reload(app);
  await app.expectFigure("population", 4);
});

test("denied storage gives a notice, and the app still works", async () => {
  const before = () => {
    for (const name of ["indexedDB", "sessionStorage", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied.", "SecurityError");
        },
      });
    }
  };
  const app = await browser.open({ before });
  await app.expectNotice(/not being saved.*does not let/);
  await app.goTo("30");
  await app.expectFigure("population", GUN_POPULATION + 5);
});
