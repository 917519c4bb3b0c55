/** The element for a script tag. Its worker and the page lie beside it, and the worker loads only what it needs. */
import { defineElement } from "./element.ts";
// oxlint-disable-next-line import/default -- Vite makes this module.
import workerUrl from "./worker.ts?worker&url";

const here = import.meta.url;
let address: string | undefined;

/** A worker's script must be of the page's origin, but it may import from another. */
function workerAddress(): string {
  const { href, origin } = new URL(workerUrl, here);
  if (origin === globalThis.origin) return href;
  const script = `import ${JSON.stringify(href)};`;
  const type = "text/javascript";
  // A local file or a sandboxed frame has no origin, and Chromium starts no module from such a page's blob.
  if (globalThis.origin === "null") return `data:${type},${encodeURIComponent(script)}`;
  return URL.createObjectURL(new Blob([script], { type }));
}

defineElement(
  () => new Worker((address ??= workerAddress()), { type: "module" }),
  new URL("index.html", here).href,
);
