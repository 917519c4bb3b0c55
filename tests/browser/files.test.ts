import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { scratchFolder } from "../cli/harness.ts";
import { button } from "./driver.ts";
import { paste } from "./editing.ts";
import { useBrowser } from "./harness.ts";
import { ACORN, GLIDER, rle } from "./patterns.ts";

const browser = useBrowser();

test("patterns come in by drop and by dialog, a bad one changes nothing, and they go out in any format", async () => {
  const app = await browser.open();
  const { page } = app;
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "acorn.rle"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, rle(ACORN));
  await app.expectFigure("population", 7);

  await app.chooseFile("x = 3, y = 3, rule = Wires\nABC!", "wires.rle");
  await app.expectNotice(/wires\.rle needs the rule file Wires\.rule/);
  await app.expectFigure("population", 7);

  const saved = await app.download(() => page.keyboard.press("Control+s"));
  expect(saved.name).toBe("acorn.rle");
  expect(String(saved.bytes)).toContain(`${ACORN}!`);
  await app.command("save-as");
  await page.getByLabel("Compress with gzip").check();
  const packed = await app.download(() => page.locator("[data-format=macrocell]").click());
  expect(packed.name).toBe("acorn.mc.gz");
  expect(String(gunzipSync(packed.bytes))).toMatch(/^\[M2\]/);

  const picture = new PNG({ width: 5, height: 4 });
  picture.data.fill(255).fill(0, 0, 3);
  await app.load(PNG.sync.write(picture), "dot.png");
  expect(await page.getByTestId("notice").filter({ hasText: "wires.rle" }).count()).toBe(0);
  await app.expectFigure("population", 1);
  await button(page, "Invert").click();
  await app.expectFigure("population", 19);

  await app.load(rle(GLIDER, { rule: "B3/S23:T20,10" }));
  const [border, { zoom }] = [await page.getByTestId("border").boundingBox(), await app.camera()];
  expect(border!.width / 2 ** zoom).toBeCloseTo(20);
});

test("a dropped folder is kept in the library, and gone through in order with the rule file in it", async () => {
  const app = await browser.open();
  const { page } = app;
  const folder = scratchFolder();
  mkdirSync(join(folder, "more"));
  const files = {
    "p2.rle": rle(GLIDER),
    "p3.rle": "Dear diary,",
    "more/p10.rle": "x = 2, y = 1, rule = Own\nAB!",
    "Own.rule": "@RULE Own\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n",
    "build.py": "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const device = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await device.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await button(page, "2 files did not open").click();
  await page.getByText("p3.rle").waitFor();
  await page.reload();
  await app.ready();
  await app.command("library");
  await page.getByLabel("Group").selectOption({ label: basename(folder) });
  await button(page, /^p10/).click();
  await app.expectFigure("rule", "Own");
  await page.keyboard.press("PageDown");
  await app.expectFigure("population", 5);
  await app.expectAccessible();
});

test("a paste that lacks its rule file asks for it, and then floats without changing the board's rule", async () => {
  const app = await browser.open();
  await paste(app, "x = 2, y = 1, rule = Own\n2A!");
  await app.expectNotice("needs the rule file Own.rule");
  const chooser = app.page.waitForEvent("filechooser");
  await button(app.page, "Choose the file…").click();
  const buffer = Buffer.from("@RULE Own\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n");
  await (await chooser).setFiles({ name: "Own.rule", mimeType: "text/plain", buffer });
  await app.page.locator('[data-command="place"]').waitFor();
  await app.expectFigure("rule", "B3/S23");
  expect(await app.page.getByText("needs the rule file").count()).toBe(0);
});

test("a name, an author and comments that are HTML show as text", async () => {
  const app = await browser.open();
  const { page } = app;
  const [name, author, comment] = [
    '<img src=x onerror="alert(1)">',
    "<b>Bold</b>",
    "<script>alert(2)</script> &amp;",
  ];
  await app.load(`#N ${name}\n#O ${author}\n#C ${comment}\nx = 3, y = 3\n${GLIDER}!`);
  expect((await page.getByTestId("pattern-title").textContent())!.trim()).toBe(name + author);
  expect(await page.title()).toContain(name);
  await page.getByTestId("pattern-title").click();
  await page.getByRole("dialog").getByText(comment).waitFor();
  expect(await page.locator("dialog :is(img, script, b), .stage img").count()).toBe(0);
});
