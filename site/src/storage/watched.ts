import { useLayoutEffect, useState } from "preact/hooks";
import type { Playground } from "../playground/context";

/** A value that is no part of the scenario, and that components in several slots follow. */
export class Watched<Value> {
  readonly #listeners = new Set<() => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, setSeen] = useState(watched.get());
  useLayoutEffect(() => {
    const refresh = () => setSeen(watched.get());
    refresh();
    return watched.subscribe(refresh);
  }, [watched]);
  return watched.get();
}

/** Returns a function that gives each playground its own instance. */
export function perPlayground<Part>(Kind: new (playground: Playground) => Part): (playground: Playground) => Part {
  const parts = new WeakMap<Playground, Part>();
  return (playground) => {
    const part = parts.get(playground) ?? new Kind(playground);
    parts.set(playground, part);
    return part;
  };
}
