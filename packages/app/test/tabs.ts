/** A tab's worker, run in this process on an IndexedDB in memory and a clock that the test moves. */
import "fake-indexeddb/auto";
import { createUniverse } from "@farlife/engine";
import { deleteDB } from "idb";
import { afterAll, beforeAll, vi } from "vitest";
import { Outbox } from "../src/features/autosave/outbox.ts";
import { AutosaveService } from "../src/features/autosave/worker.ts";
import { LibraryService } from "../src/features/library/worker.ts";
import { BoardService } from "../src/worker/board-service.ts";
import { Session } from "../src/worker/session.ts";

const channels = new Set();
let tabs = [];
let lastId = 0;

/** Delivers in a later task, as a browser does. */
class Channel {
  set onmessage(listener) {
    channels.add(Object.assign(this, { listener }));
  }
  postMessage(data) {
    setImmediate(() => channels.forEach(({ listener }) => listener({ data })));
  }
  close() {}
}

/** `isFull` makes storage refuse writes. `saveMs` is what a save seems to cost, as on a large board. */
export const world = { isFull: false, saveMs: 0 };

export function useTabs() {
  beforeAll(() => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    vi.stubGlobal("BroadcastChannel", Channel);
    let spent = 0;
    vi.spyOn(performance, "now").mockImplementation(() => Date.now() + spent);
    const { post } = Outbox.prototype;
    vi.spyOn(Outbox.prototype, "post").mockImplementation(function (write) {
      spent += world.saveMs;
      post.call(this, write);
    });
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...values) {
      if (world.isFull) throw new DOMException("Full.", "QuotaExceededError");
      return put.apply(this, values);
    });
  });
  afterAll(() => void vi.useRealTimers());
}

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

export async function pass(milliseconds) {
  vi.advanceTimersByTime(milliseconds);
  await nextTask();
}

/** Waits until every tab has saved. */
export async function settle() {
  world.isFull = false;
  for (let quiet = 0, turns = 0; quiet < 3; turns++) {
    if (turns > 2000) throw new Error("A tab never finished saving.");
    await pass(200);
    quiet = tabs.every(({ autosave }) => autosave.figures().isSaved) ? quiet + 1 : 0;
  }
}

export async function newProfile() {
  await settle();
  tabs = [];
  channels.clear();
  vi.clearAllTimers();
  await deleteDB("farlife");
}

/** A worker that saves nothing, to look at storage with. */
export async function openWorker() {
  const known = new Set(channels);
  const session = new Session(await createUniverse({ algorithm: "cells" }));
  const services = {
    board: new BoardService(session),
    library: new LibraryService(session),
    autosave: new AutosaveService(session),
  };
  session.services.set("autosave", services.autosave);
  const [channel] = [...channels].filter((each) => !known.has(each));
  return { session, universe: session.universe, channel, ...services };
}

/** Given a tab, reloads it once it has saved. */
export async function openTab(former) {
  await settle();
  tabs = tabs.filter((tab) => tab !== former);
  channels.delete(former?.channel);
  const tab = { ...(await openWorker()), id: former?.id ?? `tab ${++lastId}` };
  await tab.autosave.resume({ id: tab.id, formerId: former?.id });
  tab.autosave.beginSaving(tab.id, tab.session.view.camera);
  /** As the host does for each call. */
  tab.act = async (work) => {
    const result = await work(tab);
    tab.session.redraw();
    return result;
  };
  tabs.push(tab);
  return tab;
}
