import { usePlayground, useStore } from "../playground/context";
import { selected } from "../playground/state";
import type { PodRef, PodView } from "../playground/view";
import { Icon } from "../ui/Icon";
import { formatCpu, formatMemory, formatSeconds } from "../ui/units";

export function usePodSelection({ namespace, name }: PodRef): { pressed: boolean; select(): void } {
  const { store } = usePlayground();
  const pressed = useStore((state) => {
    const selection = selected(state);
    return selection?.kind === "pod" && selection.name === name && selection.namespace === namespace;
  });
  return { pressed, select: () => store.dispatch({ type: "set", selection: { kind: "pod", namespace, name } }) };
}

export function PodChip({ pod, clock }: { pod: PodView; clock: number }) {
  const { pressed, select } = usePodSelection(pod);
  const { cpu, memory } = pod.requests;
  return (
    <button
      type="button"
      class={pod.system ? "pod system" : `pod series-${pod.colour}`}
      aria-pressed={pressed}
      title={`${pod.namespace}/${pod.name}: ${pod.status}, requests ${formatCpu(cpu)} CPU and ${formatMemory(memory)} memory`}
      onClick={select}
    >
      <span class="clipped">{pod.name}</span>
      {pod.trouble && <span class="pod-note short">{pod.trouble}</span>}
      {pod.evictAt !== undefined && (
        <span class="pod-note countdown">
          <Icon name="clock" /> evicted in {formatSeconds(pod.evictAt - clock)}
        </span>
      )}
    </button>
  );
}
