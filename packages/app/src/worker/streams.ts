import { BackupMaker } from "./backups.ts";
import type { Backup, Frame } from "../common/messages.ts";
import { FrameMaker } from "./frames.ts";
import type { Session } from "./session.ts";

/** What a viewer keeps asking for, until it closes. Each answer waits until the board has changed. */
export class Streams {
  readonly #session: Session;
  readonly #port: MessagePort;
  readonly #frames: FrameMaker;
  readonly #backups: BackupMaker;

  constructor(session: Session, port: MessagePort) {
    this.#session = session;
    this.#port = port;
    this.#frames = new FrameMaker(session);
    this.#backups = new BackupMaker(session);
  }

  nextFrame(): Promise<Frame> {
    return this.#frames.next();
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
