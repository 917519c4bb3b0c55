/** The page's way to viewer scripts. Their code is loaded with the first board that has one. */
import { mayHaveScript } from "@farlife/engine";
import { reaction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { once } from "../../common/once.ts";
import type { ViewerScriptStores } from "./script.ts";

export function installViewerScripts(stores: ViewerScriptStores & Stores<"opening" | "commands">): void {
  const { viewer, board, opening, commands, playback, notices } = stores;
  const load = once(async () => (await import("./script.ts")).directPage(stores));
  reaction(
    () => mayHaveScript(board.info),
    () => void notices.attempt(load),
  );

  // What a script does once, on opening. A board that comes back by undo or a reload is not moved or started.
  opening.onPresent(async () => {
    await viewer.caughtUp();
    if (!mayHaveScript(board.info)) return;
    const director = await load();
    await director.home();
    if (director.directions.autofit && !director.isSteering) commands.run("auto-fit");
    if (director.startsItself) playback.play();
  });
}
