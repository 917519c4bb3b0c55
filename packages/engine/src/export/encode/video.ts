/** MP4 and WebM. A browser encodes them itself; Node has no encoder, and pipes the frames to `ffmpeg`. */
import type { Size } from "../../raster/camera.ts";
import type { VideoFormat } from "../options.ts";
import type { Encoder } from "./encoder.ts";

/** Rejects, saying what to do, if this machine cannot make such a video. */
export async function videoEncoder(format: VideoFormat, size: Size): Promise<Encoder> {
  const isNode = "getBuiltinModule" in Object((globalThis as { process?: unknown }).process);
  const { encoderFor } = await (isNode ? import("./ffmpeg.ts") : import("./web-codecs.ts"));
  return encoderFor(format, size);
}
