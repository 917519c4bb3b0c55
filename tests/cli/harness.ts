import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const FARLIFE = fileURLToPath(new URL("../../dist/cli/farlife.js", import.meta.url));
export const GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "farlife-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program, which is killed if it outlives the test. `input: null` leaves standard input open. */
export function launch(command, args, { input = "", ...options } = {}) {
  const child = spawn(command, args, options);
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  const finished = once(child, "close").then(([status]) => ({ status, ...output }));
  const printed = (pattern) => expect.poll(() => output.stdout, { timeout: 60_000 }).toMatch(pattern);
  return { child, output, finished, printed };
}

/** `line` is split at spaces; pass a list where an argument holds one. */
export function start(line, options) {
  return launch(process.execPath, [FARLIFE, ...(Array.isArray(line) ? line : line.split(" "))], options);
}

export const farlife = (line, options) => start(line, options).finished;

export async function json(line, options) {
  const { status, stdout, stderr } = await farlife(`${line} --json`, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** A failure is a non-zero status, nothing on standard output, and one plain line that names the cause. */
export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^farlife: \P{Cc}+\n$/u);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toContain("internal error");
  expect(stdout).toBe("");
  expect(status).toBeGreaterThan(0);
}

/** The address that a starting `farlife view` prints. */
export async function addressOf(server) {
  await server.printed(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return server.output.stdout.trim();
}
