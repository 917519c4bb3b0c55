import { html, nothing } from "lit-html";
import { Crosshair, Focus, ListChecks, Microscope, Radar, ScanEye, ScanSearch } from "lucide";
import type { Stores } from "../../app/app.ts";
import { styleOfRect } from "../../common/camera.ts";
import type { BoardPoint } from "../../stores/tools.ts";
import { togglingPanel } from "../../ui/controls.ts";
import "./analysis.css";
import { AutoFit } from "./auto-fit.ts";
import { followClick } from "../follow/follow.ts";
import { installMarkers } from "./markers.ts";
import { StudyStore, type StudyStores } from "./study.ts";

type AnalysisStores = StudyStores & Stores<"commands" | "tools" | "viewer" | "opening">;

export function installAnalysis(stores: AnalysisStores): void {
  const { commands, tools, ui, notices } = stores;
  const study = new StudyStore(stores);
  const autoFit = new AutoFit(stores.viewer);
  const showMarkers = stores.settings.defineFlag("analysis.markers", true);
  const openPanel = (): Promise<void> =>
    ui.whenReady(import("./panel.ts"), (panel) => panel.openPanel(stores, study));

  const follow = async (point: BoardPoint, shipsOnly = false): Promise<boolean> => {
    study.update({ verdict: null });
    return followClick(stores, point, shipsOnly);
  };
  const followOrIdentify = async (point: BoardPoint): Promise<void> => {
    if (!(await follow(point)) && !(await study.identifyAt(point))) notices.show("There is nothing there.");
  };
  tools.onPick = follow;
  tools.add({
    id: "follow",
    cursor: "pointer",
    press: () => null,
    click: (point) => void notices.attempt(() => followOrIdentify(point)),
  });

  installMarkers(stores, showMarkers);
  ui.add("context", () => study.card);
  ui.add("overlay", () => {
    if (!study.highlight) return nothing;
    return html`<div class="highlight" .style=${styleOfRect(stores.camera.rectOf(study.highlight))}></div>`;
  });

  const group = "Analyse";
  commands.add(
    {
      id: "follow",
      title: "Follow a ship: click it",
      group,
      icon: Crosshair,
      keys: ["t"],
      bar: "tools",
      phone: true,
      active: () => tools.current.id === "follow",
      run: () => tools.choose("follow"),
    },
    {
      id: "follow-here",
      boardMenu: { on: "cells", title: "Follow it" },
      title: "Follow what is under the pointer",
      group,
      icon: Crosshair,
      keys: ["Shift+T"],
      menu: false,
      run: () => followOrIdentify(tools.aim),
    },
    {
      id: "ship-markers",
      title: "Ship markers",
      group,
      icon: Radar,
      active: () => showMarkers.get(),
      run: () => showMarkers.set(!showMarkers.get()),
    },
    {
      id: "identify-here",
      boardMenu: { on: "cells", title: "What is it?" },
      title: "Identify what is under the pointer",
      group,
      icon: ScanSearch,
      keys: ["i"],
      menu: false,
      run: async () => (await study.identifyAt(tools.aim)) || study.identifyBoard(),
    },
    {
      id: "identify",
      title: "Identify the whole pattern",
      group,
      icon: ScanSearch,
      keys: ["Shift+I"],
      run: () => study.identifyBoard(),
    },
    {
      id: "census",
      title: "Run until settled, and count",
      group,
      icon: ListChecks,
      keys: ["c"],
      run: () => Promise.all([openPanel(), study.settle()]),
    },
    {
      id: "analysis",
      title: "Analysis",
      group,
      icon: Microscope,
      bar: "panels",
      ...togglingPanel(stores, "analysis", openPanel),
    },
    {
      id: "fit-core",
      title: "Fit the core",
      group: "View",
      icon: Focus,
      keys: ["Shift+F"],
      run: () => study.fitCore(),
    },
    {
      id: "auto-fit",
      title: "Auto-fit",
      group: "View",
      icon: ScanEye,
      keys: ["a"],
      active: () => autoFit.isOn,
      run: () => autoFit.toggle(),
    },
    {
      id: "close-verdict",
      title: "Close the identification",
      group,
      keys: ["Escape"],
      menu: false,
      enabled: () => study.verdict !== null && stores.tasks.shown.length === 0,
      run: () => study.update({ verdict: null }),
    },
  );
}
