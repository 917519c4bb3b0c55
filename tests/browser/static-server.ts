import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const LATE_MS = 400;

const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export interface StaticServer {
  /** The app as any static host would serve it: in a sub-path, with no special headers. */
  readonly plainUrl: string;
  /** The same with the isolation headers, which allow helper threads. */
  readonly isolatedUrl: string;
  /** The plain app, whose first script comes so late that a browser draws the page without it. */
  readonly lateUrl: string;
  close(): void;
}

interface Answer {
  readonly body: string | Uint8Array | null | undefined;
  readonly headers?: Record<string, string>;
}

const fileIn = (folder: string, path: string[]): Promise<Uint8Array | null> =>
  readFile(join(DIST, folder, path.join("/") || "index.html")).catch(() => null);

async function serve(
  answer: (path: string[]) => Promise<Answer>,
): Promise<{ origin: string; close(): void }> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, "http://localhost");
    const { body, headers } = await answer(pathname.split("/").slice(1));
    const type = TYPES[extname(pathname) || ".html"] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, ...headers }).end(body ?? "");
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export async function serveBuiltApp(): Promise<StaticServer> {
  const { origin, close } = await serve(async ([kind, folder, ...path]) => {
    if (kind === "late" && /^index-.*\.js$/.test(path.at(-1) ?? "")) await setTimeout(LATE_MS);
    return {
      body: folder === "farlife" ? await fileIn("app", path) : null,
      headers: kind === "isolated" ? ISOLATION_HEADERS : {},
    };
  });
  const urlOf = (kind: string): string => `${origin}/${kind}/farlife/`;
  return { plainUrl: urlOf("plain"), isolatedUrl: urlOf("isolated"), lateUrl: urlOf("late"), close };
}

/** Somebody's site, with a copy of dist/embed in the folder `farlife` beside its pages. */
export interface Site {
  readonly scriptUrl: string;
  /** Adds a file, and returns its address. */
  put(name: string, body: string | Uint8Array, headers?: Record<string, string>): string;
  /** Adds a page that loads the element, from this site unless `scriptUrl` is another's. */
  page(body: string, options?: { scriptUrl?: string; headers?: Record<string, string> }): string;
  close(): void;
}

export async function serveSite(): Promise<Site> {
  const files = new Map<string, Answer>();
  const { origin, close } = await serve(async ([, name, ...path]) =>
    name === "farlife"
      ? { body: await fileIn("embed", path), headers: { "Access-Control-Allow-Origin": "*" } }
      : // A path of one part is the browser asking for an icon.
        (files.get(name) ?? { body: name ? null : " " }),
  );
  const put: Site["put"] = (name, body, headers) => {
    files.set(name, { body, headers });
    return `${origin}/lessons/${name}`;
  };
  return {
    scriptUrl: `${origin}/lessons/farlife/farlife-viewer.js`,
    put,
    page(body, { scriptUrl = "farlife/farlife-viewer.js", headers } = {}) {
      const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Lesson</title>
        <meta name="viewport" content="width=device-width"><script type="module" src="${scriptUrl}"></script>`;
      return put(`${files.size}.html`, `${head}<body>${body}`, headers);
    },
    close,
  };
}
