import "../ui/styles/theme.css";
import "../ui/styles/controls.css";
import "../ui/styles/bars.css";
import "../ui/styles/stage.css";
import "../ui/styles/sheets.css";
import { configure } from "mobx";
import { createApp } from "../app/app.ts";
import { mountBoard } from "../board/board.ts";
import { installCommands } from "../commands/index.ts";
import { FEATURES } from "../features/index.ts";
import { EngineStore } from "../stores/engine.ts";
import { openFirstBoard } from "./first-board.ts";
import { listenForFiles } from "../ui/file-input.ts";
import { listenForKeys } from "../ui/keys.ts";
import { mountPage } from "../ui/page.ts";
import { endWithPage } from "../common/page-cache.ts";

configure({ enforceActions: "never" });

if (!("popover" in HTMLElement.prototype)) {
  document.body.textContent =
    "This browser is too old for Farlife, whose menus need the Popover API: Chrome 114, Firefox 125, Safari 17 or later.";
  throw new Error(document.body.textContent);
}

const startWorker = (): Worker =>
  endWithPage(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

const app = createApp(new EngineStore(startWorker, { usesLock: "locks" in navigator }));
installCommands(app);
for (const install of FEATURES) install(app);
const canvas = mountPage(app, document.body);
listenForKeys(app);
listenForFiles(app);
void mountBoard(app, canvas);
app.viewer.start();
void openFirstBoard(app);
