/** What the soak's user does. Any of it may be refused with a notice; none of it may break the page. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Button, Point, Tab } from "../browser/engines/tab.ts";
import type { Visitor } from "../browser/engines/visitor.ts";
import { ACORN, BLOCK, EXPLODING, GLIDER, rle } from "../browser/patterns.ts";

export type Action = () => Promise<unknown>;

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
/** Each with the letters of the states in its soups. */
const MANY_STATE_RULES = [
  ["LifeHistory", "AAAABCDE"],
  ["LifeSuper:T80,80", "AAAAFGIMNR"],
  ["345/3/6", "AAAB"],
  ["/2/3:K60*,40", "AB"],
  ["34/2/5H", "AD"],
  ["R5,C0,M1,S34..58,B34..45,NM", "A"],
  ["R3,C4,S8-14,B9-12,NC:T128,96", "AAAC"],
  ["WireWorld", "ABCCCC"],
  ["Soak", "AB"],
] as const;
const RULE_FILE =
  "@RULE Soak\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n1,1,0,0,0,2\n2,0,0,0,0,1\n";
const SCRIPTS = [
  'AUTOSTART T 20 ZOOM 12 "closer" PAUSE 1 T 60 ZOOM 2',
  "PASTET 10 PASTE 3o! 8 8",
  "AUTOSTART GPS 60 LOOP 90",
  "ZOOM 4 TRACK 0.25 0.25",
  'LABEL 0 0 8 "here" STOP 20',
];
const NAMED = ["glider", "xq4_6frc", "Gosper glider gun", "acorn", "snark-loop", "syringe", "no such thing"];
const MOST_VIEWERS = 12;

