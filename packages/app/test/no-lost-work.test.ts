/**
 * Hurried use of two tabs, against a model. A model's timeline is a list of boards: the start, and each later
 * generation at which there were edits, as they left it. Every timeline that an edit ever made is owed to the person
 * until they empty it from the bin, and all that is owed must open as a version of an earlier board.
 */
import { encodeLink, LIFE, parseRule, Pattern, randomPattern, seededRandom } from "@farlife/engine";
import { expect, test } from "vitest";
import { cellList, naiveRun } from "../../engine/test/naive.ts";
import { restoreFromBin } from "../src/features/bin/restore.ts";
import { deleteForGood, listBin } from "../src/storage/bin.ts";
import { arrive, beginTrip, newProfile, openTab, openWorker, pass, settle, useTabs, world } from "./tabs.ts";

useTabs();

const SEEDS = Number(process.env.AUTOSAVE_SEEDS ?? 16);
const ACTIONS = 60;
const RULES = [LIFE, parseRule("B36/S23")];

const textOf = ({ generation, rule, pattern }) => `${generation} ${rule.text} ${cellList(pattern)}`;
const keyOf = (line) => line.map(textOf).join("\n");

function boardOf({ line, now }) {
  const last = line.findLast(({ generation }) => generation <= now);
  return naiveRun(last, now - last.generation);
}

/** The timeline of the board that a worker shows, found as a person would find it. */
async function lineIn(universe) {
  const { start, edits } = universe.timeline;
  const line = [];
  for (const generation of new Set([start, ...edits])) {
    await universe.goTo(generation);
    line.push(universe.scene);
  }
  return line;
}

async function storedView(board, version) {
  const worker = await openWorker();
  await arrive(worker, worker.autosave.openEarlier(board, version));
  const now = worker.universe.generation;
  return { now, line: await lineIn(worker.universe) };
}

async function savedIn(library) {
  library.refresh();
  const { sections } = await library.find({ text: "", group: "saved", failures: false, rows: {} });
  return sections.filter(({ sampleOf }) => !sampleOf).flatMap(({ rows }) => rows);
}

class Model {
  /** Each timeline that is owed, as the id of its board and its key. */
  owed = [];
  /** Every timeline that there has been. */
  known = new Set();
  /** The user's library: each pattern's board, by name. */
  patterns = new Map();

  /** A tab that shows a stored board, which has to be one that there has been. */
  async viewOf(tab) {
    const { boardId, versionId } = tab.autosave.figures();
    const line = versionId ? (await storedView(boardId, versionId)).line : [tab.universe.scene];
    if (versionId) expect(this.known).toContain(keyOf(line));
    this.known.add(keyOf(line));
    return { line, now: tab.universe.generation };
  }

  step(user, after) {
    this.known.add(keyOf(after.line));
    user.undos.push({ before: user.at, after });
    Object.assign(user, { at: after, redos: [], hasOwnBoard: true });
  }

  edit(user, change) {
    const { line, now } = user.at;
    const before = boardOf(user.at);
    const after = { ...before, ...change(before) };
    if (textOf(after) === textOf(before)) return;
    this.step(user, { line: [...line.filter(({ generation }) => generation < now), after], now });
    this.owed.push({ board: user.tab.autosave.figures().boardId, key: keyOf(user.at.line) });
  }

  load(user, scene) {
    this.step(user, { line: [scene], now: scene.generation });
  }

  async audit() {
    await settle();
    const { autosave, library, universe } = await openWorker();
    const listed = await autosave.earlierBoards();
    const reached = new Set();
    for (const { board } of listed)
      for (const { id } of await autosave.versionsOf(board))
        reached.add(`${board} ${keyOf((await storedView(board, id)).line)}`);
    const hasCells = ({ key }) => key.includes(",");
    expect(this.owed.filter(hasCells).filter(({ board, key }) => !reached.has(`${board} ${key}`))).toEqual(
      [],
    );
    expect(listed.filter(({ population }) => population === 0n)).toEqual([]);
    const patterns = new Map();
    for (const listing of await savedIn(library)) {
      await library.open(listing.id);
      patterns.set(listing.name, textOf(universe));
    }
    expect(patterns).toEqual(new Map([...this.patterns].map(([name, scene]) => [name, textOf(scene)])));
  }
}

