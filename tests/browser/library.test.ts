import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();

const rowsOf = (app) => app.page.locator("[data-item]");

test("a search finds patterns by name and by description, and Enter opens the first", async () => {
  const app = await browser.open();
  await app.command("library");
  await rowsOf(app).nth(50).waitFor({ state: "attached" });
  await app.page.getByRole("searchbox").fill("corderman");
  await expect.poll(() => rowsOf(app).locator("strong").allTextContents()).toEqual(["Acorn", "Noah's ark"]);
  await app.expectAccessible();
  await app.page.getByRole("searchbox").fill("replicator");
  await app.page.keyboard.press("Enter");
  await app.expectFigure("rule", "B36/S23");
  await app.expectFigure("population", 12);
});

test("a soup follows its size, density and seed", async () => {
  const app = await browser.open({ phone: true });
  const soup = async (fields) => {
    await app.command("library");
    await app.page.locator('.panel [data-command="random-soup"]').click();
    for (const [name, value] of Object.entries(fields))
      await app.page.getByRole("spinbutton", { name, exact: true }).fill(value);
    await button(app.page, "Make the soup").click();
    await app.page.getByRole("heading", { name: "Library", exact: true }).waitFor({ state: "hidden" });
  };
  await soup({ Width: "30", Height: "10", "Density (%)": "100" });
  await app.expectFigure("population", 300);
  await soup({ "Density (%)": "25", Seed: "7" });
  await app.expectFigure("population", 94);
});

test("a saved pattern outlives a reload, and a deletion can be undone", async () => {
  const name = "<i>Mine</i>";
  const app = await browser.open();
  await app.command("save-pattern");
  await app.page.getByLabel("Name").fill(name);
  await app.page.keyboard.press("Enter");
  await app.expectNotice("Saved");
  await app.page.reload();
  await app.ready();

  await app.command("library");
  await button(app.page, `Delete ${name}`).click();
  await button(app.page, `Stamp ${name}`).waitFor({ state: "detached" });
  await button(app.page.getByTestId("notice"), "Undo").click();
  await button(app.page, `Delete ${name}`).click();
  await app.expectNotice("to the bin");
  await app.page.keyboard.press("Control+z");
  await button(app.page, `Delete ${name}`).click();
  await app.command("bin");
  await app.expectAccessible();
  await button(app.page, `Put back ${name}`).click();
  await app.command("library");
  await app.command("empty-board");
  await app.expectFigure("population", 0);
  await rowsOf(app).getByText(name).click();
  await app.expectFigure("population", 36);
});

test("a pattern saved by version 1 opens; a newer or damaged one says so", async () => {
  const sample = JSON.parse(readFileSync(new URL("samples/saved-pattern-1.json", import.meta.url), "utf8"));
  const app = await browser.open();
  await app.command("library");
  await rowsOf(app).first().waitFor();
  await app.command("library");
  await app.page.evaluate(async (sample) => {
    const record = { ...sample, population: BigInt(sample.population), bytes: new Uint8Array(sample.bytes) };
    const opening = indexedDB.open("farlife");
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction("patterns", "readwrite");
    for (const each of [record, { ...record, id: "newer", version: 2 }, { id: "damaged" }])
      transaction.objectStore("patterns").put(each);
    await new Promise((done) => (transaction.oncomplete = done));
  }, sample);

  await app.command("library");
  await rowsOf(app).getByText("is damaged").waitFor();
  await rowsOf(app).getByText("was saved by a newer Farlife").click();
  await app.expectNotice("That pattern was saved by a newer Farlife.");
  await rowsOf(app).getByText("5 cells · B36/S23").click();
  await app.expectFigure("generation", 12);
  await app.expectFigure("population", 5);
});
