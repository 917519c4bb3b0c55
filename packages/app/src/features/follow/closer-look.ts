/** Loaded after the camera has begun to follow, so that following a glider needs none of it. */
export { engineAt, giantShipOf } from "@farlife/engine";
