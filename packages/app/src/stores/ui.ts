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

  constructor() {
    makeAutoObservable(this, {
      display: observableRef,
      panel: observableRef,
      dialog: observableRef,
      slots: observableRef,
    });
  }

  add(slot: Slot, template: Template): void {
    this.slots = { ...this.slots, [slot]: [...this.slots[slot], template] };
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
