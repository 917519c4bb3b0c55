import { Pattern, type Scene } from "@farlife/engine";
import { transfer } from "comlink";
import { sleep } from "../common/flag.ts";
import type { Backup, PackedScene } from "../common/messages.ts";
import type { Session } from "./session.ts";

/** The pause after a backup: at least this long, and long enough that backups take a hundredth of the time. */
const LEAST_REST_MS = 200;
const REST_SHARE = 100;
const IDLE_SPEED_UP = 5;
/** A second copy of more than this could itself exhaust the tab; the last smaller board then stands. */
const MAX_BACKUP_BYTES = 256 * 2 ** 20;

const pack = ({ pattern, ...rest }: Scene): PackedScene => ({ ...pattern.data, ...rest });

const unpack = ({ tree, planes, ...rest }: PackedScene): Scene => ({
  pattern: Pattern.fromData({ tree, planes }),
  ...rest,
});

export function restoreBackup(session: Session, { scene, start }: Backup): void {
  session.open(unpack(scene), { start: unpack(start) });
  session.universe.forgetHistory();
}

/** Gives the page a fresh copy of the board now and then, to restart from if this worker dies. */
export class BackupMaker {
  readonly #session: Session;
  #saved: string;
  #rest = 0;

  constructor(session: Session) {
    this.#session = session;
    this.#saved = this.#version;
  }

  get #version(): string {
    const { revision, generation } = this.#session.universe;
    return `${revision} ${generation.toString(16)}`;
  }

  async next(): Promise<Backup> {
    for (;;) {
      // Once the engine has time to spare, an edit should not wait out a long rest.
      const until = performance.now() + this.#rest;
      await sleep(Math.max(LEAST_REST_MS, this.#rest / IDLE_SPEED_UP));
      while (this.#session.straining && performance.now() < until) await sleep(LEAST_REST_MS);
      while (this.#version === this.#saved) await this.#session.backupDue.lower();
      await this.#session.lull();
      this.#saved = this.#version;
      const began = performance.now();
      const { scene, start } = this.#session.universe;
      const fits = scene.pattern.byteLength + start.pattern.byteLength <= MAX_BACKUP_BYTES;
      // Copied here and then handed over, so that the page's main thread copies nothing.
      const backup = fits && structuredClone({ scene: pack(scene), start: pack(start) });
      this.#rest = (performance.now() - began) * REST_SHARE;
      if (!backup) continue;
      const arrays = [backup.scene, backup.start]
        .flatMap(({ tree, planes }) => [tree, ...planes])
        .flatMap(({ leaves, nodes, levels }) => [leaves, nodes, levels]);
      return transfer(backup, [...new Set(arrays.map(({ buffer }) => buffer))]);
    }
  }
}
