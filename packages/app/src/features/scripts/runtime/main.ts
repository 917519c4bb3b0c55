/** The sandbox's worker. It is bundled with the whole public library, gets one job, and runs it. */
import * as library from "@farlife/engine/public";
import type { ScriptJob, Message } from "../messages.ts";
import { Execution } from "./execute.ts";
import { limitedArrays } from "./memory-guard.ts";
import { createPrinter } from "./output.ts";
import { copyPage } from "./page-copy.ts";

async function runJob({ data: job, ports: [port] }: MessageEvent<ScriptJob>): Promise<void> {
  const send = (message: Message): void => port.postMessage(message);
  const execution = new Execution(library, send);
  const failInstead = (event: Event, error: unknown): void => {
    event.preventDefault();
    execution.fail(error);
  };
  addEventListener("error", (event) => failInstead(event, event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => failInstead(event, event.reason));
  try {
    const { board, selection, camera, changes } = await copyPage(job);
    const printer = createPrinter(send, () => board.rule);
    const { print, table } = printer;
    Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print, table });
    await execution.run(job.source, { ...library, ...printer, ...limitedArrays(), board, selection, camera });
    send({ type: "finished", ...changes() });
  } catch (error) {
    execution.fail(error);
  }
}

addEventListener("message", (event) => void runJob(event), { once: true });
