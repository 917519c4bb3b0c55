export type FileFormat = "rle" | "plaintext" | "life106" | "macrocell" | "png";
