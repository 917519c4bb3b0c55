import { build, defineConfig, type Rolldown, type Plugin } from "vite";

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

/**
 * `import text from "./main.ts?bundled"` gives that module and all that it imports as the text of one plain script.
 * The sandbox of the Script panel can fetch nothing, so it is handed its code in this way.
 */
const bundledText: Plugin = {
  name: "bundled-text",
  enforce: "pre",
  load: {
    filter: { id: /\?bundled$/ },
    async handler(id) {
      const [{ output }] = (await build({
        configFile: false,
        publicDir: false,
        logLevel: "error",
        build: {
          write: false,
          target: "es2023",
          lib: { entry: id.replace("?bundled", ""), formats: ["iife"], name: "bundled" },
        },
      })) as Rolldown.RolldownOutput[];
      return { code: `export default ${JSON.stringify(output[0].code)};`, moduleType: "js" };
    },
  },
};

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [contentSecurityPolicy, leanPixi, bundledText],
  server: { headers: ISOLATION_HEADERS },
  worker: { format: "es" },
  build: {
    outDir: "dist/app",
    target: "es2023",
    // The largest is the whole library, for the Script panel.
    chunkSizeWarningLimit: 2600,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
});
