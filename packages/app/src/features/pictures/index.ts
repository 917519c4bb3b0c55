import { Crop, ImageDown, Images } from "lucide";
import { when } from "mobx";
import type { App } from "../../app/app.ts";
import { defineLook } from "./choices.ts";
import type { AreaName } from "./export-store.ts";

export function installPictures(app: App): void {
  const look = defineLook(app.settings);
  const open = async (area?: AreaName): Promise<void> => {
    app.playback.pause();
    const [{ openExportDialog }, generation] = await Promise.all([
      import("./dialog.ts"),
      app.worker.pictures.rest(),
    ]);
    // The view and the followed ship's box are those of the last frame, so that has to be the board's own.
    await when(() => app.board.generation >= generation);
    openExportDialog(app, look, area);
  };
  const savePlain = async (): Promise<void> => {
    // The dialog says how large the picture would be, and offers to scale it down.
    if (await app.worker.pictures.isPlainTooLarge()) await open("pattern");
    else await app.files.save("png", "png");
  };
  app.commands.add(
    {
      id: "export-png",
      title: "Save as PNG, one pixel a cell",
      group: "File",
      icon: ImageDown,
      bar: "view",
      run: savePlain,
    },
    {
      id: "export",
      title: "Export a picture…",
      group: "File",
      icon: Images,
      keys: ["Mod+e"],
      run: () => open(),
    },
    { id: "export-core", title: "Export the core…", group: "File", icon: Crop, run: () => open("core") },
  );
}
