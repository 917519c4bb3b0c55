import { expect, test } from "vitest";
import { useBrowser } from "./harness.ts";
import { rle } from "./patterns.ts";

const browser = useBrowser();

const table = (next: number): string =>
  `@RULE Own\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${next}\n@COLORS\n1 255 0 0\n2 0 0 255\n`;
const ORIGIN = { x: 0, y: 0, width: 1, height: 1 };

test("a dropped rule file opens the pattern that waits for it, and later replaces the rule", async () => {
  const app = await browser.open();
  const drop = (files: Record<string, string>) =>
    app.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  const colour = async () => (await app.cellColours(ORIGIN))[0][0];

  await drop({ "lone.rle": "x = 1, y = 1, rule = Own\nA!" });
  await app.expectNotice(/lone\.rle needs the rule file Own\.rule/);
  await drop({ "Own.rule": table(3) });
  await app.expectNotice(/Own\.rule.*line 6/);
  await app.expectFigure("population", 36);
  await drop({ "Own.rule": table(0) });
  await app.expectFigure("population", 1);
  await expect.poll(colour).toEqual([255, 0, 0]);

  await drop({ "from a forum.txt": table(2) });
  await app.expectNotice("The rule is now Own");
  await app.page.keyboard.press(".");
  await expect.poll(colour).toEqual([0, 0, 255]);

  const renamed = (text: string) => text.replace("Own", "Other");
  await drop({ "two.rle": renamed("x = 2, y = 1, rule = Own\nAB!"), "Other.rule": renamed(table(2)) });
  await app.expectFigure("rule", "Other");
  await app.expectFigure("population", 2);
});

test("states are kept and picked under a many-state rule, and hexagons are drawn where they are clicked", async () => {
  const app = await browser.open();
  const { page } = app;
  const picker = page.getByTestId("state-picker");
  const saved = async () => String((await app.download(() => page.keyboard.press("Control+s"))).bytes);
  expect(await picker.count()).toBe(0);

  await app.load(rle("AB", { rule: "LifeHistory" }));
  await picker.locator('[data-state="3"]').click();
  await page.keyboard.press(">");
  const third = await app.cellPoint(2, 0);
  await page.mouse.click(third.x, third.y);
  await expect
    .poll(() => app.cellColours({ ...ORIGIN, width: 3 }))
    .toEqual([
      [
        [0, 255, 0],
        [0, 0, 128],
        [255, 0, 0],
      ],
    ]);
  expect(await saved()).toMatch(/LifeHistory\nABD!/);
  await app.expectAccessible();

  await app.load(rle("o", { rule: "B2/S34H" }));
  expect(await picker.count()).toBe(0);
  // Each row lies half a cell to the left of the one above, and closer to it than a square's would.
  const [centre, side] = [await app.cellPoint(0, 0), 2 ** (await app.camera()).zoom];
  await page.mouse.click(centre.x, centre.y + 4 * side * Math.sqrt(0.75));
  await app.expectFigure("population", 2);
  expect(await saved()).toContain("o4$2bo!");
});
