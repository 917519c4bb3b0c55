import { boxHolds, maxBig, type Box } from "@farlife/engine";
import { action, makeObservable, observable, observableRef, reaction } from "mobx";
import type { CellPoint } from "../../../common/camera.ts";
import { explain } from "../../../common/errors.ts";
import type { Tool } from "../../../stores/tools.ts";
import { focusBoard } from "../../../ui/controls.ts";
import { centreBox } from "../geometry.ts";
import type { SelectionStores } from "../needs.ts";
import { selection } from "../store.ts";
import type { FitPlace } from "./messages.ts";
import { FitSearch } from "./search.ts";

/** How far from its place the piece may be tried, in cells. */
export const REACHES = [10, 20, 40];

/** What the panel shows while it is open. It holds the pointer meanwhile, so a click on the board moves the area. */
export class Finder {
  search: FitSearch | null = null;
  /** Why there is no search. */
  problem: string | null = null;
  reach = REACHES[1];
  centre: CellPoint;
  /** The name of what must be made, or "" for any outcome. */
  filter = "";
  /** For each outcome, which of its places is offered. */
  readonly chosen = observable.map<string, number>();
  shownCount = 30;
  readonly #stores: SelectionStores;
  readonly #toolBefore: Tool | null;
  readonly #stopWatching: () => void;
  readonly #side: bigint;
  #turn = 0;

  constructor(stores: SelectionStores, box: Box) {
    this.#stores = stores;
    this.#side = maxBig(box.width, box.height);
    this.centre = { x: box.x + box.width / 2n, y: box.y + box.height / 2n };
    makeObservable(this, {
      search: observableRef,
      problem: observable,
      reach: observable,
      centre: observableRef,
      filter: observable,
      shownCount: observable,
      update: action,
    });
    const { tools, board, ui } = stores;
    this.#toolBefore = tools.override;
    const tool: Tool = {
      id: "fit",
      cursor: "crosshair",
      press: () => null,
      click: ({ x, y }) => void this.start({ centre: { x, y } }),
      cancel: () => ui.closePanel(),
    };
    action(() => (tools.override = tool))();
    // What was found holds only for this piece on this board.
    this.#stopWatching = reaction(
      () => [selection.target, board.revision, board.generation, board.rule],
      () => ui.closePanel(),
    );
  }

  get area(): Box {
    const side = this.#side + 2n * BigInt(this.reach);
    return centreBox({ x: 0n, y: 0n, width: side, height: side }, this.centre);
  }

  update(
    changes: Partial<Pick<Finder, "search" | "problem" | "reach" | "centre" | "filter" | "shownCount">>,
  ): void {
    Object.assign(this, changes);
    if ("search" in changes) this.chosen.clear();
  }

  async start(changes: Partial<Pick<Finder, "reach" | "centre">> = {}): Promise<void> {
    const turn = ++this.#turn;
    this.search?.stop();
    this.update({ ...changes, search: null, problem: null, filter: "" });
    try {
      const question = await this.#stores.worker.selection.fitQuestion(selection.target!, this.area);
      if (turn !== this.#turn) return;
      this.update({ search: new FitSearch(question) });
      const { camera } = this.#stores;
      if (!boxHolds(camera.visibleBox, this.area)) camera.fit(this.area);
    } catch (error) {
      if (turn === this.#turn) this.update({ problem: explain(error) });
    }
  }

  preview(place: FitPlace | null): void {
    void this.#stores.notices.attempt(() => this.#stores.worker.selection.previewFit(place));
  }

  async place(place: FitPlace): Promise<void> {
    const { worker, ui, tools, camera } = this.#stores;
    const from = selection.target!;
    ui.closePanel();
    selection.float(null);
    selection.select(null);
    const box = await worker.selection.placeFit(from, place);
    selection.select(box);
    tools.choose("select");
    camera.bringIntoView(box);
    focusBoard();
  }

  close(): void {
    const { tools } = this.#stores;
    this.#turn++;
    this.#stopWatching();
    this.search?.stop();
    this.preview(null);
    action(() => (tools.override = selection.floating ? this.#toolBefore : null))();
  }
}
