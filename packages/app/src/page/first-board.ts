import { FarlifeError } from "@farlife/engine";
import { when } from "mobx";
import type { App } from "../app/app.ts";

/** `farlife view` names its board in this tag, so a static host is never asked for one. */
const SERVED_BOARD = 'meta[name="farlife-board"]';
const OPENED_KEY = "farlife.served";

/** A tab opens each server's board once, so that a reload keeps the work done on it. */
function isNewToThisTab(tag: HTMLMetaElement): boolean {
  try {
    if (sessionStorage.getItem(OPENED_KEY) === tag.content) return false;
    sessionStorage.setItem(OPENED_KEY, tag.content);
  } catch {
    // Where storage is denied there is no saved work to prefer.
  }
  return true;
}

async function openServed(app: App, tag: HTMLMetaElement): Promise<void> {
  const response = await fetch(tag.content).catch(() => null);
  if (!response?.ok) throw new FarlifeError("input", "the server did not give its board");
  await app.files.open(new Uint8Array(await response.arrayBuffer()), tag.dataset.name);
}

async function welcome(app: App): Promise<void> {
  await app.worker.welcome.open();
  app.ui.setHinting(true);
  await app.viewer.fit({ animate: false });
}

/** A worker whose download fails is replaced, and the calls to it are lost. False if the engine was given up. */
async function engineAnswers({ engine, worker }: App): Promise<boolean> {
  while (!engine.failed) if (await worker.board.stamp().catch(() => null)) return true;
  return false;
}

/** Puts the first board in place: what a feature brings back, else the served board, else the glider gun. */
export async function openFirstBoard(app: App): Promise<void> {
  if (!(await engineAnswers(app))) return;
  const served = document.querySelector<HTMLMetaElement>(SERVED_BOARD);
  const isNew = served !== null && isNewToThisTab(served);
  let opened = false;
  for (const hook of app.opening.startHooks) {
    if (!opened) await app.notices.attempt(async () => (opened = await hook(isNew)));
  }
  if (!opened) {
    await app.notices.attempt(async () => {
      await (served ? openServed(app, served) : welcome(app));
      await app.worker.board.forgetHistory();
    });
  }
  await when(() => !app.camera.awaitsPicture);
  app.opening.markStarted();
  await when(() => !app.board.canUndo);
  await when(() => app.board.canUndo);
  app.ui.setHinting(false);
}
