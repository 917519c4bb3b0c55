import { makeAutoObservable, observableRef } from "mobx";
import type { Display } from "../common/messages.ts";

/** Returns anything that lit-html renders, and runs again whenever an observable that it read changes. */
export type Template = () => unknown;

export interface Dialog {
  readonly title: string;
  readonly body: Template;
  readonly wide?: boolean;
  onClose?(): void;
}

export interface Panel {
  readonly id: string;
  readonly title: string;
  readonly body: Template;
  onClose?(): void;
}

/**
 * Over the canvas in screen space; in the strip at the top of the board; beside the board; in its bottom right corner;
 * in the settings dialog.
 */
export type Slot = "overlay" | "context" | "guide" | "legend" | "settings";

interface Wait {
  readonly over: Promise<unknown>;
  giveUp(reason: unknown): void;
}

export class UiStore {
  panel: Panel | null = null;
  dialog: Dialog | null = null;
  slots: Record<Slot, readonly Template[]> = {
    overlay: [],
    context: [],
    guide: [],
    legend: [],
    settings: [],
  };
  /** The board is the one that a first visit opens with, and is yet to be worked on. */
  hinting = false;
  display: Display = { density: 1, inSoftware: false };
  /** Why the board cannot be shown, if it cannot. */
  fault: string | null = null;
  /** The keys that were typed while waiting. */
  readonly typedAhead: KeyboardEvent[] = [];
  /** What `whenReady` is waiting for, in the order asked. */
  private waits: readonly Wait[] = [];

  constructor() {
    makeAutoObservable<this, "waits">(this, {
      typedAhead: false,
      waits: observableRef,
      display: observableRef,
      panel: observableRef,
      dialog: observableRef,
      slots: observableRef,
    });
  }

  add(slot: Slot, template: Template): void {
    this.slots = { ...this.slots, [slot]: [...this.slots[slot], template] };
  }

  get isWaiting(): boolean {
    return this.waits.length > 0;
  }

  /**
   * Shows a dialog or a panel once it is `ready`, which may take a download. Things appear in the order in which they
   * were asked for. Until `show` has returned, keys are kept for it, and do not reach the board. So a `show` that
   * needs something more must wait for that with `whenReady` too.
   */
  async whenReady<Ready>(ready: Promise<Ready>, show: (ready: Ready) => unknown): Promise<void> {
    const earlier = Promise.allSettled(this.waits.map(({ over }) => over));
    let giveUp!: Wait["giveUp"];
    const over = new Promise<Ready>((resolve, reject) => {
      giveUp = reject;
      Promise.all([ready, earlier]).then(([result]) => resolve(result), reject);
    });
    this.waits = [...this.waits, { over, giveUp }];
    let shown: unknown;
    try {
      shown = show(await over);
    } catch (error) {
      this.typedAhead.length = 0;
      throw error;
    } finally {
      this.waits = this.waits.filter((wait) => wait.over !== over);
    }
    await shown;
  }

  stopWaiting(): void {
    for (const { giveUp } of this.waits) giveUp(new DOMException("It is no longer wanted.", "AbortError"));
  }

  openPanel(panel: Panel): void {
    if (this.panel?.id !== panel.id) this.closePanel();
    this.panel = panel;
  }

  closePanel(): void {
    const { panel } = this;
    this.panel = null;
    panel?.onClose?.();
  }

  openDialog(dialog: Dialog): void {
    this.closeDialog();
    this.dialog = dialog;
  }

  closeDialog(): void {
    const { dialog } = this;
    this.dialog = null;
    dialog?.onClose?.();
  }

  setHinting(hinting: boolean): void {
    this.hinting = hinting;
  }

  setFault(fault: string | null): void {
    this.fault = fault;
  }
}
