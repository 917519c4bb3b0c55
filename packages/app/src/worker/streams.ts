import { BackupMaker } from "./backups.ts";
import type { Backup, Frame } from "../common/messages.ts";
import { FrameMaker } from "./frames.ts";
import type { Session } from "./session.ts";

/** What a viewer keeps asking for, until it closes. Each answer waits until the board has changed. */
export class Streams {
  readonly #session: Session;
  readonly #port: MessagePort;
  /** The board of the latest frame: the user's, or a side trip's. */
  #shown: { readonly session: Session; readonly frames: FrameMaker } | null = null;
  readonly #backups: BackupMaker;

  constructor(session: Session, port: MessagePort) {
    this.#session = session;
    this.#port = port;
    this.#backups = new BackupMaker(session);
  }

  nextFrame(): Promise<Frame> {
    const session = this.#session.trip ?? this.#session;
    if (this.#shown?.session !== session) {
      // A trip that has ended is needed until its last frame is made.
      if (this.#shown?.session.ownBoard) this.#shown.session.retire();
      this.#shown = { session, frames: new FrameMaker(session) };
    }
    return this.#shown.frames.next();
  }

  nextBackup(): Promise<Backup> {
    return this.#backups.next();
  }

  close(): void {
    this.#port.close();
    this.#session.dispose();
  }
}

declare module "./remote.ts" {
  interface Services {
    streams: Streams;
  }
}
