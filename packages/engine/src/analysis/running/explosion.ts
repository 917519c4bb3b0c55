import type { Pattern } from "../../pattern/pattern.ts";

/** The population past which a pattern is taken to be exploding, and not going through a cycle. */
export const explosionOf = ({ population }: Pattern): bigint => population * 2n + 8192n;
