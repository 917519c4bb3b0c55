/** The menu of what can be done to the thing under the pointer. Commands join it through their `boardMenu`. */
import { html, nothing, render } from "lit-html";
import { reaction } from "mobx";
import type { Stores } from "../app/app.ts";
import { showsCells } from "../board/shown-cells.ts";
import { isEnabled, type Command } from "../stores/commands.ts";
import type { BoardPoint } from "../stores/tools.ts";
import { describeFate, fateOf } from "./cell-fate.ts";
import { focusBoard } from "./controls.ts";
import { menuItem, navigateMenu } from "./menus.ts";
import { placePopover } from "./popovers.ts";

type BoardMenuStores = Stores<"board" | "camera" | "playback" | "commands" | "tools">;

/** Cells this near the pointer count as under it. */
const REACH_PIXELS = 24;

function subjectAt(
  { board, camera, tools }: BoardMenuStores,
  point: BoardPoint,
): "selection" | "cells" | "ground" {
  if (tools.isOnSelection(point)) return "selection";
  const pixelSide = 2 ** (camera.value.zoom + (board.picture?.window.scale ?? 0));
  const reach = Math.min(REACH_PIXELS, Math.ceil(REACH_PIXELS / pixelSide));
  return showsCells(board.picture, point, reach) ? "cells" : "ground";
}

/** A running board waits while the menu is open, so that the thing is still there when a command is chosen. */
export function openBoardMenu(stores: BoardMenuStores, point: BoardPoint): void {
  const { board, camera, playback, commands, tools } = stores;
  const canvas = document.querySelector(".stage > canvas")!;
  const menu = document.createElement("div");
  const listening = new AbortController();
  const wasRunning = playback.running;
  let isOpen = true;
  if (wasRunning) playback.pause();
  tools.pin(point);

  const close = (): void => {
    if (!isOpen) return;
    isOpen = false;
    listening.abort();
    stopWatching();
    menu.remove();
    tools.pin(null);
    focusBoard();
    if (wasRunning) playback.play();
  };
  const run = async ({ id }: Command): Promise<void> => {
    close();
    tools.pin(point);
    await commands.run(id);
    if (tools.pinned === point) tools.pin(null);
  };

  const subject = subjectAt(stores, point);
  const sections = [subject, "anything"].map((on) =>
    commands.all
      .filter((command) => command.boardMenu?.on === on && isEnabled(command))
      .map((command) => menuItem(command, () => run(command), command.boardMenu!.title)),
  );
  const fate = subject === "cells" ? fateOf(board, point) : null;
  render(
    html`${fate ? html`<p class="menu-heading">${describeFate(fate)}</p>` : nothing}
    ${sections.map((items) => html`<div class="menu-section">${items}</div>`)}`,
    menu,
  );

  // A popover that closed by itself would go when the finger that opened it is lifted.
  Object.assign(menu, { className: "menu board-menu", popover: "manual", tabIndex: -1 });
  const { signal } = listening;
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || close());
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" && event.key !== "Tab") return navigateMenu(event);
    event.preventDefault();
    close();
  });
  // On Windows the browser's own menu is asked for after ours has opened under the pointer.
  menu.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("pointerdown", ({ target }) => menu.contains(target as Node) || close(), { signal });
  addEventListener("wheel", ({ target }) => menu.contains(target as Node) || close(), {
    signal,
    capture: true,
  });
  const stopWatching = reaction(() => camera.size, close);

  document.body.append(menu);
  menu.showPopover();
  const { left, top } = canvas.getBoundingClientRect();
  const anchor = new DOMRect(left + point.screenX - 6, top + point.screenY - 6, 12, 12);
  void placePopover(menu, { getBoundingClientRect: () => anchor }, "bottom-start");
  menu.focus();
}
