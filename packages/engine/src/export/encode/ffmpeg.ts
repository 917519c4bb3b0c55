/** Video by the system's `ffmpeg`. It goes back to finish a file's header, so it writes a temporary file and not a pipe. */
import { FarlifeError } from "../../base/errors.ts";
import type { VideoFormat } from "../options.ts";
import type { Encoder, FilmSpec } from "./encoder.ts";

interface Child {
  readonly stdin: {
    write(bytes: Uint8Array, done: (error?: Error | null) => void): void;
    end(): void;
    on(event: "error", listener: () => void): void;
  };
  readonly stderr: { on(event: "data", listener: (text: unknown) => void): void };
  on(event: "error" | "close", listener: (outcome: unknown) => void): void;
  kill(signal: string): void;
}

/** What is used of Node. The engine is compiled without its types, and asks for its modules only here. */
interface NodeModules {
  "node:child_process": { spawn(command: string, args: string[], options: object): Child };
  "node:os": { tmpdir(): string };
  "node:fs": {
    mkdtempSync(prefix: string): string;
    rmSync(path: string, options: object): void;
    createReadStream(path: string): AsyncIterable<Uint8Array<ArrayBuffer>>;
  };
}

const node = <Name extends keyof NodeModules>(name: Name): NodeModules[Name] =>
  (
    globalThis as unknown as { process: { getBuiltinModule(name: Name): NodeModules[Name] } }
  ).process.getBuiltinModule(name);

const CODEC_ARGUMENTS: Record<VideoFormat, string> = {
  mp4: "-c:v h264 -preset veryfast -crf 18 -movflags +faststart",
  webm: "-c:v vp9 -crf 26 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1",
};
/** Without these, players guess at the colours, and the ground comes out another shade. */
const COLOUR_ARGUMENTS =
  "-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

/** `failure` resolves once it has ended: to null, or to why it failed. */
function startFfmpeg(args: string[]): { child: Child; failure: Promise<string | null> } {
  const child = node("node:child_process").spawn("ffmpeg", ["-v", "error", ...args], {
    stdio: ["pipe", "ignore", "pipe"],
  });
  let messages = "";
  child.stderr.on("data", (text) => (messages = (messages + text).slice(0, 1000)));
  // A broken pipe is reported by the write that meets it.
  child.stdin.on("error", () => {});
  const failure = new Promise<string | null>((resolve) => {
    child.on("error", (error) => resolve(String(error)));
    child.on("close", (code) =>
      resolve(code === 0 ? null : messages.trim().split("\n")[0] || "it stopped early"),
    );
  });
  return { child, failure };
}

function argumentsFor(format: VideoFormat, { width, height, fps }: FilmSpec): string[] {
  // H.264 keeps colour at half size, and so needs even sides, unless it is told to keep all of it.
  const pixels = format === "mp4" && (width % 2 || height % 2) ? "yuv444p" : "yuv420p";
  const input = `-f rawvideo -pix_fmt rgb0 -s ${width}x${height} -r ${fps} -i -`;
  return `${input} ${COLOUR_ARGUMENTS} -pix_fmt ${pixels} ${CODEC_ARGUMENTS[format]}`.split(" ");
}

export async function encoderFor(format: VideoFormat): Promise<Encoder> {
  if (await startFfmpeg(["-version"]).failure)
    throw new FarlifeError(
      "unsupported",
      `a .${format} video needs ffmpeg, which is not on the PATH. Install it with "apt install ffmpeg", ` +
        '"brew install ffmpeg" or "winget install ffmpeg", or make a .gif, which needs nothing',
    );

  return async function* (frames, spec) {
    const fs = node("node:fs");
    const folder = fs.mkdtempSync(`${node("node:os").tmpdir()}/farlife-`);
    const file = `${folder}/film.${format}`;
    const { child, failure } = startFfmpeg([...argumentsFor(format, spec), file]);
    try {
      let isBroken = false;
      for await (const { data } of frames) {
        isBroken = await new Promise((resolve) =>
          child.stdin.write(data, (error) => resolve(Boolean(error))),
        );
        if (isBroken) break;
      }
      child.stdin.end();
      const cause = (await failure) ?? (isBroken && "it stopped early");
      if (cause) throw new FarlifeError("unsupported", `ffmpeg could not make the video: ${cause}`);
      yield* fs.createReadStream(file);
    } finally {
      child.kill("SIGKILL");
      await failure;
      fs.rmSync(folder, { recursive: true, force: true });
    }
  };
}
