import type { ColourBy, Look } from "@farlife/engine";
import { autorun } from "mobx";
import { Legend } from "../features/colours/legend.ts";
import { make } from "./dom.ts";
import type { EmbeddedViewer } from "./embedded-viewer.ts";

/** Follows the attribute `colour-by`, and shows the key to the colours with the other controls. */
export function showColours(viewer: EmbeddedViewer, stage: HTMLElement, look: () => Look): void {
  const choice = (): ColourBy | null => viewer.directions.colourBy ?? null;
  viewer.keepSending(choice, () => viewer.worker.colours.colourBy(choice()));
  const legend = new Legend();
  const box = make("div", { class: "legend" });
  stage.append(box);
  viewer.own(
    autorun(() => {
      const colouring = viewer.board.picture?.colouring;
      box.hidden = !colouring || Boolean(viewer.directions.noControls);
      const content = colouring && legend.contentFor(colouring, look().isDark);
      if (content && content !== box.firstChild) box.replaceChildren(content);
    }),
  );
}
