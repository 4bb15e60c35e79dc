import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useRefresh } from "./useRefresh";

/** How long a value must hold still before an element that nobody sees catches up with it. */
const pauseMilliseconds = 300;

/**
 * Follows `value` at once while the element is on screen. Off screen it waits for a pause, so that typing
 * pays only for what it shows, while screen readers and the browser's search still find everything.
 */
export function useWhileSeen<Value>(element: RefObject<Element | null>, value: Value): Value {
  const refresh = useRefresh();
  const state = useRef({ seen: true, shown: value, newest: value }).current;
  state.newest = value;
  if (state.seen) state.shown = value;

  function catchUp() {
    if (state.shown === state.newest) return;
    state.shown = state.newest;
    refresh();
  }
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      state.seen = entries.at(-1)?.isIntersecting ?? true;
      if (state.seen) catchUp();
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (state.shown === value) return;
    const timer = setTimeout(catchUp, pauseMilliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return state.shown;
}
