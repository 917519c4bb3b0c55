import { expect, test } from "vitest";
import { sample } from "../../packages/engine/test/samples.ts";
import { button, type Driver } from "./driver.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();
const SAMPLE = JSON.parse(String(sample("search-v1.json")));

const press = (app: Driver, name: string | RegExp) => button(app.page, name).first().click();
const soupsOf = async (app: Driver) =>
  Number(await app.page.getByTestId("search-soups").getAttribute("data-value"));
const cardOf = (app: Driver, apgcode: string) => app.page.locator(`[data-apgcode="${apgcode}"]`);

/** Adds searches to the browser's storage, and returns all that are there. */
const stored = (app: Driver, records: { rule: string; symmetry: string }[] = []) =>
  app.page.evaluate(async (records) => {
    const opening = indexedDB.open("farlife-search", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("searches");
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction("searches", "readwrite").objectStore("searches");
    for (const record of records) store.put(record, [record.rule, "", record.symmetry]);
    const all = store.getAll();
    await new Promise((done) => (store.transaction.oncomplete = done));
    return all.result;
  }, records);

async function pauseAndSave(app: Driver) {
  await press(app, "Pause");
  await button(app.page, "Search").waitFor();
  return JSON.parse(String((await app.download(() => press(app, "Save the results"))).bytes));
}

test("a search fills its gallery, opens what it finds, and goes on after a reload", async () => {
  const { search, soupScene } = await import("../../dist/engine/index.js");
  const app = await browser.open();
  await stored(app, [await search({ seed: "abc", soups: 0 })]);
  await app.command("search");
  await cardOf(app, "xq4_153").getByText("c/4 diagonal").waitFor();
  const first = await pauseAndSave(app);
  expect(first).toEqual({ ...(await search({ seed: "abc", soups: first.soups })), searchMs: first.searchMs });
  expect(await app.page.getByTestId("gallery").getByRole("heading").first().textContent()).toMatch(/^Ships/);
  const glider = first.objects.find(({ name }) => name === "glider");
  expect(await cardOf(app, "xq4_153").getByTestId("find-count").textContent()).toBe(
    glider.count.toLocaleString("en"),
  );
  const frames = await cardOf(app, "xq4_153")
    .locator("path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(frames).size).toBe(4);
  await app.expectAccessible();

  await cardOf(app, "xq4_153").getByText("glider").click();
  await app.expectFigure("population", 5);
  await press(app, "Open a soup that makes glider");
  await app.expectFigure("population", soupScene(glider.samples[0]).pattern.population);

  await press(app, "Clear the results");
  await expect.poll(() => soupsOf(app)).toBe(0);
  await button(app.page.getByTestId("notice"), "Undo").click();
  await expect.poll(() => soupsOf(app)).toBe(first.soups);

  await app.page.reload();
  await app.ready();
  await app.command("search");
  await expect.poll(() => soupsOf(app)).toBeGreaterThan(first.soups);
  expect(await pauseAndSave(app)).toMatchObject({ seed: "abc", ranges: [{ from: 0 }] });
});

test("a stored search of version 1 opens whole, and one from a newer Farlife is left alone", async () => {
  const app = await browser.open({ phone: true, dark: true });
  const records = [SAMPLE, { ...SAMPLE, symmetry: "D8_1", version: 99 }];
  await stored(app, records);
  await app.load(`x = 2, y = 2, rule = ${SAMPLE.rule}\n2o$2o!`);
  await app.command("search");
  await app.page.getByText("This rule explodes.").waitFor();
  const { seed, objects, soups } = await pauseAndSave(app);
  expect([seed, soups >= SAMPLE.soups]).toEqual([SAMPLE.seed, true]);
  expect(objects.map(({ apgcode }) => apgcode)).toEqual(
    expect.arrayContaining(SAMPLE.objects.map(({ apgcode }) => apgcode)),
  );
  await app.expectAccessible();

  await app.page.getByLabel("Symmetry of the soups").selectOption("D8_1");
  await app.page.getByText(/will not survive a reload.*newer Farlife/s).waitFor();
  await expect.poll(() => soupsOf(app)).toBeGreaterThan(0);
  await press(app, "Close");
  await press(app, "Pause the search");
  await app.page.getByText("Searching:").waitFor({ state: "detached" });
  expect((await stored(app))[1]).toEqual(records[1]);
});

test("a search that is cleared while another tab runs it stays cleared, and comes back from the bin", async () => {
  const app = await browser.open();
  await app.command("search");
  await expect.poll(() => soupsOf(app)).toBeGreaterThan(0);
  const { seed, soups } = await pauseAndSave(app);
  const other = await browser.open({ context: app.page.context() });
  await other.command("search");
  await expect.poll(() => soupsOf(other)).toBeGreaterThan(soups);

  await press(app, "Clear the results");
  await other.page.getByText("it was cleared or replaced").waitFor();
  await expect.poll(() => soupsOf(other)).toBe(0);
  expect(await stored(app)).toMatchObject([{ soups: 0 }]);

  await app.page.reload();
  await app.ready();
  await app.command("bin");
  await press(app, /^Put .*Search of B3/);
  await expect.poll(() => soupsOf(other)).toBeGreaterThan(soups);
  expect(await stored(app)).toMatchObject([{ seed }]);
});