/** Runs in the page: the middle of one of the controls that show in `holder`. `share`, from 0 up to 1, says which. */
function controlIn(holder: string, share: number): Point | null {
  const controls = [
    ...document.querySelectorAll(
      `:is(${holder}) :is(button, summary, [type=radio], [type=checkbox], [role=option])`,
    ),
  ].filter((control) => control.checkVisibility());
  const control = controls[Math.floor(share * controls.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return y > 0 && y + height < innerHeight ? { x: x + width / 2, y: y + height / 2 } : null;
}

/** Runs in the page. A list that opens is the browser's own window, which no driver can reach. */
function chooseOption(holder: string, whichList: number, whichOption: number): void {
  const lists = document.querySelectorAll<HTMLSelectElement>(`:is(${holder}) select:enabled`);
  const list = lists[Math.floor(whichList * lists.length)];
  if (!list) return;
  list.selectedIndex = Math.floor(whichOption * list.length);
  for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Runs in the page: chooses several files at once. */
function chooseFiles(texts: string[]): void {
  const chosen = new DataTransfer();
  for (const [i, text] of texts.entries()) chosen.items.add(new File([text], `pattern ${i}.rle`));
  const input = document.querySelector<HTMLInputElement>("#file-input")!;
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

/** `lesson` shows another site's page, which has the element's script. */
export function actionsOf(random: () => number, visitor: Visitor, lesson: Tab): Record<string, Action> {
  const { tab } = visitor;
  const below = (count: number): number => Math.floor(random() * count);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const spot = (): Point => ({ x: 220 + below(500), y: 180 + below(240) });
  const pressOneOf = (...choices: string[]): Promise<void> => tab.press(pick(choices));

  const drag = async (tool: string, by: Button | "finger"): Promise<void> => {
    await tab.press(tool);
    await tab.stroke([spot(), spot(), spot()], by);
  };

  const soup = (): string => {
    const side = pick([16, 64, 256]);
    const [rule, letters] = random() < 0.5 ? [pick(RULES), "o"] : pick(MANY_STATE_RULES);
    const cell = (): string => (random() < 0.45 ? pick([...letters]) : letters === "o" ? "b" : ".");
    const row = (): string => Array.from({ length: side }, cell).join("");
    return (
      rle(Array.from({ length: side }, row).join("$\n"), { rule }) + (rule === "Soak" ? `\n${RULE_FILE}` : "")
    );
  };
  const scripted = (): string => `#C [[ ${pick(SCRIPTS)} ]]\n${rle(pick([GLIDER, ACORN]))}`;

  const clickIn = async (holder: string): Promise<void> => {
    const control = await tab.evaluate(controlIn, holder, random());
    if (control) await tab.stroke([control]);
    await sleep(200);
  };

  /** Lets a dialog, a panel or a card load, and tries a few of its controls, whatever they are. */
  const fiddle = async (): Promise<void> => {
    await sleep(300);
    for (let left = below(4); left > 0; left--) {
      const holder = (await visitor.look("dialog[open]")) ? "dialog" : ".panel, .context, .guide, .messages";
      if (random() < 0.3) await tab.evaluate(chooseOption, holder, random(), random());
      else await clickIn(holder);
    }
  };

  /** Presses a key that opens something, and fiddles with that. */
  const open = async (...keys: string[]): Promise<void> => {
    await pressOneOf(...keys);
    await fiddle();
  };

  const runByName = async (name: string): Promise<void> => {
    await tab.press("Control+k");
    await visitor.type(name);
    await tab.press("Enter");
  };

  const followLink = (name: string): Promise<void> =>
    tab.evaluate((name) => void (location.hash = `pattern=${name}`), encodeURIComponent(name));

  return {
    draw: () => drag("d", pick(["left", "finger"])),
    erase: () => drag("d", "right"),
    pan: () => drag("p", pick(["left", "middle", "finger"])),
    zoom: () => tab.wheel(spot(), below(1600) - 800),
    look: () => pressOneOf("f", "f", "m", "l", "z", "g", "h", "a", "ArrowLeft", "ArrowDown"),
    colour: () => runByName(pick(["behaviour", "age"])),
    run: () => tab.press("Space"),
    speed: () => pressOneOf("+", "+", "-", "-", "*"),
    step: () => pressOneOf(".", ","),
    undo: () => pressOneOf("Control+z", "Control+z", "Control+y"),
    restart: () => pressOneOf("Shift+R", "Shift+R", "r"),
    load() {
      const far = { x: 1n << BigInt(below(400)), y: -(1n << BigInt(below(400))) };
      const others = [scripted(), rle(ACORN), rle(GLIDER, far), rle(BLOCK), EXPLODING, "x = 3, y"];
      return visitor.chooseFile(random() < 0.3 ? soup() : pick(others));
    },
    link: () =>
      random() < 0.3
        ? tab.evaluate(() => void (location.hash.startsWith("#pattern") && history.back()))
        : followLink(pick(NAMED)),
    async rule() {
      await tab.press("u");
      await sleep(400);
      // The same key closes the panel.
      if (!(await visitor.look("input[name=rule]:focus"))) return;
      await visitor.type(random() < 0.5 ? pick(RULES) : pick(MANY_STATE_RULES)[0]);
      await open("Enter");
    },
    mark: () => pressOneOf("Shift+H", "<", ">"),
    jump: () => visitor.goToGeneration(pick(JUMPS)),
    async rewind() {
      const { x, y } = await visitor.find(".track");
      await tab.stroke([{ x: x - 60 + below(120), y }]);
    },
    async follow() {
      await pressOneOf("n", "t");
      await tab.stroke([spot()]);
    },
    async signal() {
      await followLink(pick(["snark-loop", "syringe-duplicator", "relay"]));
      await sleep(400);
      await tab.press("n");
      await open("Space", "Shift+Y");
      if (random() < 0.5) await visitor.goToGeneration(pick(JUMPS));
    },
    async rearrange() {
      await drag("s", "left");
      await open("Delete", ">", "Shift+X", "Shift+F", "w", "q", "ArrowUp", "Control+c");
    },
    async paste() {
      await tab.press("Control+v");
      await open("Shift+M", "ArrowRight", ">");
      await tab.press("Enter");
    },
    async fit() {
      await tab.press("s");
      await tab.stroke([{ x: 600, y: 320 }]);
      if (random() < 0.5) await tab.press("Control+v");
      await sleep(300);
      await tab.press("Shift+P");
      await sleep(below(1500));
      await fiddle();
    },
    async origin() {
      await tab.press("z");
      await tab.hover({ x: 600, y: 320 });
      await open("y");
    },
    async search() {
      await runByName("search");
      await sleep(1200);
      await fiddle();
      // A search that went on would take the time of all else.
      await tab.evaluate(() => {
        for (const button of document.querySelectorAll<HTMLElement>(":is(.panel, .context) button"))
          if (/^Pause( the search)?$/.test(button.ariaLabel ?? button.textContent.trim())) button.click();
      });
    },
    async script() {
      await runByName("scripts");
      await sleep(500);
      await clickIn(".script-bar");
      await clickIn(".panel:not(:has(.script-bar)) .list");
      if (await visitor.look(".script-run")) await visitor.click(".script-run");
      await sleep(below(2000));
      await fiddle();
    },
    embed: () =>
      lesson.evaluate(
        (pattern, most) => {
          const viewer = document.createElement("farlife-viewer");
          for (const [name, value] of Object.entries({ pattern, autoplay: "", follow: "" }))
            viewer.setAttribute(name, value);
          document.body.prepend(viewer);
          document.querySelectorAll("farlife-viewer")[most]?.remove();
        },
        pick([soup(), scripted(), pick(NAMED)]),
        MOST_VIEWERS,
      ),
    analyse: () => open("i", "Shift+I", "c"),
    save: () => runByName(pick(["save as png", "save as rle", "copy link", "copy embed"])),
    export: () => open("Control+e"),
    async film() {
      await runByName("make a film");
      await sleep(600);
      await fiddle();
      await clickIn("dialog .actions");
      await sleep(below(1500));
    },
    browse: () => open("b", "?"),
    async collection() {
      await tab.evaluate(chooseFiles, [scripted(), soup(), rle(ACORN), "x = 3, y"]);
      await sleep(500);
      await open("PageDown");
    },
    async recover() {
      await runByName(pick(["bin", "earlier boards"]));
      await fiddle();
    },
    async tour() {
      await runByName("take the tour");
      await sleep(300);
      for (let left = below(6); left > 0; left--) await open("PageDown");
    },
    async menu() {
      await tab.stroke([spot()], "right");
      await sleep(200);
      await clickIn(".board-menu");
      await fiddle();
    },
    /** This reaches every feature that has a command, those that no other action names included. */
    async anyCommand() {
      await tab.press("Control+k");
      await clickIn(".palette");
      await fiddle();
    },
  };
}
