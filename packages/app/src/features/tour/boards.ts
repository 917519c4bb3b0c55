/** Facts about the tour's boards that the page and the worker share. */
import type { Box } from "@farlife/engine";

/** A glider, a block and a row of three, which between them have cells of every fate. */
export const SAMPLER = "bo$2bo4b2o$3o4b2o4$3b3o!";
export const EATER = "2o$obo$2bo$2b2o!";
/** Here the eater takes every glider of the library's glider gun. */
export const EATER_PLACE: Box = { x: 34n, y: 20n, width: 4n, height: 4n };
/** Much later, the whole breeder is one flat triangle, in which its streams cannot be told apart. */
export const GIANT_GENERATION = 2n ** 13n;
