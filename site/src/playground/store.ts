import { type Action, type State, update } from "./state";

export interface Store {
  get(): State;
  dispatch(action: Action): void;
  /** Calls the listener after every change, and returns the way to stop. */
  subscribe(listener: (state: State, previous: State) => void): () => void;
}

export function createStore(initial: State): Store {
  let state = initial;
  const listeners = new Set<(state: State, previous: State) => void>();
  return {
    get: () => state,
    dispatch(action) {
      const previous = state;
      state = update(state, action);
      if (state === previous) return;
      for (const listener of [...listeners]) listener(state, previous);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
