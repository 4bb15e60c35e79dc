// Saves work as it changes. Each piece of work has a record of its own, and each tab remembers what it has open.

import type { Playground } from "../playground/context";
import type { Opening, Work } from "../playground/state";
import { contentsOf, openingOf, sameScenario } from "../share/contents";
import { download } from "../share/file";
import { type Failure, type Fields, keysUnder, readRecord, writeRecord } from "./records";
import { perPlayground, Watched } from "./watched";

const pauseMilliseconds = 300;

/** Where a piece of work is kept. */
interface Slot {
  key: string;
  /** Of the record as this tab last saw it. Any other stamp means that another tab has written there since. */
  stamp?: unknown;
  /** The user has asked to keep a real cluster. */
  keepReal?: boolean;
}

export interface Saved extends Slot {
  opening: Opening;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export function savedWork(): Saved[] {
  const all = keysUnder("work.").flatMap((key) => savedIn(key, readRecord(key)) ?? []);
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

function savedIn(key: unknown, fields: Fields | undefined): Saved | undefined {
  const opening = openingOf(fields);
  if (!opening || !fields || typeof key !== "string") return undefined;
  const realCluster = fields.realCluster === true;
  const savedAt = Number(fields.savedAt) || 0;
  return { key, stamp: fields.stamp, keepReal: realCluster, opening: { ...opening, realCluster }, savedAt };
}

// crypto.randomUUID is missing on plain HTTP, which is what a workshop's network may offer.
const unique = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

class Keeper {
  /** Why the open work is not saved, if it is not. */
  readonly unsaved = new Watched<Failure | "private" | undefined>(undefined);
  readonly #playground: Playground;
  // Work keeps its start through every edit and undo, so the start tells which work it is.
  readonly #slots = new WeakMap<object, Slot>();
  #timer?: ReturnType<typeof setTimeout>;
  #warned = false;

  constructor(playground: Playground) {
    this.#playground = playground;
  }

  /** Reopens this tab's work, or else the newest, and saves from then on. Returns the way to stop. */
  start(): () => void {
    const { store } = this.#playground;
    const tab = readRecord("tab", "sessionStorage");
    const last = savedIn(tab?.key, tab) ?? savedWork()[0];
    if (last) this.resume(last, true);
    // The last visit may have ended with no room for its work.
    if (last && tab?.unsaved) this.#save(store.get());

    const stop = store.subscribe((state, previous) => {
      const parts = ["scenario", "kubernetes", "start", "realCluster"] as const;
      if (parts.every((part) => state[part] === previous[part])) return;
      if (state.start !== previous.start || state.realCluster !== previous.realCluster) this.#flush(previous);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#flush(), pauseMilliseconds);
    });
    const listening = new AbortController();
    const { signal } = listening;
    const warnOfLoss = (event: Event) => {
      this.#flush();
      if (this.unsaved.get()) event.preventDefault();
    };
    addEventListener("beforeunload", warnOfLoss, { signal });
    addEventListener("pagehide", () => this.#flush(), { signal });
    document.addEventListener("visibilitychange", () => this.#flush(), { signal });
    return () => {
      stop();
      listening.abort();
      this.#flush();
    };
  }

  resume({ opening, ...slot }: Saved, fresh = false): void {
    const { store } = this.#playground;
    // Opening it again would lose the edits that are still waiting to be saved.
    if (this.isOpen(slot)) return;
    store.dispatch({ type: "open", ...opening, fresh });
    this.#slots.set(store.get().start, slot);
  }

  isOpen({ key, stamp }: Slot): boolean {
    const open = this.#slots.get(this.#playground.store.get().start);
    return open?.key === key && open.stamp === stamp;
  }

  /** Saves the open work, though it came from a real cluster. */
  keepReal(): void {
    const work = this.#playground.store.get();
    this.#slotOf(work).keepReal = true;
    this.#save(work);
  }

  forget(saved: Saved): void {
    const work = this.#playground.store.get();
    writeRecord(saved.key, undefined);
    if (this.isOpen(saved)) {
      this.#slots.delete(work.start);
      writeRecord("tab", undefined, "sessionStorage");
      this.unsaved.set(work.realCluster ? "private" : undefined);
    } else if (this.unsaved.get()) {
      this.#save(work);
    }
  }

  /** Writes a record of any kind, and tells the user if that fails. An embedded example writes nothing. */
  write(key: string, fields: object | undefined): Failure | undefined {
    const { options, notify, store } = this.#playground;
    const failure = options.embedded ? undefined : writeRecord(key, fields);
    if (failure && !this.#warned) {
      this.#warned = true;
      const cause = failure === "full" ? "This browser's storage is full" : "This browser blocks storage";
      const text = `${cause}, so your work is not being saved. It is safe while this tab stays open.`;
      notify({
        id: "storage",
        tone: "warning",
        text,
        action: { label: "Download it", run: () => download(store.get()) },
      });
    }
    return failure;
  }

  #slotOf({ start }: Work): Slot {
    const slot = this.#slots.get(start) ?? { key: `work.${unique()}` };
    this.#slots.set(start, slot);
    return slot;
  }

  #flush(work: Work = this.#playground.store.get()): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#save(work);
  }

  #save(work: Work): void {
    const slot = this.#slotOf(work);
    if (work.realCluster && !slot.keepReal) {
      this.unsaved.set("private");
      return;
    }
    const contents = { ...contentsOf(work), realCluster: work.realCluster || undefined };
    const stored = savedIn(slot.key, readRecord(slot.key));
    // Where two tabs have changed the same work, each keeps its own.
    if (stored && stored.stamp !== slot.stamp) slot.key = `work.${unique()}`;
    const ours = stored?.key === slot.key ? stored.opening : undefined;

    let failure: Failure | undefined;
    if (isSame(work, work.start) && !work.realCluster) {
      if (ours) this.write(slot.key, undefined);
    } else if (!ours || !isSame(work, ours)) {
      const stamp = unique();
      failure = this.write(slot.key, { ...contents, stamp, savedAt: Date.now() });
      if (!failure) {
        slot.stamp = stamp;
        if (this.#warned) this.#playground.store.dispatch({ type: "dismiss", id: "storage" });
        this.#warned = false;
      }
    }
    const tab = { ...contents, key: slot.key, stamp: slot.stamp, unsaved: failure };
    if (writeRecord("tab", tab, "sessionStorage")) writeRecord("tab", undefined, "sessionStorage");
    this.unsaved.set(failure);
  }
}

function isSame(a: Work["start"], b: Work["start"]): boolean {
  return a.kubernetes === b.kubernetes && sameScenario(a.scenario, b.scenario);
}

export const keeperOf = perPlayground(Keeper);
