import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const BUILT_APP = fileURLToPath(new URL("../../dist/app", import.meta.url));

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface StaticServer {
  /** The app as any static host would serve it: in a sub-path, with no special headers. */
  readonly plainUrl: string;
  /** The same with the isolation headers, which allow helper threads. */
  readonly isolatedUrl: string;
  close(): void;
}

export async function serveBuiltApp(): Promise<StaticServer> {
  const server = createServer(async (request, response) => {
    const [, kind, folder, ...rest] = new URL(request.url!, "http://localhost").pathname.split("/");
    const file = rest.join("/") || "index.html";
    const body = folder === "farlife" && (await readFile(join(BUILT_APP, file)).catch(() => null));
    if (!body) return void response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    if (kind === "isolated") {
      response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
      response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    }
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    plainUrl: `${origin}/plain/farlife/`,
    isolatedUrl: `${origin}/isolated/farlife/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
