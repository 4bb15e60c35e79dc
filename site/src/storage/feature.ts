import { useLayoutEffect } from "preact/hooks";
import { type Playground, usePlayground } from "../playground/context";
import type { Feature } from "../playground/feature";
import { keeperOf } from "./keeper";
import { readRecord } from "./records";
import { SavedMenu } from "./SavedMenu";

export const storage: Feature = { HeaderAction: SavedMenu, Background: Keeping };

function Keeping() {
  const playground = usePlayground();
  // Before the first paint, so that the opening example does not flash by.
  useLayoutEffect(() => {
    if (playground.options.embedded) return;
    const stops = [keepSettings(playground), keeperOf(playground).start()];
    return () => {
      for (const stop of stops) stop();
    };
  }, [playground]);
  return null;
}

function keepSettings(playground: Playground): () => void {
  const { store } = playground;
  const saved = readRecord("settings");
  store.dispatch({ type: "set", largeType: !!saved?.largeType, hideExplanations: !!saved?.hideExplanations });
  return store.subscribe((state, previous) => {
    for (const name of ["largeType", "hideExplanations"] as const) {
      if (state[name] !== previous[name])
        keeperOf(playground).write("settings", { ...readRecord("settings"), [name]: state[name] });
    }
  });
}
