import { planPicture, type Picture, type PictureOptions } from "@farlife/engine";
import { transfer } from "comlink";
import type { TaskId } from "../../worker/messages.ts";
import type { Session } from "../../worker/session.ts";

const PREVIEW_SIDE = 720;

/** The picture's true size, and a likeness that is quick to make. */
export interface Preview extends Pick<Picture, "bytes" | "warnings"> {
  readonly width: bigint;
  readonly height: bigint;
  /** A pixel stands for 2^scale cells across. */
  readonly scale: number;
  readonly frames: number;
  readonly loops: boolean;
  readonly isTooLarge: boolean;
}

export interface PictureService {
  /** Stops the board, and gives the generation that it stopped at. */
  rest(): bigint;
  isPlainTooLarge(): Promise<boolean>;
  preview(task: TaskId, options: PictureOptions): Promise<Preview>;
  render(task: TaskId, options: PictureOptions): Promise<Picture>;
}

export function createService(session: Session): PictureService {
  const plan = (task: TaskId, options: PictureOptions): ReturnType<typeof planPicture> => {
    const { signal, report } = session.task(task);
    return planPicture(session.universe, {
      ...options,
      signal,
      onProgress: (fraction) => report({ fraction }),
    });
  };
  return {
    rest() {
      session.pause();
      return session.universe.generation;
    },

    isPlainTooLarge: async () => (await planPicture(session.universe)).isTooLarge,

    async preview(task, options) {
      const { layout, frames, loops, isTooLarge, preview } = await plan(task, options);
      const { width, height, scale } = layout;
      const { bytes, warnings } = await preview(PREVIEW_SIDE);
      return transfer({ bytes, warnings, width, height, scale, frames, loops, isTooLarge }, [bytes.buffer]);
    },

    async render(task, options) {
      const picture = await (await plan(task, options)).render();
      return transfer(picture, [picture.bytes.buffer]);
    },
  };
}
