/** A tab's worker, run in this process on an IndexedDB in memory and a clock that the test moves. */
import "fake-indexeddb/auto";
import { createUniverse } from "@farlife/engine";
import { deleteDB } from "idb";
import { afterAll, beforeAll, vi } from "vitest";
import { Outbox } from "../src/features/autosave/outbox.ts";
import { AutosaveService } from "../src/features/autosave/worker.ts";
import { LibraryService } from "../src/features/library/worker.ts";
import { OriginService } from "../src/features/origin/worker.ts";
import { BoardService } from "../src/worker/board-service.ts";
import { Session } from "../src/worker/session.ts";
import { TripService } from "../src/worker/trip-service.ts";

let tabs = [];
let lastId = 0;

/** `isFull` makes storage refuse writes. `saveMs` is what a save seems to cost, as on a large board. */
export const world = { isFull: false, saveMs: 0 };

export function useTabs() {
  beforeAll(() => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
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
  vi.clearAllTimers();
  await deleteDB("farlife");
}

const newUniverse = () => createUniverse({ algorithm: "cells" });

function servicesOf(session) {
  const services = {
    board: new BoardService(session),
    library: new LibraryService(session),
    autosave: new AutosaveService(session),
    origin: new OriginService(session),
    trips: new TripService(session, newUniverse),
  };
  session.services.set("autosave", services.autosave);
  const worker = { session, universe: session.universe, ...services };
  /** As the host does for each call. */
  worker.act = async (work) => {
    const result = await work(worker);
    session.redraw();
    return result;
  };
  return worker;
}

/** A worker that saves nothing, to look at storage with. */
export const openWorker = async () => servicesOf(new Session(await newUniverse()));

/** Begins a side trip, and gives its services. */
export async function beginTrip(tab) {
  await tab.trips.begin("copy", true);
  const trip = servicesOf(tab.session.trip);
  tabs.push(trip);
  return trip;
}

/** As the page does with what the autosave has opened. */
export const arrive = (worker, opening) =>
  worker.act(async ({ universe }) => {
    const opened = await opening;
    if (opened) await universe.goTo(opened.runTo);
  });

/** Waits for the writes that are under way, and for no timer. */
export async function flush() {
  for (let turns = 0; turns < 40; turns++) await nextTask();
}

/** The page goes, and its worker with it, whatever it had yet to save. */
export function closeTab(tab) {
  tabs = tabs.filter((each) => each !== tab && each.session.ownBoard !== tab.session);
  tab.autosave.beginSaving(null, null);
}

/** Given a tab, reloads it: once it has saved, or `inHaste`. */
export async function openTab(former, { inHaste = false } = {}) {
  if (!inHaste) await settle();
  if (former) closeTab(former);
  await flush();
  const tab = Object.assign(await openWorker(), { id: former?.id ?? `tab ${++lastId}` });
  const opened = await tab.autosave.resume({ id: tab.id, formerId: former?.id });
  if (opened) await tab.universe.goTo(opened.runTo);
  await tab.act(({ autosave, session }) => autosave.beginSaving(tab.id, session.view.camera));
  tabs.push(tab);
  return tab;
}
