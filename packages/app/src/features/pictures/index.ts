import { Clapperboard, Crop, ImageDown, Images } from "lucide";
import type { Exporter, PictureStores } from "./exporter.ts";
import { defineLook } from "./saved-look.ts";

export function installPictures(stores: PictureStores): void {
  const { commands, settings, files, worker } = stores;
  const look = defineLook(settings);
  let loading: Promise<Exporter> | undefined;
  const exporter = (): Promise<Exporter> =>
    (loading ??= import("./exporter.ts").then(({ Exporter }) => new Exporter(stores, look)));
  const savePlain = async (): Promise<void> => {
    if (await worker.pictures.isPlainTooLarge()) await (await exporter()).open("picture", "pattern");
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
      run: async () => (await exporter()).open("picture"),
    },
    {
      id: "export-core",
      title: "Export the core…",
      group: "File",
      icon: Crop,
      run: async () => (await exporter()).open("picture", "core"),
    },
    {
      id: "export-film",
      title: "Make a film…",
      keywords: "video animation gif mp4 webm key shots caption zoom",
      group: "File",
      icon: Clapperboard,
      run: async () => (await exporter()).open("film"),
    },
  );
}
