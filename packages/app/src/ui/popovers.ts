import {
  computePosition,
  flip,
  offset,
  shift,
  type Placement,
  type ReferenceElement,
} from "@floating-ui/dom";

/** Puts an open popover beside its anchor and inside the window, before it is next drawn. */
export async function placePopover(
  popover: HTMLElement,
  anchor: ReferenceElement,
  placement: Placement,
): Promise<void> {
  const middleware = [
    offset(6),
    flip({ crossAxis: false }),
    shift({ padding: 8, crossAxis: !(anchor instanceof Element) }),
  ];
  const { x, y } = await computePosition(anchor, popover, { placement, strategy: "fixed", middleware });
  popover.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}
