import { expect, test } from "vitest";
import { button } from "./driver.ts";
import { useBrowser } from "./harness.ts";

const browser = useBrowser();

test("a rule is checked as it is typed, and then runs", async () => {
  const app = await browser.open();
  await app.load("x = 2, y = 1\n2o!");
  await app.page.getByTestId("rule").click();
  const field = app.page.getByLabel("Rule or name");
  const status = () => app.page.locator("#rule-status").textContent();

  await field.fill("B39/S23");
  expect(await status()).toContain("9 is not a neighbour count");
  await field.fill("JvN29");
  expect(await status()).toContain("does not run");
  await field.press("Enter");
  await app.expectAccessible();
  await app.expectFigure("rule", "B3/S23");

  await field.fill("seeds");
  expect(await status()).toContain("Seeds, B2/S");
  await field.press("Enter");
  await app.expectFigure("rule", "B2/S");
  await app.goTo("1");
  await app.expectFigure("population", 4);

  await app.command("undo");
  await app.expectFigure("rule", "B3/S23");
  expect(await field.inputValue()).toBe("B3/S23");

  await app.command("redo");
  await field.press("End");
  await field.pressSequentially("7");
  await field.press("Control+z");
  expect(await field.inputValue()).toBe("B2/S");
  await app.expectFigure("rule", "B2/S");
});

test("on a phone, a bounded board counts the cells that it drops and outlasts a change of rule", async () => {
  const app = await browser.open({ phone: true, dark: true });
  await app.load("x = 32, y = 2\n2o28b2o$2o28b2o!");
  await app.command("rule");
  await app.page.getByRole("combobox", { name: "Board", exact: true }).selectOption("Torus");
  await app.page.getByLabel("Width").fill("20");
  await button(app.page.getByRole("group", { name: /^Survives/ }), "8").tap();
  await button(app.page, "Apply").tap();
  await app.expectFigure("rule", "B3/S238:T20,100");
  await app.expectFigure("population", 4);
  await app.expectNotice("4 cells");

  await button(app.page, /^HighLife/).tap();
  await app.expectFigure("rule", "B36/S23:T20,100");
  const field = app.page.getByLabel("Rule or name");
  for (const [typed, rule] of [
    ["star wars", "345/2/4:T20,100"],
    ["345/2/4", "345/2/4"],
  ]) {
    await field.fill(typed);
    await field.press("Enter");
    await app.expectFigure("rule", rule);
  }
  await app.expectAccessible();
});

test("the History form keeps a trail, and each family has its controls", async () => {
  const app = await browser.open();
  const { page } = app;
  const applied = async (rule) => {
    await button(page, "Apply").click();
    await app.expectFigure("rule", rule);
  };
  await app.load("x = 3, y = 1\n3o!");
  await app.command("history-form");
  await app.expectFigure("rule", "LifeHistory");
  await app.goTo("1");
  await app.command("rule");
  await button(page, /^HighLife/).click();
  await app.expectFigure("rule", "B36/S23History");
  await page.locator(".panel [data-command=history-form]").click();
  await app.expectFigure("rule", "B36/S23");
  await app.expectNotice("Cleared 2 cells");
  await app.expectFigure("population", 3);

  await page.getByLabel("States", { exact: true }).fill("12");
  await page.getByRole("combobox", { name: "Neighbours", exact: true }).selectOption("Four, no corners");
  await applied("23/3/12V");

  await page.getByLabel("Named rules").selectOption("larger");
  await button(page, /^Bosco/).click();
  await page.getByLabel("Range").fill("6");
  await page.getByLabel("Born with").fill("30..45");
  await applied("R6,C0,M1,S34..58,B30..45,NM");
  await app.expectAccessible();

  const fades = "@RULE Fades\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:permute\n1,1,0,0,0,0";
  await app.chooseFile(fades, "Fades.rule");
  await app.expectFigure("rule", "Fades");
  await button(page, /^WireWorld/).click();
  await app.expectFigure("rule", "WireWorld");
  await page.getByLabel("Rule or name").fill("fades");
  await applied("Fades");
  await app.goTo("2");
  await app.expectFigure("population", 1);
});
