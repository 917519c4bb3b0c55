import type { App } from "../../app/app.ts";
import type { mountFolder } from "./bar.ts";

export function installFolder(app: App): void {
  let folder: Promise<ReturnType<typeof mountFolder>> | undefined;
  app.files.take = async (files, entries) => {
    folder ??= import("./bar.ts").then(({ mountFolder }) => mountFolder(app));
    await (
      await folder
    )(files, entries);
  };
}
