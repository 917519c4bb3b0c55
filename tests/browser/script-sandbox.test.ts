/** What holds a script in is the browser's doing, so it is tried in each engine, against a server of our own. */
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { addressOf, start } from "../cli/harness.ts";
import { ENGINES } from "./engines/index.ts";
import { until } from "./engines/tab.ts";
import { Visitor } from "./engines/visitor.ts";
import { serveBuiltApp } from "./static-server.ts";

const staticHost = await serveBuiltApp();
const requests = [];
const mock = createServer((request, response) => {
  requests.push(request.url);
  response.writeHead(200, {
    "Content-Type": "text/javascript",
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
  });
  response.end("");
}).listen(0, "127.0.0.1");
await once(mock, "listening");
const MOCK = `http://127.0.0.1:${mock.address().port}`;
afterAll(() => {
  staticHost.close();
  mock.closeAllConnections();
  mock.close();
});

const REACHES = `
const events = (target, good) => new Promise((resolve, reject) => {
  target.addEventListener(good, resolve);
  target.addEventListener("error", reject);
});
const inner = "fetch('${MOCK}/inner').then(() => postMessage(1), () => setTimeout(() => { throw 1; }))";
const ways = {
  fetch: () => fetch("${MOCK}/fetch", { mode: "no-cors" }),
  request() { const it = new XMLHttpRequest(); it.open("GET", "${MOCK}/request", false); it.send(); },
  socket: () => events(new WebSocket("${MOCK.replace("http", "ws")}/socket"), "open"),
  stream: () => events(new EventSource("${MOCK}/stream"), "open"),
  classic: () => importScripts("${MOCK}/classic"),
  module: () => import("${MOCK}/module"),
  font: () => new FontFace("f", "url(${MOCK}/font)").load(),
  worker() {
    const worker = new Worker("data:text/javascript," + inner);
    worker.onerror = (event) => event.preventDefault();
    return events(worker, "message");
  },
  database: () => events(indexedDB.open("farlife"), "success"),
  files: () => navigator.storage.getDirectory(),
};
const open = [];
for (const [name, way] of Object.entries(ways)) {
  try { await way(); open.push(name); } catch {}
}
print(origin, open);`;

async function begin(visitor, source) {
  // The editor may shrink under the pointer, as the last run's output arrives.
  await until("the editor's focus", async () => {
    await visitor.click(".script-editor");
    // `:focus-within` does not match in Firefox without a window.
    return visitor.tab.evaluate(() => document.activeElement.matches(".script-editor"));
  });
  await visitor.tab.press("Control+a");
  await visitor.type(" ");
  await visitor.tab.evaluate((text) => document.execCommand("insertText", false, text), source);
  await visitor.click(".script-run");
}

async function outcome(visitor, state) {
  await visitor.find(`[data-testid=script-status][data-state=${state}]`).catch(async (error) => {
    throw new Error((await visitor.texts("[data-testid=script-status]")).join(), { cause: error });
  });
  return visitor.texts(".script-output .script-text, .script-status button");
}

describe.each(Object.keys(ENGINES))("%s", (name) => {
  const isSkipped = !ENGINES[name].isInstalled && !process.env.CI;
  let visitor;
  beforeAll(async () => {
    if (!isSkipped) visitor = new Visitor(await ENGINES[name].open({}));
  });
  afterAll(() => visitor?.tab.close());
  if (isSkipped) console.warn(`Skipping the tests in ${name}, which was not found.`);

  async function openEditor(url) {
    await visitor.visit(url);
    await visitor.command("scripts");
    await visitor.click(".script-intro button");
  }

  test.skipIf(isSkipped)("from a static host, a script reaches neither the network nor storage", async () => {
    await openEditor(staticHost.plainUrl);
    await begin(visitor, REACHES);
    expect(await outcome(visitor, "finished")).toEqual(["null []"]);
    await fetch(`${MOCK}/heard`);
    expect(requests.splice(0)).toEqual(["/heard"]);
  });

  test.skipIf(isSkipped)(
    "under farlife view, a script runs, fails at its line, and can be stopped",
    async () => {
      await openEditor(await addressOf(start("--port 0 --no-open")));
      await begin(visitor, `function slip() {\n  Pattern.parse(7);\n}\nslip(); // ${"é ".repeat(2000)}`);
      expect(await outcome(visitor, "failed")).toEqual(["Line 2"]);

      await begin(visitor, "board.clear(); print('going'); for (;;);");
      await until("the loop", async () => (await visitor.texts(".script-text")).includes("going"));
      await visitor.click(".script-run");
      await outcome(visitor, "stopped");
      expect(await visitor.figure("population")).toBe("36");

      await begin(visitor, `await board.advance(30);${REACHES}`);
      expect(await outcome(visitor, "finished")).toEqual(["Undo", "null []"]);
      expect(await visitor.figure("population")).toBe("41");
      expect(requests).toEqual([]);
    },
  );
});
