import { useReducer } from "preact/hooks";

/** Returns a function that renders the component again, for state that is kept outside it. */
export function useRefresh(): () => void {
  const [, refresh] = useReducer((count: number, _: undefined) => count + 1, 0);
  return () => refresh(undefined);
}
