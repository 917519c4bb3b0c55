import type { Box } from "@farlife/engine";
import { makeAutoObservable, observableRef } from "mobx";

/** A paste that has not been placed yet. */
export interface FloatingPaste {
  readonly box: Box;
  readonly name?: string;
  /** The rule that it came with. */
  readonly rule: string;
  readonly xor?: boolean;
  /** For a picture: floats it again with live and dead swapped. */
  readonly invert?: () => Promise<void>;
}

class SelectionStore {
  box: Box | null = null;
  floating: FloatingPaste | null = null;
  /** A pointer is drawing, resizing or moving the box. */
  dragging = false;

  constructor() {
    makeAutoObservable(this, { box: observableRef, floating: observableRef });
  }

  /** What nudging, turning and flipping act on. */
  get target(): Box | null {
    return this.floating?.box ?? this.box;
  }

  select(box: Box | null): void {
    this.box = box;
  }

  float(floating: FloatingPaste | null): void {
    this.floating = floating;
    if (floating) this.box = null;
  }

  moveTarget(box: Box): void {
    if (this.floating) this.floating = { ...this.floating, box };
    else this.box = box;
  }

  setDragging(dragging: boolean): void {
    this.dragging = dragging;
  }
}

export const selection = new SelectionStore();
