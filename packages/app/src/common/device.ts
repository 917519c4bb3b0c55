/** What the page is being used on. The style sheets ask the same questions. */

export const hasMouse = (): boolean => matchMedia("(pointer: fine)").matches;

/** A phone, upright or on its side. */
export const isSmallScreen = (): boolean => matchMedia("(max-width: 720px), (max-height: 480px)").matches;
