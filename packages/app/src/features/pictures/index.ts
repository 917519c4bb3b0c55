import { Clapperboard, Crop, ImageDown, Images } from "lucide";
import { once } from "../../common/once.ts";
import type { Exporter, PictureStores } from "./exporter.ts";
import { defineLook } from "./saved-look.ts";

export function installPictures(stores: PictureStores): void {
  const { commands, settings, files, worker } = stores;
  const look = defineLook(settings);
  const loadExporter = once(async () => new (await import("./exporter.ts")).Exporter(stores, look));
  const open: Exporter["open"] = (kind, area) =>
    stores.ui.whenReady(loadExporter(), (exporter) => exporter.open(kind, area));
  const savePlain = async (): Promise<void> => {
    if (await worker.pictures.isPlainTooLarge()) await open("picture", "pattern");
    else await files.save("png", "png");
  };
  commands.add(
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
      keywords: "image svg gif size",
      group: "File",
      icon: Images,
      keys: ["Mod+e"],
      run: () => open("picture"),
    },
    {
      id: "export-core",
      title: "Export the core…",
      group: "File",
      icon: Crop,
      run: () => open("picture", "core"),
    },
    {
      id: "export-film",
      title: "Make a film…",
      keywords: "video animation gif mp4 webm key shots caption zoom",
      group: "File",
      icon: Clapperboard,
      run: () => open("film"),
    },
  );
}
