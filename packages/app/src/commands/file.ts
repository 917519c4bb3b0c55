import { FileDown, FolderOpen, Info, Save } from "lucide";
import type { Stores } from "../app/app.ts";
import type { Command } from "../stores/commands.ts";
import { chooseFile } from "../ui/file-input.ts";

export function fileCommands(
  stores: Stores<"commands" | "worker" | "board" | "notices" | "ui" | "files">,
): Command[] {
  const { files } = stores;
  const group = "File";
  return [
    {
      id: "open",
      title: "Open a file…",
      keywords: "import load upload",
      group,
      icon: FolderOpen,
      keys: ["Mod+o"],
      run: () => chooseFile(),
    },
    {
      id: "save-rle",
      title: "Save as RLE",
      group,
      icon: Save,
      keys: ["Mod+s"],
      run: () => files.save("rle", "rle"),
    },
    {
      id: "save-as",
      title: "Save in another format…",
      keywords: "export download macrocell plaintext",
      group,
      icon: FileDown,
      keys: ["Mod+Shift+S"],
      run: () => stores.ui.whenReady(import("../ui/dialogs/save.ts"), ({ openSave }) => openSave(stores)),
    },
    {
      id: "about-pattern",
      title: "About this pattern",
      group,
      icon: Info,
      run: () => stores.ui.whenReady(import("../ui/dialogs/about.ts"), ({ openAbout }) => openAbout(stores)),
    },
  ];
}
