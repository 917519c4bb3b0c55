import { once } from "node:events";
import { basename } from "node:path";
import { patternText } from "@farlife/engine";
import { isBounded, openBoard, type BoardOptions } from "../board.ts";
import { chosenRule } from "../rule-option.ts";
import { serveApp, type ServedBoard } from "../server.ts";
import { print, printNote, warn } from "../terminal.ts";

interface ViewOptions extends BoardOptions {
  readonly port: number;
  readonly open: boolean;
}

/** The board is read here first, so that a bad file fails in the terminal. Null leaves the choice to the page. */
async function boardToServe(file: string | undefined, options: ViewOptions): Promise<ServedBoard | null> {
  const { initialState, rule, seed, invert } = options;
  if (file === undefined && initialState === undefined && seed === undefined && !isBounded(options)) {
    if (rule === undefined) return null;
    if (!(await chosenRule(options))!.topology) options = { ...options, initialState: "empty" };
  }
  let original: Uint8Array | undefined;
  const { scene } = await openBoard(file, options, (bytes) => (original = bytes));
  // An unaltered file goes as it is, so that the page shows its warnings too. The page cannot see a rule file beside it.
  const altered = rule || isBounded(options) || invert || scene.rule.source;
  return {
    name: file === undefined || file === "-" ? undefined : basename(file),
    bytes: original && !altered ? original : Buffer.from(patternText(scene, { position: true })),
  };
}

async function openBrowser(address: string): Promise<void> {
  try {
    const launcher = await (await import("open")).default(address);
    // A launcher that finds no browser starts well enough, and then exits with a failure.
    const status: unknown = launcher.exitCode ?? (await once(launcher, "exit"))[0];
    if (!status) return;
  } catch {
    // There is no launcher.
  }
  warn(["no browser could be started; open the address yourself"]);
}

export async function view(file: string | undefined, options: ViewOptions): Promise<void> {
  const address = await serveApp(options.port, await boardToServe(file, options));
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  print(`${address}\n`);
  if (process.stderr.isTTY) printNote("serving the explorer; Ctrl+C stops it");
  if (options.open) void openBrowser(address);
  await stopped;
}
