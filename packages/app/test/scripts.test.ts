import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { createUniverse, encodeSavedBoard, FarlifeError, LIFE, Pattern } from "@farlife/engine";
import * as library from "@farlife/engine/public";
import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { restoreFromBin } from "../src/features/bin/restore.ts";
import { Draft } from "../src/features/scripts/draft.ts";
import { compile } from "../src/features/scripts/runtime/compile.ts";
import { MemoryGuard } from "../src/features/scripts/runtime/memory-guard.ts";
import { createPrinter } from "../src/features/scripts/runtime/output.ts";
import { copyPage } from "../src/features/scripts/runtime/page-copy.ts";
import { weigh } from "../src/features/scripts/runtime/weigh.ts";
import { MessageReader } from "../src/features/scripts/read-message.ts";
import { REFERENCE } from "../src/features/scripts/reference.ts";
import { deleteScript, listScripts, listVersions } from "../src/features/scripts/saved.ts";
import { ScriptsService } from "../src/features/scripts/worker.ts";
import { changeStores } from "../src/storage/database.ts";
import { Session } from "../src/worker/session.ts";

const GLIDER = Pattern.parse("bo$2bo$3o!");

async function openBoard() {
  const session = new Session(await createUniverse({ pattern: GLIDER }));
  const service = new ScriptsService(session);
  const { bytes, stamp } = service.copyBoard();
  const job = { board: bytes, selection: null, camera: { x: 0n, y: 0n, zoom: 1 }, visible: GLIDER.bounds };
  return { universe: session.universe, service, stamp, page: await copyPage(job) };
}

/** Runs a script in this process, and gives what it printed. */
async function outputsOf(source, page) {
  const outputs = [];
  const reader = new MessageReader();
  const printer = createPrinter(
    (output) => outputs.push(reader.read(output)),
    () => LIFE,
  );
  const names = { ...library, ...printer, ...page };
  const guardFor = (loops) => new MemoryGuard(loops, () => {});
  const hooks = { library, guardFor, awaits: (_, value) => value, throws: (_, value) => value };
  await new Function(...Object.keys(names), `return ${compile(source, library)}`)(...Object.values(names))(
    hooks,
  );
  return outputs;
}

describe("a script's text", () => {
  test.each([
    ["let a;\n\nlet a;", 3, /already been declared/],
    ["print(`\n`, 1 +);", 2, /Unexpected token/],
    ['\nimport fs from "node:fs";', 2, /only "farlife"/],
    ['import {\n  Pattern,\n  Patern } from "farlife";', 3, /has no Patern/],
  ])("%j is refused at its line", (source, line, message) => {
    expect(() => compile(source, library)).toThrow(
      expect.objectContaining({ line, message: expect.stringMatching(message) }),
    );
  });

  test("keeps its meaning and its lines", async () => {
    const source = `import {\n  Pattern as P\n} from "farlife";
      try { throw(await(await 1, 2)) + await 3 } catch (sum) { print(sum, P.empty.population) } // end`;
    expect(compile(source, library).split("\n")[3]).toContain("// end");
    expect(await outputsOf(source)).toEqual([{ type: "line", values: ["5 0"] }]);
  });

  test("keeps the meaning of every kind of loop", async () => {
    const source = `let n = 0
      outer: for (const a of [1, 2]) for (const b in [1, 2]) { n++; continue outer }
      do n += await 10; while (n < 20)
      while (n < 30) n += await 100
      for (let i = 0; i < 3; i++) if (i) n++; else { const late = 0; n += late }
      print(n)`;
    expect(await outputsOf(source)).toEqual([{ type: "line", values: ["124"] }]);
  });

  const manual = readFileSync(new URL("../../../docs/scripts.md", import.meta.url), "utf8");
  test.each([...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code], index) => [index + 1, code]))(
    "the manual's example %i prints what its arrows say",
    async (_, code) => {
      const outputs = await outputsOf(code, (await openBoard()).page);
      const lines = outputs.flatMap(({ values = [] }) => values.filter((value) => typeof value === "string"));
      expect(lines).toEqual([...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line));
    },
  );

  test("every name in the panel's list exists", async () => {
    const names = {
      ...library,
      ...createPrinter(
        () => {},
        () => LIFE,
      ),
      ...(await openBoard()).page,
    };
    const life = await library.createSimulator();
    const missing = Object.values(REFERENCE)
      .flat()
      .filter(([usage]) => {
        const [, owner, name] = /^(?:(\w*)\.)?(\w+)/.exec(usage);
        return !(owner === "" ? [GLIDER, life] : [names[owner] ?? names]).some((it) => name in it);
      });
    expect(missing).toEqual([]);
  });
});

test("weighing counts what is hoarded, and counts once what is shared", () => {
  const listOf = (make) => Array.from({ length: 20_000 }, (_, index) => make(index));
  const shared = { bytes: new Uint8Array(1e6), text: "x".repeat(1e6) };
  const ring = { shared };
  ring.next = ring;
  const megabytes = (value) => Math.round(weigh([value], 2000) / 1e6);
  expect(megabytes(listOf(() => ({ bytes: new Uint8Array(1000) })))).toBe(23);
  expect(megabytes(new Map(listOf((index) => [index, Array(100).fill(0)])))).toBe(19);
  expect(megabytes(listOf((index) => ({ shared, part: shared.bytes.subarray(index) })))).toBe(4);
  expect(megabytes(ring)).toBe(2);
});

