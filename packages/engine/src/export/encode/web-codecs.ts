/** Video by the browser's own encoders, put in a file by mediabunny. */
import {
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  StreamTarget,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
  type StreamTargetChunk,
  type VideoCodec,
} from "mediabunny";
import { FarlifeError } from "../../base/errors.ts";
import type { Size } from "../../raster/camera.ts";
import type { VideoFormat } from "../options.ts";
import type { Encoder } from "./encoder.ts";

/** An MP4 in any other codec would not play where people expect an MP4 to. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { mp4: ["avc"], webm: ["vp9", "vp8"] };
/** Cells are all sharp edges, so they need more bits than a camera's pictures do. */
const BITS_A_PIXEL = 0.3;
const BITS_A_SECOND = { least: 1e6, most: 60e6 };

const bitrateOf = ({ width, height }: Size, fps: number): number =>
  Math.round(
    Math.min(BITS_A_SECOND.most, Math.max(BITS_A_SECOND.least, width * height * fps * BITS_A_PIXEL)),
  );

export async function encoderFor(format: VideoFormat, { width, height }: Size): Promise<Encoder> {
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height });
  if (!codec) {
    const hint = width % 2 || height % 2 ? "; try a width and height that are even" : "";
    throw new FarlifeError(
      "unsupported",
      `this browser cannot make a ${width} x ${height} .${format} video${hint}`,
    );
  }

  return async function* (frames, spec) {
    // The muxer goes back to fill in its header. A Blob takes that, and the browser may keep it on disk.
    let file = new Blob();
    const write = ({ data, position }: StreamTargetChunk): void => {
      const gap = new Uint8Array(Math.max(0, position - file.size));
      file = new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)]);
    };
    const output = new Output({
      format: format === "mp4" ? new Mp4OutputFormat({ fastStart: "reserve" }) : new WebMOutputFormat(),
      target: new StreamTarget(new WritableStream({ write }), { chunked: true }),
    });
    const source = new VideoSampleSource({ codec, bitrate: bitrateOf(spec, spec.fps) });
    output.addVideoTrack(source, { frameRate: spec.fps, maximumPacketCount: spec.frames });
    try {
      await output.start();
      let count = 0;
      for await (const { data } of frames) {
        const timing = { timestamp: count++ / spec.fps, duration: 1 / spec.fps };
        const sample = new VideoSample(data, {
          format: "RGBX",
          codedWidth: width,
          codedHeight: height,
          ...timing,
        });
        await source.add(sample).finally(() => sample.close());
      }
      await output.finalize();
    } finally {
      if (output.state !== "finalized") await output.cancel();
    }
    const reader = file.stream().getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
  };
}
