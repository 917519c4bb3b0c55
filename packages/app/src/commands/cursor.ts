import { Keyboard } from "lucide";
import { reaction } from "mobx";
import type { Stores } from "../app/app.ts";
import type { Command } from "../stores/commands.ts";
import { focusBoard } from "../ui/controls.ts";
import { ARROWS } from "./arrows.ts";

/** The cursor needs cells large enough to see it on, and is kept this far inside the screen. */
const LEAST_ZOOM = 3;
const MARGIN_PIXELS = 48;

/** Drawing without a pointer: a cursor that the arrow keys move from cell to cell. */
export function cursorCommands({ camera, tools, worker }: Stores<"worker" | "camera" | "tools">): Command[] {
  const whileOn = { group: "Edit", menu: false, enabled: () => tools.cursor !== null } as const;

  /** If a slider or a panel has taken the arrows, this takes them back, and the cursor stays. */
  const toggle = (): void => {
    const hasArrows = !document.activeElement?.matches("input, .panel *");
    if (tools.cursor && hasArrows) return tools.setCursor(null);
    if (camera.value.zoom < LEAST_ZOOM) camera.zoomTo(LEAST_ZOOM);
    tools.setCursor(tools.cursor ?? camera.value);
    focusBoard();
  };

  // A view that leaves the cursor behind takes it along.
  reaction(
    () => camera.view,
    ({ width, height, camera: centre }) => {
      if (!tools.cursor) return;
      const { screenX: x, screenY: y } = tools.aim;
      if (x < 0 || y < 0 || x > width || y > height) tools.setCursor(centre);
    },
  );

  const move = (dx: number, dy: number): void => {
    const { x, y } = tools.cursor!;
    tools.setCursor({ x: x + BigInt(dx), y: y + BigInt(dy) });
    const point = tools.aim;
    const overshoot = (at: number, side: number): number =>
      Math.min(0, at - MARGIN_PIXELS) + Math.max(0, at - side + MARGIN_PIXELS);
    const right = overshoot(point.screenX, camera.size.width);
    const down = overshoot(point.screenY, camera.size.height);
    if (right !== 0 || down !== 0) camera.panBy(right, down);
    tools.current.hover?.(tools.aim);
  };

  const mark = (ink: "draw" | "erase" | "toggle"): Promise<void> =>
    worker.board.beginStroke([tools.aim.x, tools.aim.y], ink, tools.state);

  return [
    {
      id: "cursor",
      title: "Draw with the keyboard",
      group: "Edit",
      icon: Keyboard,
      keys: ["k"],
      active: () => tools.cursor !== null,
      run: toggle,
    },
    ...ARROWS.flatMap(({ name, key, dx, dy }): Command[] => [
      { ...whileOn, id: `cursor-${name}`, title: "Move the cursor", keys: [key], run: () => move(dx, dy) },
      {
        ...whileOn,
        id: `cursor-draw-${name}`,
        title: "Draw as the cursor moves",
        keys: [`Shift+${key}`],
        run() {
          const begun = mark(tools.chosen.id === "erase" ? "erase" : "draw");
          move(dx, dy);
          return Promise.all([begun, worker.board.continueStroke([[tools.aim.x, tools.aim.y]])]);
        },
      },
    ]),
    {
      ...whileOn,
      id: "cursor-flip",
      title: "Flip the cell at the cursor",
      keys: ["x"],
      run: () => mark("toggle"),
    },
    {
      ...whileOn,
      id: "cursor-off",
      title: "Put the cursor away",
      keys: ["Escape"],
      run: () => tools.setCursor(null),
    },
  ];
}
