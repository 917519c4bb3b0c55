/** A module of its own, so that the readers of every format load only when a link is opened. */
export { readLink } from "@farlife/engine";
