import { useState } from "preact/hooks";
import { useAnswer, useSelection } from "../playground/context";
import { Button } from "../ui/Button";
import { Code } from "../ui/Code";
import { Notice } from "../ui/Notice";
import { formatCount, plural } from "../ui/units";
import { percent } from "./amounts";
import type { Headroom, SizablePool, Sizing, Subjects, Workload } from "./answers";
import { Comparison } from "./Comparison";
import { useResize } from "./resize";

/** How many more replicas fit, how few nodes would do, and which machine type would do best. */
export function CapacityPane() {
  const selection = useSelection();
  const pod = selection?.kind === "pod" ? { namespace: selection.namespace, name: selection.name } : undefined;
  const node = selection?.kind === "node" ? selection.name : undefined;
  const { answer, error } = useAnswer<Subjects>("capacitySubjects", { pod, node });
  const [workloadName, setWorkloadName] = useState<string>();
  const [poolName, setPoolName] = useState<string>();
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!answer) return <p class="empty">Waiting for the engine…</p>;
  const { workloads, pools, families } = answer;
  const workload = workloads.find((each) => nameOf(each) === workloadName) ?? workloads[answer.workload];
  const pool = pools.find(({ name }) => name === poolName) ?? pools[answer.pool];
  if (!workload || !pool) return <p class="empty">Add a Deployment or a Pod to see how much room it has.</p>;
  return (
    <div class="capacity stack">
      <div class="capacity-answers">
        <section class="card stack" aria-label="More replicas">
          <label class="capacity-question">
            <span class="caption">More replicas of</span>
            <select
              class="field"
              value={nameOf(workload)}
              onChange={(event) => setWorkloadName(event.currentTarget.value)}
            >
              {workloads.map((each) => (
                <option key={nameOf(each)}>{nameOf(each)}</option>
              ))}
            </select>
          </label>
          <MoreReplicas workload={workload} />
        </section>
        <section class="card stack" aria-label="Fewest nodes">
          <label class="capacity-question">
            <span class="caption">Fewest nodes in</span>
            <select class="field" value={pool.name} onChange={(event) => setPoolName(event.currentTarget.value)}>
              {pools.map(({ name, machineType }) => (
                <option key={name} value={name}>
                  {name ? `${name} (${machineType ?? "own size"})` : `a new pool (${machineType})`}
                </option>
              ))}
            </select>
          </label>
          <FewestNodes pool={pool} onResized={setPoolName} />
        </section>
      </div>
      <Comparison pool={pool} families={families} onResized={setPoolName} />
    </div>
  );
}

function nameOf({ kind, namespace, name }: Workload): string {
  return `${kind.toLowerCase()}/${name}${namespace === "default" ? "" : ` in ${namespace}`}`;
}

function Unanswered({ error }: { error: string | undefined }) {
  return error ? <Notice tone="warning">{error}</Notice> : <p class="muted">Running the scheduler…</p>;
}

function MoreReplicas({ workload }: { workload: Workload }) {
  const { answer, error, busy } = useAnswer<Headroom>("moreReplicas", workload);
  if (!answer) return <Unanswered error={error} />;
  const { placed, more, atLeast, stop, message, doubt } = answer;
  return (
    <div class="capacity-answer" aria-busy={busy}>
      <p>
        <strong>{more > 0 ? `${atLeast ? "At least " : ""}${formatCount(more)} more` : "No more"}</strong>{" "}
        {more === 1 ? "fits" : "fit"}
        {placed > 0 && `, beside the ${formatCount(placed)} running`}.
      </p>
      <p class="muted">{stop}</p>
      {message && <Code text={message} wrap />}
      {doubt && <Notice tone="warning">{doubt}</Notice>}
    </div>
  );
}

function FewestNodes({ pool, onResized }: { pool: SizablePool; onResized(pool: string): void }) {
  const { answer, error, busy } = useAnswer<Sizing>("fewestNodes", { pool: pool.name, machineType: pool.machineType });
  const resize = useResize(pool, onResized);
  if (!answer) return <Unanswered error={error} />;
  const { fits, nodes, approximate, emptyZones, waste, blocker, aside, doubts } = answer;
  const everything = aside ? "everything else" : "everything";
  return (
    <div class="capacity-answer" aria-busy={busy}>
      <p class="row">
        <span>
          <strong>{fits ? (nodes > 0 ? plural(nodes, "node") : "None") : "No number"}</strong>{" "}
          {!fits && "of these places everything."}
          {fits &&
            (nodes > 0 ? `${nodes === 1 ? "places" : "place"} ${everything}.` : `needed: ${everything} has a place.`)}
        </span>
        {fits && nodes !== pool.count && (
          <Button small class="push" disabled={busy} onClick={() => resize(answer)}>
            {pool.name ? `Change from ${pool.count}` : "Add the pool"}
          </Button>
        )}
      </p>
      {fits && nodes > 0 && (
        <p class="muted">
          {percent(waste.cpu)} of the CPU and {percent(waste.memory)} of the memory would not go to your pods.
          {emptyZones && ` That leaves ${plural(emptyZones, "zone")} without a node.`}
          {approximate && " One fewer fails, but not every smaller count was tried."}
        </p>
      )}
      {blocker && <p class="muted">{fits ? `With ${nodes - 1}, ${blocker}.` : `${blocker}.`}</p>}
      {aside && <p class="muted">Not counted, as no such node would help: {aside.join(", ")}.</p>}
      {doubts?.map((doubt) => (
        <Notice key={doubt} tone="warning">
          {doubt}
        </Notice>
      ))}
    </div>
  );
}
