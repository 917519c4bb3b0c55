import { expect, test } from "vitest";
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
  await field.fill("345/2/4");
  expect(await status()).toContain("Generations");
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
});

test("on a phone, a bounded board counts the cells that it drops and outlasts a change of rule", async () => {
  const app = await browser.open({ phone: true, dark: true });
  await app.load("x = 32, y = 2\n2o28b2o$2o28b2o!");
  await app.command("rule");
  await app.page.getByRole("combobox", { name: "Board" }).selectOption("Torus");
  await app.page.getByLabel("Width").fill("20");
  await app.page
    .getByRole("group", { name: /^Survives/ })
    .getByRole("button", { name: "8" })
    .tap();
  await app.page.getByRole("button", { name: "Apply" }).tap();
  await app.expectFigure("rule", "B3/S238:T20,100");
  await app.expectFigure("population", 4);
  await app.expectNotice("4 cells");

  await app.page.getByRole("button", { name: /^HighLife/ }).tap();
  await app.expectFigure("rule", "B36/S23:T20,100");
  await app.expectAccessible();
});
