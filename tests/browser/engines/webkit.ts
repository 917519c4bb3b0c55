/** WebKitGTK on a virtual screen, driven by the W3C's WebDriver protocol. The usual clients for that need Node 22. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../chromium.ts";
import { until, type Button, type Point, type Tab, type TabOptions } from "./tab.ts";

const DRIVER = findProgram(process.env.WEBKIT_DRIVER_PATH, ["WebKitWebDriver"], []);
const SCREEN = findProgram(undefined, ["Xvfb"], []);

export const hasWebKit = DRIVER !== undefined && SCREEN !== undefined;

const BUTTONS: Record<Button, number> = { left: 0, middle: 1, right: 2 };

/** WebDriver's characters for the keys that type none. */
const KEYS: Record<string, string> = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  Space: "\uE00D",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Delete: "\uE017",
};

/** What `watch` leaves in the page. */
declare const watched: { problems: string[]; saved: Blob | null };

/** Runs in the page. WebDriver tells of neither errors nor downloads, so the page keeps both. */
function watch(): void {
  if ("watched" in globalThis) return;
  Object.assign(globalThis, { watched: { problems: [], saved: null } });
  addEventListener("error", ({ message }) => watched.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => watched.problems.push(String(reason)));
  console.error = (...parts) =>
    watched.problems.push(parts.map((part) => `${part} ${part?.stack ?? ""}`).join(" "));
  const blobs = new Map<string, WeakRef<Blob>>();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, new WeakRef(blob as Blob));
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) watched.saved = blobs.get(this.href)!.deref()!;
    else HTMLElement.prototype.click.call(this);
  };
}

/** Runs in the page. WebKitGTK's driver turns a finger into a mouse, so these are the events that a finger would make. */
function dispatchFinger(points: Point[]): void {
  const outer = document.elementFromPoint(points[0].x, points[0].y)!;
  const target = outer.shadowRoot?.elementFromPoint(points[0].x, points[0].y) ?? outer;
  const dispatch = (type: string, { x, y }: Point, buttons: number): void => {
    const finger = { pointerId: 2, pointerType: "touch", isPrimary: true, button: 0, buttons };
    const travel = { bubbles: true, cancelable: true, composed: true };
    target.dispatchEvent(new PointerEvent(type, { ...finger, ...travel, clientX: x, clientY: y }));
  };
  dispatch("pointerdown", points[0], 1);
  for (const point of points.slice(1)) dispatch("pointermove", point, 1);
  dispatch("pointerup", points.at(-1)!, 0);
  if (points.length > 1) return;
  // As in Safari, a tap gives a button no focus.
  dispatch("click", points[0], 0);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function request(url: string, body?: object): Promise<unknown> {
  const response = await fetch(url, body && { method: "POST", body: JSON.stringify(body) });
  const { value } = (await response.json()) as { value: { error?: string; message?: string } };
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

const moveTo = ({ x, y }: Point): object => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });

class WebKitTab implements Tab {
  readonly folder = mkdtempSync(join(tmpdir(), "farlife-webkit-"));
  readonly #screen = spawn(SCREEN!, ["-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  #driver: ChildProcess | null = null;
  #session = "";
  /** From pages that have been left. */
  readonly #problems: string[] = [];

  get processId(): number {
    return this.#driver!.pid!;
  }

