import "fake-indexeddb/auto";
import { afterEach, expect, test, vi } from "vitest";

const WEBKIT = "Mozilla/5.0 AppleWebKit/605.1.15 (KHTML, like Gecko)";
const CHROMIUM = "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko)";

async function storageInWorker(userAgent) {
  vi.resetModules();
  vi.stubGlobal("WorkerGlobalScope", Object);
  vi.stubGlobal("navigator", { userAgent });
  const { changeStores, readStore } = await import("../src/storage/database.ts");
  const { commitEarly } = await import("../src/storage/transaction.ts");
  const read = () => readStore("settings", (store) => store.get("speed"));
  const write = (speed, afterwards = commitEarly) =>
    changeStores(["settings"], async (transaction) => {
      const written = transaction.objectStore("settings").put(speed, "speed");
      await Promise.all([written, afterwards(transaction)]);
    });
  await write(0);
  return { read, write };
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test.each([
  ["Safari", `${WEBKIT} Version/17.4 Safari/605.1.15`, { mostOpen: 1, commits: 0 }],
  ["Chrome on an iPhone", `${WEBKIT} CriOS/124.0 Mobile/15E148 Safari/604.1`, { mostOpen: 1, commits: 0 }],
  ["Chrome", `${CHROMIUM} Chrome/124.0 Safari/537.36`, { mostOpen: 4, commits: 2 }],
  ["Firefox", "Mozilla/5.0 Gecko/20100101 Firefox/127.0", { mostOpen: 4, commits: 2 }],
])(
  "a worker in %s hurries its transactions only if it can safely end during them",
  async (_, agent, expected) => {
    const { read, write } = await storageInWorker(agent);
    const commit = vi.spyOn(IDBTransaction.prototype, "commit");
    const { transaction } = IDBDatabase.prototype;
    let open = 0;
    let mostOpen = 0;
    vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(function (...scope) {
      const begun = transaction.apply(this, scope);
      mostOpen = Math.max(mostOpen, ++open);
      begun.addEventListener("complete", () => open--);
      return begun;
    });
    expect(await Promise.all([read(), write(1), read(), write(2)])).toEqual([0, undefined, 1, undefined]);
    expect({ mostOpen, commits: commit.mock.calls.length }).toEqual(expected);
  },
);

test("a transaction that never gets its turn fails with the cause, and one that is only slow does not", async () => {
  const { read, write } = await storageInWorker(`${CHROMIUM} Chrome/124.0`);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const holder = { rounds: 0, isHolding: true };
  const slow = write(1, async ({ store }) => {
    for (; holder.isHolding; holder.rounds++) await store.get("speed");
  });
  const waiting = Promise.allSettled([read(), write(2, () => {})]);
  while (holder.rounds === 0) await new Promise(setImmediate);
  vi.advanceTimersByTime(10_000);
  holder.isHolding = false;
  const failure = { reason: { message: "the browser's storage does not answer" } };
  expect(await waiting).toMatchObject([failure, failure]);
  await slow;
  expect(await read()).toBe(1);
});

test.each([
  ["TimeoutError", "the browser's storage does not answer"],
  ["QuotaExceededError", "the browser's storage is full"],
])("the searches' database names the cause of a %s", async (name, message) => {
  const { withSearches } = await import("../src/features/search/database.ts");
  const failing = withSearches(() => Promise.reject(new DOMException("Refused.", name)));
  await expect(failing).rejects.toMatchObject({ name: "FarlifeError", message });
});
