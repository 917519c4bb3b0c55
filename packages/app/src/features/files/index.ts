import type { FileStores } from "./take.ts";

export function installFiles(stores: FileStores): void {
  stores.files.take = async (files, entries) => (await import("./take.ts")).takeFiles(stores, files, entries);
}