  async start({ sharedMemory = false }: TabOptions): Promise<void> {
    const [display] = await once(this.#screen.stdout, "data");
    const port = await freePort();
    const env = {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      HOME: this.folder,
      JSC_useSharedArrayBuffer: sharedMemory ? "1" : "0",
    };
    this.#driver = spawn(DRIVER!, ["--host=127.0.0.1", `--port=${port}`], {
      env,
      stdio: "ignore",
      detached: true,
    });
    const address = `http://127.0.0.1:${port}`;
    await until("WebKit's driver", () => request(`${address}/status`));
    const capabilities = { alwaysMatch: { unhandledPromptBehavior: "accept" } };
    const { sessionId } = (await request(`${address}/session`, { capabilities })) as { sessionId: string };
    this.#session = `${address}/session/${sessionId}`;
    await this.#send("window/rect", { width: 1200, height: 700 });
  }

  goTo(url: string): Promise<void> {
    return this.#navigate("url", { url });
  }

  reload(): Promise<void> {
    return this.#navigate("refresh", {});
  }

  evaluate<Result, Arguments extends unknown[]>(
    script: (...args: Arguments) => Result,
    ...args: Arguments
  ): Promise<Awaited<Result>> {
    // tsx has functions name themselves through a helper of its own.
    const source = `const __name = (it) => it; return (${script})(...arguments);`;
    return this.#send("execute/sync", { script: source, args }) as Promise<Awaited<Result>>;
  }

  press(keys: string): Promise<void> {
    const values = keys.split(/(?<!^)\+/).map((key) => KEYS[key] ?? key);
    const downs = values.map((value) => ({ type: "keyDown", value }));
    const ups = values.map((value) => ({ type: "keyUp", value })).reverse();
    return this.#act({ type: "key", id: "keyboard", actions: [...downs, ...ups] });
  }

  stroke([first, ...rest]: readonly Point[], by: Button | "finger" = "left"): Promise<void> {
    if (by === "finger") return this.evaluate(dispatchFinger, [first, ...rest]);
    const button = BUTTONS[by];
    return this.#point([
      moveTo(first),
      { type: "pointerDown", button },
      ...rest.map(moveTo),
      { type: "pointerUp", button },
    ]);
  }

  hover(point: Point): Promise<void> {
    return this.#point([moveTo(point)]);
  }

  wheel(point: Point, deltaY: number): Promise<void> {
    const scroll = { ...moveTo(point), type: "scroll", deltaX: 0, deltaY };
    return this.#act({ type: "wheel", id: "wheel", actions: [scroll] });
  }

  async upload(selector: string, path: string): Promise<void> {
    const found = (await this.#send("element", { using: "css selector", value: selector })) as object;
    await this.#send(`element/${Object.values(found)[0]}/value`, { text: path });
  }

  async download(start: () => Promise<void>): Promise<Buffer> {
    await this.evaluate(() => void (watched.saved = null));
    await start();
    const read = async (): Promise<number[] | null> =>
      watched.saved && [...new Uint8Array(await watched.saved.arrayBuffer())];
    return Buffer.from(await until("a download", () => this.evaluate(read)));
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from((await this.#send("screenshot")) as string, "base64");
  }

  async takeProblems(): Promise<string[]> {
    const present = await this.evaluate(() => ("watched" in globalThis ? watched.problems.splice(0) : []));
    return [...this.#problems.splice(0), ...present];
  }

  async close(): Promise<void> {
    if (this.#driver) process.kill(-this.processId, "SIGKILL");
    this.#screen.kill();
    await once(this.#screen, "exit");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  #send(path: string, body?: object): Promise<unknown> {
    return request(`${this.#session}/${path}`, body);
  }

  async #navigate(path: string, body: object): Promise<void> {
    this.#problems.push(...(await this.takeProblems()));
    await this.#send(path, body);
    await this.evaluate(watch);
  }

  async #act(source: object): Promise<void> {
    await this.#send("actions", { actions: [source] });
  }

  #point(actions: object[]): Promise<void> {
    return this.#act({ type: "pointer", id: "mouse", actions });
  }
}

export async function openWebKit(options: TabOptions): Promise<Tab> {
  if (!hasWebKit) throw new Error("WebKit was not found. On Debian, install webkit2gtk-driver and xvfb.");
  const tab = new WebKitTab();
  try {
    await tab.start(options);
    return tab;
  } catch (error) {
    await tab.close();
    throw error;
  }
}
