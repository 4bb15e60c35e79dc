// A browser optimises WebAssembly only once it has been used for a while, on threads that take the cores from
// the very run that set them off. So that this does not fall on the first keystrokes, the engine practises.

import { useEffect, useRef } from "preact/hooks";
import { usePlayground, useStore } from "./context";
import type { Feature } from "./feature";

/** Smaller scenarios are quick regardless, and larger ones are their own practice. */
const fewestPods = 20;
const mostPods = 300;
const podsInAll = 1500;
/** For a scenario that is slow for some other reason than its pods. */
const longestMilliseconds = 2000;

/** Has the first scenario of a middling size played again in the background, until the text changes. */
function Rehearsal() {
  const { ask, options } = usePlayground();
  const counts = useStore(({ ran, view }) => ran && view?.counts);
  const scenario = useStore((state) => state.scenario);
  // An embedded example is mostly only read, and its page may hold dozens.
  const wanted = useRef(!options.embedded);
  const pods = counts ? counts.running + counts.pending : 0;
  useEffect(() => {
    if (!wanted.current || pods < fewestPods || pods > mostPods) return;
    wanted.current = false;
    const controller = new AbortController();
    setTimeout(() => controller.abort(), longestMilliseconds);
    // Nothing depends on the answer.
    ask("rehearse", { times: Math.ceil(podsInAll / pods) }, { signal: controller.signal }).catch(() => {});
    return () => controller.abort();
  }, [ask, pods, scenario]);
  return null;
}

export const rehearsal: Feature = { Background: Rehearsal };
