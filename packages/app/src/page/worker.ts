/** The page's worker. */
import { expose } from "comlink";
import { Host } from "../worker/host.ts";
import { PAGE_SERVICES } from "./services.ts";

const MAX_THREADS = 8;

function startHelper(job: unknown): void {
  new Worker(new URL("../worker/helper.ts", import.meta.url), { type: "module" }).postMessage(job);
}

const threads = { count: Math.min(MAX_THREADS, navigator.hardwareConcurrency), start: startHelper };

// WebKitGTK isolates a page and still has no shared memory.
const canShareMemory = crossOriginIsolated && typeof SharedArrayBuffer === "function";

expose(new Host(PAGE_SERVICES, canShareMemory ? threads : undefined));
