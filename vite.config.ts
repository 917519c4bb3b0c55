import { defineConfig, type Plugin } from "vite";

/** Shared memory, and so helper threads, exist only in a page that is isolated from other origins. */
const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only the built page gets the policy: the dev server injects styles of its own. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

/** Parts that Pixi lists for every renderer, and that a board of one mesh never uses. */
const UNUSED_PIXI = [
  /^ {2}(SpritePipe|AlphaMaskPipe|StencilMaskPipe|ExtractSystem|GenerateTextureSystem|HelloSystem),$/gm,
  /Object\.assign\((GpuUboSystem|ParticleBuffer)\.prototype, \{[^}]*\}\);/g,
];

/** Pixi's entry also registers sprite sheets, videos and masks, none of which the board has. */
const leanPixi: Plugin = {
  name: "lean-pixi",
  apply: "build",
  load: { filter: { id: /pixi\.js.lib.(spritesheet|rendering).init\.mjs$/ }, handler: () => "" },
  transform: {
    filter: { id: /pixi\.js.lib.*(SharedSystems|unsafe-eval.init)\.mjs$/ },
    handler: (code) => UNUSED_PIXI.reduce((rest, part) => rest.replace(part, ""), code),
  },
};

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [contentSecurityPolicy, leanPixi],
  server: { headers: ISOLATION_HEADERS },
  worker: { format: "es" },
  build: {
    outDir: "dist/app",
    target: "es2023",
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
});
