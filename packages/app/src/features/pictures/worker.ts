import { planPicture, type Picture, type PictureOptions } from "@farlife/engine";
import { transfer } from "comlink";
import type { TaskId } from "../../common/messages.ts";
import type { Session } from "../../worker/session.ts";

/** The picture's true size, and a likeness that is quick to make. */
export interface Preview extends Pick<Picture, "bytes" | "warnings"> {
  readonly width: bigint;
  readonly height: bigint;
  /** A pixel stands for 2^scale cells across. */
  readonly scale: number;
  readonly frames: number;
  readonly loops: boolean;
  readonly isTooLarge: boolean;
  /** The likeness is of a part only. */
  readonly isDetail: boolean;
}

export interface PictureService {
  /** Stops the board, and gives the generation that it stopped at. */
  rest(): bigint;
  isPlainTooLarge(): Promise<boolean>;
  /** The likeness has no side over `side`. */
  preview(task: TaskId, options: PictureOptions, side: number): Promise<Preview>;
  render(task: TaskId, options: PictureOptions): Promise<Picture & { readonly generation: bigint }>;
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

    async preview(task, options, side) {
      const { layout, frames, loops, isTooLarge, preview } = await plan(task, options);
      const { width, height, scale } = layout;
      const { bytes, warnings, isDetail } = await preview(side);
      return transfer({ bytes, warnings, width, height, scale, frames, loops, isTooLarge, isDetail }, [
        bytes.buffer,
      ]);
    },

    async render(task, options) {
      const { generation } = session.universe;
      const picture = await (await plan(task, options)).render();
      return transfer({ ...picture, generation }, [picture.bytes.buffer]);
    },
  };
}

declare module "../../worker/remote.ts" {
  interface Services {
    pictures: PictureService;
  }
}
