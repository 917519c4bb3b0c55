/** What the soak's user does. Any of it may be refused with a notice; none of it may break the page. */
import type { Driver } from "../browser/driver.ts";
import { ACORN, BLOCK, EXPLODING, GLIDER, rle } from "../browser/patterns.ts";

export type Action = (app: Driver) => Promise<unknown>;

const JUMPS = ["+1", "+30", "+1000", "-1", "-20", "0", "+1e6", "+2^40", "+2^200", "nonsense"];
const RULES = [
  "B3/S23",
  "B3/S23",
  "B36/S23",
  "B3/S2-i34q",
  "B3/S23:T96,64",
  "B3/S23:P80,80",
  "B0123478/S34678",
];

export function actionsOf(random: () => number): Record<string, Action> {
  const below = (count: number): number => Math.floor(random() * count);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const spot = (): [number, number] => [220 + below(500), 180 + below(240)];
  const press =
    (...choices: string[]): Action =>
    (app) =>
      app.page.keyboard.press(pick(choices));

  const drag = async ({ page }: Driver, tool: string, button: "left" | "middle" | "right"): Promise<void> => {
    await page.keyboard.press(tool);
    await page.mouse.move(...spot());
    await page.mouse.down({ button });
    await page.mouse.move(...spot(), { steps: 4 });
    await page.mouse.up({ button });
  };

  const soup = (): string => {
    const side = pick([16, 64, 256]);
    const row = (): string => Array.from({ length: side }, () => (random() < 0.4 ? "o" : "b")).join("");
    return rle(Array.from({ length: side }, row).join("$\n"), { rule: pick(RULES) });
  };

  /** Opens a dialog or a panel with a key, and lets it load. */
  const visit = async (app: Driver, key: string): Promise<void> => {
    await app.page.keyboard.press(key);
    await app.page.waitForTimeout(400);
  };

  return {
    draw: (app) => drag(app, "d", "left"),
    erase: (app) => drag(app, "d", "right"),
    pan: (app) => drag(app, "p", pick(["left", "middle"])),
    zoom: ({ page }) => page.mouse.wheel(0, below(1600) - 800),
    look: press("f", "f", "m", "l", "z", "g", "h", "a", "ArrowLeft", "ArrowDown"),
    run: press("Space"),
    speed: press("+", "+", "-", "-", "*"),
    step: press(".", ","),
    undo: press("Control+z", "Control+z", "Control+y"),
    restart: press("Shift+R", "Shift+R", "r"),
    load(app) {
      const far = { x: 1n << BigInt(below(400)), y: -(1n << BigInt(below(400))) };
      return app.chooseFile(
        pick([soup(), soup(), rle(ACORN), rle(GLIDER, far), rle(BLOCK), EXPLODING, "x = 3, y"]),
      );
    },
    jump: (app) => app.goTo(pick(JUMPS)),
    async rewind({ page }) {
      const track = (await page.getByRole("slider", { name: "Timeline" }).boundingBox())!;
      await page.mouse.click(track.x + random() * track.width, track.y + track.height / 2);
    },
    async follow({ page }) {
      await page.keyboard.press(pick(["n", "t"]));
      await page.mouse.click(...spot());
    },
    async rearrange(app) {
      await drag(app, "s", "left");
      await app.page.keyboard.press(pick(["Delete", ">", "Shift+X", "Shift+F", "w", "ArrowUp", "Control+c"]));
    },
    analyse: (app) => visit(app, pick(["i", "c"])),
    export: (app) =>
      random() < 0.3 ? visit(app, "Control+e") : app.command(pick(["export-png", "save-rle"])),
    browse: (app) => visit(app, pick(["b", "?"])),
  };
}
