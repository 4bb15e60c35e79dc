import type { Selection } from "./state";
import type { PodRef, PodView, View } from "./view";

/**
 * Carries a selection over to a new result. Editing a template renames its pods, so a pod that has gone
 * hands the selection to another of the same owner.
 */
export function follow(selection: Selection | undefined, before: View | undefined, after: View): Selection | undefined {
  if (!selection || !before) return selection;
  // What a collapsed pool holds is not in the view, so there absence proves nothing.
  const complete = after.pools.every(({ nodes, count }) => nodes || count === 0);
  if (selection.kind === "node") {
    const present = after.pools.some(({ nodes }) => nodes?.some(({ name }) => name === selection.name));
    return present || !complete ? selection : undefined;
  }
  const same = ({ namespace, name }: PodRef) => namespace === selection.namespace && name === selection.name;
  const pods = podsOf(after);
  if (pods.some(same) || after.ended.some((pod) => pod.exists && same(pod))) return selection;
  const owner = podsOf(before).find(same)?.owner;
  const heir = pods.find((pod) => pod.owner === owner && pod.namespace === selection.namespace);
  if (heir) return { ...selection, name: heir.name };
  return complete || owner ? undefined : selection;
}

function podsOf({ pending, pools }: View): PodView[] {
  const placed = pools.flatMap(({ nodes = [] }) => nodes).flatMap(({ pods = [] }) => pods);
  return [...pending.flatMap(({ pods }) => pods), ...placed];
}
