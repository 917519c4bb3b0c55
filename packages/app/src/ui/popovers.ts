import type { Placement, ReferenceElement } from "@floating-ui/dom";

/** Puts an open popover beside its anchor and inside the window. Until then it cannot be seen or pressed. */
export async function placePopover(
  popover: HTMLElement,
  anchor: ReferenceElement,
  placement: Placement,
): Promise<void> {
  // With `visibility`, it could not take the focus meanwhile.
  popover.style.scale = "0";
  try {
    const { computePosition, flip, offset, shift } = await import("./floating.ts");
    const middleware = [
      offset(6),
      flip({ crossAxis: false }),
      shift({ padding: 8, crossAxis: !(anchor instanceof Element) }),
    ];
    const { x, y } = await computePosition(anchor, popover, { placement, strategy: "fixed", middleware });
    popover.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  } finally {
    popover.style.scale = "";
  }
}