function actionsOf(model, users, upTo) {
  const pick = (list) => list[upTo(list.length)];
  const soup = () => randomPattern({ width: 4, height: 4, seed: upTo(1e6) }).translate(upTo(9), upTo(9));
  const fresh = () => ({ pattern: soup(), rule: LIFE, generation: BigInt(upTo(2) * 7) });
  const rewrite = (user, how) => user.tab.act(({ board }) => board.rewrite(how));
  const showIn = async (user, tab) =>
    Object.assign(user, { tab, at: await model.viewOf(tab), undos: [], redos: [] });

  /** A drag of the pencil or the eraser, a cell at a time. */
  async function stroke(user, ink, [first, ...rest]) {
    await user.tab.act(({ board }) => board.beginStroke(first, ink));
    for (const cell of rest) await user.tab.act(({ board }) => board.continueStroke([cell]));
    const cells = Pattern.fromCells([first, ...rest]);
    model.edit(user, ({ pattern }) => {
      const isErasing = ink === "erase" || (ink === "toggle" && pattern.stateAt(...first) === 1);
      return { pattern: isErasing ? pattern.subtract(cells) : pattern.union(cells) };
    });
  }

  const scribble = () => Array.from({ length: 2 + upTo(4) }, () => [BigInt(upTo(5)), BigInt(upTo(3))]);
  const draw = (user) => stroke(user, "draw", scribble());

  async function undo(user) {
    await rewrite(user, "undo");
    const step = user.undos.pop();
    if (!step) return;
    user.redos.push(step);
    user.at = step.before;
  }

  const actions = {
    draw,
    toggle: (user) => stroke(user, "toggle", scribble()),
    rubOut: (user) => stroke(user, "erase", [[9n, 9n], ...boardOf(user.at).pattern.cells()]),
    async traceOrigin(user) {
      const [cell] = boardOf(user.at).pattern.cells();
      if (!cell || user.at.now === user.at.line[0].generation) return;
      const trip = await beginTrip(user.tab);
      trip.session.beginTask(1);
      // Not everything is an object that can be traced.
      const finding = await trip.origin.trace(1, cell, 2n).catch(() => null);
      if (finding?.reaction) await trip.act(({ origin }) => origin.showAlone(true));
      else if (upTo(2)) await draw({ ...user, tab: trip, undos: [] });
      await trip.act(({ trips }) => trips.end(false));
    },
    lookAround: (user) =>
      user.tab.act(
        ({ session }) =>
          (session.view = { ...session.view, camera: { ...session.view.camera, zoom: upTo(5) } }),
      ),
    async drawLaterAndGoBack(user) {
      for (const name of ["run", "draw", "rewind", pick(["run", "draw", "reload"])])
        await actions[name](user);
    },
    undo,
    async undoSeveral(user) {
      for (let left = 1 + upTo(5); left > 0; left--) await undo(user);
    },
    async redo(user) {
      await rewrite(user, "redo");
      const step = user.redos.pop();
      if (!step) return;
      user.undos.push(step);
      user.at = step.after;
    },
    async erase(user) {
      const box = { x: -20n, y: -20n, width: BigInt(21 + upTo(8)), height: 60n };
      await user.tab.act(({ universe }) => universe.patch({ clear: box }));
      model.edit(user, ({ pattern }) => ({ pattern: pattern.erase(box) }));
    },
    async changeRule(user) {
      const rule = pick(RULES);
      await user.tab.act(({ universe }) => universe.setRule(rule));
      model.edit(user, () => ({ rule }));
    },
    async run(user) {
      const { board, universe } = user.tab;
      const target = universe.generation + BigInt(1 + upTo(6));
      board.changePlayback({ running: true, speed: { kind: "steps", exponent: upTo(3) } });
      while (universe.generation < target) await pass(17);
      await user.tab.act(() => board.changePlayback({ running: false }));
      user.at = { ...user.at, now: universe.generation };
    },
    async rewind(user) {
      const { line, now } = user.at;
      const to = line[0].generation + BigInt(upTo(Number(now - line[0].generation) + 3));
      await user.tab.act(({ universe }) => universe.goTo(to));
      user.at = { line, now: to };
    },
    async reset(user) {
      await rewrite(user, "reset");
      const [start] = user.at.line;
      if (user.at.now !== start.generation) model.load(user, start);
    },
    async clear(user) {
      await rewrite(user, "clear");
      model.load(user, { pattern: Pattern.empty, rule: boardOf(user.at).rule, generation: 0n });
    },
    async openFile(user) {
      const scene = fresh();
      await user.tab.act(({ session }) => session.open(scene));
      model.load(user, scene);
    },
    async openLink(user) {
      const scene = fresh();
      await user.tab.act(({ autosave }) => autosave.openLink(encodeLink({ scene }), `link ${upTo(1e9)}`));
      model.load(user, scene);
    },
    async openEarlier(user) {
      await settle();
      const { autosave } = user.tab;
      const { board } = pick(await autosave.earlierBoards()) ?? {};
      if (!board) return;
      const version = upTo(2) ? pick(await autosave.versionsOf(board)).id : undefined;
      const view = await storedView(board, version);
      await arrive(user.tab, autosave.openEarlier(board, version));
      model.step(user, view);
    },
    async deleteEarlier(user) {
      await settle();
      const { board } = pick(await user.tab.autosave.earlierBoards()) ?? {};
      if (!board) return;
      const id = await user.tab.act(({ autosave }) => autosave.delete(board));
      await settle();
      if (upTo(2)) return restoreFromBin(id);
      await deleteForGood(await listBin());
      model.owed = model.owed.filter((owed) => owed.board !== board);
      for (const each of users) each.hasOwnBoard &&= each.tab.autosave.figures().boardId !== board;
    },
    async savePattern(user) {
      const [name, scene] = [`pattern ${upTo(1e9)}`, boardOf(user.at)];
      if (world.isFull || scene.pattern.population === 0n) return;
      await user.tab.act(({ library }) => library.save({ name }, null));
      model.patterns.set(name, scene);
    },
    async usePattern(user) {
      const { library } = user.tab;
      const listing = pick(await savedIn(library));
      if (world.isFull || !listing) return;
      await user.tab.act(() => library.open(listing.id));
      model.load(user, model.patterns.get(listing.name));
      // A double click on Delete.
      const [id] = await Promise.all([library.delete(listing.id), library.delete(listing.id)]);
      if (upTo(2)) await restoreFromBin(id);
      else model.patterns.delete(listing.name);
    },
    async reload(user) {
      await settle();
      const isOwnBoard = user.hasOwnBoard && !user.tab.autosave.figures().showsLink;
      const { line, now } = user.at;
      await showIn(user, await openTab(user.tab));
      if (isOwnBoard) expect([keyOf(user.at.line), user.at.now]).toEqual([keyOf(line), now]);
      user.hasOwnBoard = isOwnBoard;
    },
    async drawAndReloadAtOnce(user) {
      await settle();
      const before = user.at;
      await draw(user);
      if (user.at === before) return;
      const { line, now } = user.at;
      await showIn(user, await openTab(user.tab, { inHaste: true }));
      expect([keyOf(user.at.line), user.at.now]).toEqual([keyOf(line), now]);
    },
    async secondTab() {
      if (users.length < 2) users.push(await showIn({}, await openTab()));
    },
    fillStorage: () => (world.isFull = upTo(2) === 0),
    wait: () => pass(upTo(1500)),
    audit: () => model.audit(),
  };
  return actions;
}

test.each(Array.from({ length: SEEDS }, (_, i) => i + 1))("no work is lost, with seed %i", async (seed) => {
  await newProfile();
  world.saveMs = seed % 2 === 0 ? 0 : 50;
  const random = seededRandom(seed);
  const upTo = (most) => Math.floor(random() * most);
  const [model, users, log] = [new Model(), [], []];
  const byName = actionsOf(model, users, upTo);
  const actions = Object.entries(byName);
  await byName.secondTab();
  try {
    for (let left = ACTIONS; left > 0; left--) {
      const [index, [name, action]] = [upTo(users.length), actions[upTo(actions.length)]];
      log.push(`${index}:${name}`);
      await action(users[index]);
      for (const { tab, at, undos, redos } of users) {
        const { canUndo, canRedo } = tab.universe;
        expect([textOf(tab.universe), canUndo, canRedo]).toEqual([
          textOf(boardOf(at)),
          undos.length > 0,
          redos.length > 0,
        ]);
      }
    }
    await model.audit();
  } catch (error) {
    error.message += `\nAfter ${log.join(" ")}`;
    throw error;
  }
});
