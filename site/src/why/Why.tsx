// Why the selected pod is where it is, in podfit's words. Kubernetes' own stand in the pane beside it.

import { useAnswer, useSelection } from "../playground/context";
import { Icon, type IconName } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import type { Explanation } from "./answers";
import { Fixes } from "./Fixes";
import { Groups } from "./Groups";
import { Agreement, Doubts, Recorded } from "./RealCluster";
import { Sentence } from "./Sentence";

function markOf({ outcome, pending }: Explanation): [IconName, string] {
  if (outcome === "unknown" || outcome === "unwell") return ["warning", "warning"];
  if (pending) return ["blocked", "error"];
  return outcome === "placed" ? ["success", "success"] : ["info", "info"];
}

export function Why() {
  const selection = useSelection();
  const { answer, error } = useAnswer<Explanation>("why", selection);
  if (!selection) return <p class="empty">Select a pod to see why it is where it is.</p>;
  if (!answer) return error ? <p class="empty">{error}</p> : null;
  const [icon, tone] = markOf(answer);
  return (
    <div class="why">
      <div class={`why-lead ${tone}`}>
        <Icon name={icon} />
        <div>
          <p class="why-summary">{answer.summary}</p>
          {answer.details?.map((detail) => (
            <p key={detail.text} class="why-detail">
              <Sentence remark={detail} />
            </p>
          ))}
          <Agreement explanation={answer} />
        </div>
      </div>
      {answer.warnings?.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {answer.outcome === "unknown" && <Doubts explanation={answer} />}
      {answer.pending && answer.outcome !== "unknown" && <Fixes pod={answer} />}
      <Groups explanation={answer} />
      <Recorded explanation={answer} />
      {answer.outcome !== "unknown" && <Doubts explanation={answer} />}
    </div>
  );
}
