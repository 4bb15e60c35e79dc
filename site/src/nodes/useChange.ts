import { usePlayground } from "../playground/context";
import type { Change } from "./change";

export function useChange(): (change: Change, burst?: string) => Promise<boolean> {
  const playground = usePlayground();
  return (change, burst) => playground.change("change", change, burst);
}
