/**
 * Builds all that the package ships. Dependencies are bundled, so that installing it fetches nothing else.
 *
 *   dist/app      the page and <farlife-viewer>, as static files
 *   dist/embed    the same, since each links to the other and either folder may be hosted alone
 *   dist/viewer   what `import "farlife/viewer"` loads
 *   dist/cli      the farlife command and its helper thread
 *   dist/engine   what `import "farlife"` loads
 *   dist/types    its declarations
 */
import { execFile } from "node:child_process";
import { chmod, cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build, mergeConfig } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/**
 * WebKit runs a worker's entry a second time if one of its chunks imports from it, and then has two of every class.
 * An entry that keeps its signature exports nothing, so whatever it shares goes into a chunk.
 */
const SEALED_ENTRY = {
  name: "sealed-entry",
  options: (options) => ({ ...options, preserveEntrySignatures: "strict" }),
};

/** What a worker loads at once comes as one file, which gzips better than many. */
const WORKER_CHUNKS = { codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] } };

/** Builds dist/`name`, and returns the packages that went into it. */
async function bundle(name, config) {
  const outDir = join(dist, name);
  const license = { fileName: "licences.json" };
  const rolldownOptions = { checks: { bundlerTimings: false, ineffectiveDynamicImport: false } };
  const shared = {
    root,
    logLevel: "warn",
    worker: { rolldownOptions: { ...rolldownOptions, output: WORKER_CHUNKS }, plugins: () => [SEALED_ENTRY] },
    build: { outDir, license, rolldownOptions },
  };
  await build(mergeConfig(shared, config));
  const list = join(outDir, license.fileName);
  const packages = JSON.parse(await readFile(list, "utf8"));
  await rm(list);
  return packages;
}

/** A plugin that replaces a piece of code in the files of a package. */
const replacing = (name, piece, by) => ({
  name: `replacing-in-${name}`,
  transform: {
    filter: { id: new RegExp(`/${name}/`), code: piece },
    handler: (code) => code.replace(piece, by),
  },
});

/** pngjs looks for a setting in localStorage, and from version 25 Node warns whoever does. */
const QUIET_PNGJS = replacing("pngjs", "!global.localStorage", "true");
/** Commander loads child_process at once, for a kind of subcommand that we have none of. */
const LEAN_COMMANDER = replacing("commander", "require('node:child_process')", "{}");

const ENGINE = {
  configFile: false,
  publicDir: false,
  plugins: [QUIET_PNGJS],
  build: {
    target: "es2023",
    minify: false,
    lib: { entry: { index: "packages/engine/src/public.ts" }, formats: ["es"] },
  },
};

/**
 * The element starts no threads, so it is spared the kernels that share memory. The others go as hexadecimal, which
 * gzips a fifth smaller than base64 and takes a moment longer to decode.
 */
const leanKernels = () => ({
  name: "lean-kernels",
  transform(code, id) {
    if (!/kernel-bytes./.test(id)) return null;
    if (/kernel-bytes.shared-/.test(id)) return code.replace(/ = [^]*/, " = null;");
    const decode = ".replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16)))";
    return code.replace(
      /"([\w+/=]{100,})"/,
      (_, text) => `btoa("${Buffer.from(text, "base64").toString("hex")}"${decode})`,
    );
  },
});

const ELEMENT = {
  configFile: false,
  publicDir: false,
  base: "./",
  worker: { format: "es", plugins: () => [leanKernels()] },
  build: {
    target: "es2023",
    assetsDir: "viewer",
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: "packages/app/src/embed/hosted.ts",
      output: { entryFileNames: "farlife-viewer.js" },
    },
  },
};

const BUNDLED_ELEMENT = mergeConfig(ELEMENT, {
  worker: { format: "iife", rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: "packages/app/src/embed/bundled.ts",
      output: { entryFileNames: "index.js", codeSplitting: false },
    },
  },
});

const CLI = {
  configFile: false,
  publicDir: false,
  ssr: { noExternal: true },
  plugins: [QUIET_PNGJS, LEAN_COMMANDER],
  build: {
    ssr: true,
    target: "node20",
    minify: true,
    rolldownOptions: {
      input: {
        farlife: "packages/cli/src/main.ts",
        thread: "packages/cli/src/thread.ts",
        "search-thread": "packages/cli/src/search-thread.ts",
      },
      // One flat folder, because the code finds thread.js and ../app from its own address.
      output: {
        format: "cjs",
        dynamicImportInCjs: false,
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
      },
    },
  },
};

/** The bundles are CommonJS, because a short run is mostly start-up and Node has that loader in memory already. */
async function buildCommand() {
  const packages = await bundle("cli", CLI);
  await writeFile(join(dist, "cli/package.json"), '{ "type": "commonjs" }\n');
  await chmod(join(dist, "cli/farlife.js"), 0o755);
  return packages;
}

/** Keeps the declarations that public.ts reaches, with the import paths that every TypeScript accepts. */
async function declareTypes() {
  const all = await mkdtemp(join(tmpdir(), "farlife-types-"));
  try {
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    const flags = "--noEmit false --noCheck --declaration --emitDeclarationOnly --stripInternal".split(" ");
    const places = ["-p", "packages/engine", "--rootDir", "packages/engine/src", "--outDir", all];
    await promisify(execFile)(process.execPath, [tsc, ...flags, ...places], { cwd: root });
    const reached = new Set(["public.d.ts"]);
    for (const file of reached) {
      const text = (await readFile(join(all, file), "utf8")).replace(/"(\.[^"]+)\.ts"/g, (_, path) => {
        reached.add(join(dirname(file), `${path}.d.ts`));
        return `"${path}.js"`;
      });
      const target = join(dist, "types", file);
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, text);
    }
  } finally {
    await rm(all, { recursive: true });
  }
}

/** The notices go with the page, which may be hosted on its own, and cover the whole package. */
async function writeNotices(packages) {
  const sections = packages.map(
    ({ name, version, identifier, text }) => `${name} ${version} (${identifier})\n\n${text ?? ""}`,
  );
  const notices = ["Farlife includes these packages.", ...[...new Set(sections)].sort()];
  await writeFile(join(dist, "app/third-party-notices.txt"), `${notices.join(`\n\n${"-".repeat(72)}\n`)}\n`);
}

await rm(dist, { recursive: true, force: true });
const [, ...packages] = await Promise.all([
  declareTypes(),
  bundle("app", {}),
  bundle("embed", ELEMENT),
  bundle("viewer", BUNDLED_ELEMENT),
  bundle("engine", ENGINE),
  buildCommand(),
]);
await writeNotices(packages.flat());
await cp(join(dist, "embed"), join(dist, "app"), { recursive: true });
await cp(join(dist, "app"), join(dist, "embed"), { recursive: true });
await cp(join(root, "packages/app/src/embed/api.d.ts"), join(dist, "types/viewer.d.ts"));
