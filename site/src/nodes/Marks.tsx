import type { LabelView, TaintView } from "../playground/view";
import { Icon } from "../ui/Icon";
import { memo } from "../ui/memo";
import { Popover } from "../ui/Popover";
import { type Mark, MarkForm } from "./MarkForm";
import { Shortened } from "./Shortened";

interface MarksProps {
  node: string;
  pool: string | undefined;
  taints: TaintView[] | undefined;
  labels: LabelView[] | undefined;
}

/** A node's taints and labels. Each opens a form that changes it. */
export const Marks = memo(({ node, pool, taints = [], labels = [] }: MarksProps) => {
  const marks: Mark[] = [
    ...taints.map((taint) => ({ kind: "taint" as const, ...taint })),
    ...labels.map((label) => ({ kind: "label" as const, ...label })),
  ];
  return (
    <>
      {marks.map((mark, index) => {
        const pair = mark.value ? `${mark.key}=${mark.value}` : mark.key;
        const text = mark.effect ? `${pair}:${mark.effect}` : pair;
        const content = (
          <>
            <Icon name={mark.kind === "taint" ? "blocked" : "tag"} />
            <Shortened text={pair} separator="/" />
            {mark.effect && <b>:{mark.effect}</b>}
          </>
        );
        const label = `Edit ${mark.kind} ${text} of ${node}`;
        return (
          <Popover
            key={index}
            title={label}
            button={{ variant: "quiet", class: `mark ${mark.effect ?? ""}`, label, children: content }}
          >
            {(close) => <MarkForm kind={mark.kind} old={mark} node={node} pool={pool} onDone={close} />}
          </Popover>
        );
      })}
      <span class="mark-adders">
        {(["taint", "label"] as const).map((kind) => {
          const label = `Add a ${kind} to ${node}`;
          return (
            <Popover
              key={kind}
              title={label}
              button={{ variant: "quiet", class: "mark add", icon: "plus", label, children: kind }}
            >
              {(close) => <MarkForm kind={kind} node={node} pool={pool} onDone={close} />}
            </Popover>
          );
        })}
      </span>
    </>
  );
});
