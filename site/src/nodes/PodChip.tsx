import { usePlayground, useStore } from "../playground/context";
import { selected } from "../playground/state";
import type { PodRef, PodView } from "../playground/view";
import { Icon } from "../ui/Icon";
import { memo } from "../ui/memo";
import { formatCpu, formatMemory, formatSeconds } from "../ui/units";
import { Shortened } from "./Shortened";

export function usePodSelection({ namespace, name }: PodRef): { pressed: boolean; select(): void } {
  const { store } = usePlayground();
  const pressed = useStore((state) => {
    const selection = selected(state);
    return selection?.kind === "pod" && selection.name === name && selection.namespace === namespace;
  });
  return { pressed, select: () => store.dispatch({ type: "set", selection: { kind: "pod", namespace, name } }) };
}

const briefLength = 13;

/** The start of a name and its last part, which is what tells replicas apart. */
function abbreviate(name: string): string {
  if (name.length <= briefLength) return name;
  const end = name.slice(name.lastIndexOf("-") + 1).slice(-5);
  return `${name.slice(0, briefLength - 1 - end.length).replace(/-[^-]{0,2}$/, "")}…${end}`;
}

interface ChipProps {
  pod: PodView;
  clock: number;
  /** Many pods go two to a row, which short names allow. */
  brief?: boolean;
}

export const PodChip = memo(({ pod, clock, brief }: ChipProps) => {
  const { pressed, select } = usePodSelection(pod);
  const { cpu, memory } = pod.requests;
  const eviction = pod.evictAt !== undefined && `evicted in ${formatSeconds(pod.evictAt - clock)}`;
  return (
    <button
      type="button"
      class={`pod ${pod.system ? "system" : `series-${pod.colour}`}`}
      aria-pressed={pressed}
      aria-label={[pod.name, pod.trouble, eviction].filter(Boolean).join(", ")}
      title={`${pod.namespace}/${pod.name}: ${pod.status}, requests ${formatCpu(cpu)} CPU and ${formatMemory(memory)} memory`}
      onClick={select}
    >
      {brief ? abbreviate(pod.name) : <Shortened text={pod.name} separator="-" />}
      {pod.trouble && <span class="pod-note short">{pod.trouble}</span>}
      {eviction && (
        <span class="pod-note countdown">
          <Icon name="clock" /> {eviction}
        </span>
      )}
    </button>
  );
});
