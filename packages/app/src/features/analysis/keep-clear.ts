import type { Box } from "@farlife/engine";
import type { Stores } from "../../app/app.ts";
import { fitCamera, panCamera, rectOfBox, type Camera } from "../../common/camera.ts";

/** The least room, in pixels, that is worth moving a subject into. */
const LEAST_ROOM = 64;
const MARGIN = 24;

/** The cards at the top of the board, in the board's own pixels, once the page has drawn its latest state. */
async function rectOfCards(): Promise<DOMRect> {
  await new Promise(requestAnimationFrame);
  const stage = document.querySelector(".stage")!.getBoundingClientRect();
  const { left, top, width, height } = document.querySelector(".stage .context")!.getBoundingClientRect();
  return new DOMRect(left - stage.left, top - stage.top, width, height);
}

/** Where the camera must go from `from` for the cards to leave the subject in sight. Null if it need not, or cannot. */
function cameraClearOf(
  cards: DOMRect,
  subject: Box,
  from: Camera,
  { camera: { size } }: Stores<"camera">,
): Camera | null {
  const { left, top, width, height } = rectOfBox({ ...size, camera: from }, subject);
  const isCovered =
    top < cards.bottom && top + height > cards.top && left < cards.right && left + width > cards.left;
  // Someone who has zoomed in on a part of the subject is not looking at the whole.
  const fitsScreen = width <= size.width && height <= size.height;
  const room = size.height - cards.bottom;
  if (!isCovered || !fitsScreen || room < LEAST_ROOM) return null;
  const fitted = fitCamera(subject, { ...size, height: room });
  return fitted.zoom >= from.zoom
    ? panCamera(from, 0, top - cards.bottom - Math.min(MARGIN, (room - height) / 2), size.hex)
    : panCamera(fitted, 0, -cards.bottom / 2, size.hex);
}

/** Call it after showing a card about `subject`. If the card covers that, the board moves out from under it. */
export async function keepClearOfCards(stores: Stores<"camera">, subject: Box): Promise<void> {
  const cards = await rectOfCards();
  const { camera } = stores;
  const clear = !camera.locked && cameraClearOf(cards, subject, camera.value, stores);
  if (clear) camera.flyTo(clear);
}

/** As `camera.fit`, in the room that the cards leave. */
export async function fitClearOfCards(stores: Stores<"camera">, subject: Box): Promise<void> {
  const cards = await rectOfCards();
  const fitted = fitCamera(subject, stores.camera.size);
  stores.camera.flyTo(cameraClearOf(cards, subject, fitted, stores) ?? fitted);
}