describe("what comes back", () => {
  test("is one undo step, and Reset still finds the start", async () => {
    const { universe, service, stamp, page } = await openBoard();
    await outputsOf(
      "board.setCells([[9, 9], [9, 10], [9, 11]]); await board.advance(4); board.setCells([[30, 0]]);",
      page,
    );
    await service.applyBoard(page.changes().board, stamp);
    expect([universe.generation, universe.population, universe.start.pattern.population]).toEqual([
      4n,
      9n,
      8n,
    ]);
    universe.undo();
    expect([universe.pattern.equals(GLIDER), universe.canUndo]).toEqual([true, false]);
  });

  test("does not replace a board that has changed meanwhile, and damaged bytes replace none", async () => {
    const { universe, service, stamp } = await openBoard();
    const bytes = encodeSavedBoard({ scene: { pattern: Pattern.empty, rule: LIFE, generation: 0n } });
    universe.setCells([[7, 7]]);
    expect(await service.applyBoard(bytes, stamp)).toBe(false);
    await expect(service.applyBoard(bytes.subarray(0, -3), null)).rejects.toThrow(FarlifeError);
    expect(universe.population).toBe(6n);
  });

  test("is read or refused, whichever part of it is replaced", async () => {
    const printed = await outputsOf(`const one = Pattern.parse("o!");
      print("a", one); table([{ one, n: 1 }]); plot([1, 2]); offerFile("a", "b");`);
    const box = GLIDER.bounds;
    const messages = [
      ...printed,
      { type: "failed", message: "No", line: 1 },
      { type: "finished", selection: box, fit: box, camera: { x: 1n, zoom: 2 } },
    ];
    const replace = (value, [turn, ...path], junk) => {
      if (turn === undefined || typeof value !== "object" || !value || ArrayBuffer.isView(value)) return junk;
      const key = Object.keys(value)[turn % Object.keys(value).length];
      return Object.assign(structuredClone(value), { [key]: replace(value[key], path, junk) });
    };
    // lit-html would take an object with this key for a template.
    const template = { _$litType$: 1, strings: ["<b>"], values: [] };
    const junk = fc.oneof(fc.constant(template), fc.anything({ withBigInt: true, withTypedArray: true }));
    const property = fc.property(
      fc.constantFrom(...messages),
      fc.array(fc.nat(9), { maxLength: 6 }),
      junk,
      (message, path, part) => {
        let read;
        try {
          read = new MessageReader().read(replace(message, path, part));
        } catch (error) {
          return error instanceof FarlifeError;
        }
        return !JSON.stringify(read, (_, value) => (typeof value === "bigint" ? 0 : value)).includes(
          "litType",
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("saved scripts", () => {
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("addEventListener", vi.fn());
  vi.stubGlobal("removeEventListener", vi.fn());
  beforeEach(() => changeStores(["scripts"], (transaction) => transaction.objectStore("scripts").clear()));
  const sourcesOf = async ({ script }) => (await listVersions(script)).map(({ source }) => source);

  test("version 1 opens, and a newer record is left alone", async () => {
    const sample = new URL("../../../tests/browser/samples/scripts-v1.json", import.meta.url);
    const records = [
      ...JSON.parse(readFileSync(sample, "utf8")),
      { version: 2, id: "later/1", name: "Later" },
    ];
    await changeStores(["scripts"], ({ store }) => Promise.all(records.map((record) => store.put(record))));
    expect(await listScripts()).toMatchObject([
      { name: "Count cells", source: "print(board.population); // é\n" },
      { name: "Later", problem: expect.stringMatching(/newer/) },
    ]);
    expect(await listVersions("2m9x0k1c7vq4e")).toHaveLength(2);
  });

  test("typing shares a version, and neither a large deletion nor a stale tab overwrites it", async () => {
    const draft = new Draft({ name: "A", source: "" });
    draft.edit("a", 0);
    draft.edit("ab", 0);
    const [stored] = await listScripts();
    const staleTab = new Draft(stored, stored.id);
    draft.edit("abc", 0);
    draft.edit("", 30);
    staleTab.edit("ab!", 0);
    expect((await sourcesOf(draft)).sort()).toEqual(["", "ab!", "abc"]);

    const item = await deleteScript(stored);
    expect(await listScripts()).toEqual([]);
    await restoreFromBin(item);
    expect(await sourcesOf(draft)).toHaveLength(3);
  });

  test("a write that storage refuses is tried again", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
      throw new DOMException("Full.", "QuotaExceededError");
    });
    const draft = new Draft({ name: "A", source: "" });
    draft.edit("kept", 0);
    await vi.waitFor(() => expect(draft.problem).toMatch(/full/));
    await vi.advanceTimersByTimeAsync(3000);
    vi.useRealTimers();
    await vi.waitFor(() => expect(draft.problem).toBeNull());
    expect(await sourcesOf(draft)).toEqual(["kept"]);
  });
});
