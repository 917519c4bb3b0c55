/** The part of analysis that picking needs, as a module that can be loaded late. */
export { pickObject, squareAround } from "@farlife/engine";
