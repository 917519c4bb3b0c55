/** Runs one script in a frame and a worker of its own, which go when it ends. frame.html says what holds it in. */
import { explain } from "../../common/errors.ts";
import frameUrl from "./frame.html?url&no-inline";
import type { Ending, ScriptJob, Output } from "./messages.ts";
import { MessageReader } from "./read-message.ts";

const PING_MS = 500;
/** A frame that misses this many pings in a row has lost its process. They are counted, since timers can be late. */
const MOST_MISSED_PINGS = { running: 10, loading: 40 };

const NO_START = "The script could not start: this browser or this site does not allow its sandbox.";
const DIED = "The script was stopped, probably because it ran out of memory.";

/** Rejects with the signal's reason if that comes first. */
export async function runInSandbox(
  job: ScriptJob,
  signal: AbortSignal,
  onOutput: (output: Output) => void,
): Promise<Ending> {
  const { default: runtime } = await import("./runtime/main.ts?bundled");
  signal.throwIfAborted();
  const frame = document.createElement("iframe");
  const health = new MessageChannel();
  const messages = new MessageChannel();
  let pinger: ReturnType<typeof setInterval> | undefined;

  const ending = new Promise<Ending>((resolve, reject) => {
    const fail = (message: string): void => resolve({ type: "failed", message, line: null });
    const reader = new MessageReader();
    let hasAnswered = false;
    let missedPings = 0;
    const ping = (): void => {
      const most = hasAnswered ? MOST_MISSED_PINGS.running : MOST_MISSED_PINGS.loading;
      if (++missedPings > most) fail(hasAnswered ? DIED : NO_START);
      health.port1.postMessage(null);
    };
    const start = (): void => {
      const sandbox = frame.contentDocument?.querySelector("iframe")?.contentWindow;
      if (sandbox) sandbox.postMessage({ runtime, job }, "*", [health.port2, messages.port2]);
      else fail(NO_START);
    };
    health.port1.onmessage = ({ data }) => {
      if (data === "failed") fail(NO_START);
      hasAnswered = true;
      missedPings = 0;
    };
    messages.port1.onmessage = ({ data }) => {
      try {
        const message = reader.read(data);
        if (message.type === "finished" || message.type === "failed") resolve(message);
        else onOutput(message);
      } catch (error) {
        fail(explain(error));
      }
    };
    pinger = setInterval(ping, PING_MS);
    ping();
    signal.addEventListener("abort", () => reject(signal.reason));
    frame.addEventListener("load", start, { once: true });
  });

  frame.hidden = true;
  frame.src = frameUrl;
  document.body.append(frame);
  try {
    return await ending;
  } finally {
    clearInterval(pinger);
    messages.port1.onmessage = null;
    messages.port1.close();
    health.port1.close();
    frame.remove();
  }
}
