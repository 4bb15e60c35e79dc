import type { Playground } from "../playground/context";
import { keeperOf } from "../storage/keeper";
import { type Fields, keysUnder, readRecord } from "../storage/records";
import { perPlayground, Watched } from "../storage/watched";

export interface Progress {
  /** The index of the predicted choice; -1 if the learner skipped the question. */
  choice?: number | undefined;
  /** How many hints are shown. */
  hints: number;
  solved: boolean;
}

export const noProgress: Progress = { hints: 0, solved: false };
const prefix = "progress.";

/** A learner's progress, by the lesson's title. Each lesson has its own record, so tabs do not overwrite each other. */
class Marks extends Watched<ReadonlyMap<string, Progress>> {
  readonly #playground: Playground;

  constructor(playground: Playground) {
    super(new Map());
    this.#playground = playground;
  }

  /** Takes in what is stored, by this tab or another. What could not be stored stays. */
  load(): void {
    if (this.#playground.options.embedded) return;
    const stored = keysUnder(prefix).map((key) => [key.slice(prefix.length), progressIn(readRecord(key))] as const);
    this.set(new Map([...this.get(), ...stored]));
  }

  of(title: string): Progress {
    return this.get().get(title) ?? noProgress;
  }

  mark(title: string, change: Partial<Progress>): void {
    const progress = { ...this.of(title), ...change };
    keeperOf(this.#playground).write(prefix + title, progress);
    this.set(new Map(this.get()).set(title, progress));
  }
}

function progressIn({ choice, hints, solved }: Fields = {}): Progress {
  return {
    choice: typeof choice === "number" ? choice : undefined,
    hints: Number(hints) || 0,
    solved: solved === true,
  };
}

export const marksOf = perPlayground(Marks);
