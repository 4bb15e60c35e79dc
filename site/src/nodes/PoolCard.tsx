import { useState } from "preact/hooks";
import { useAnswer } from "../playground/context";
import type { Amounts, NodeView, PoolView } from "../playground/view";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { formatCpu, formatMemory, plural } from "../ui/units";
import { Bars } from "./Bars";
import { MachineButton } from "./MachineButton";
import { NodeCell } from "./NodeCell";
import { useChange } from "./useChange";

interface PoolProps {
  pool: PoolView;
  clock: number;
  /** The selected pending pod's request, to draw against each node. */
  request: Amounts | undefined;
}

const nodesPerPage = 12;
const estimateNote = "This is an estimate: no real node of this type was measured.";

export function PoolCard({ pool, clock, request }: PoolProps) {
  const change = useChange();
  const { count, machineType } = pool;
  const size = `${formatCpu(pool.size.cpu)} CPU, ${formatMemory(pool.size.memory)}`;
  const offer = `${formatCpu(pool.allocatable.cpu)} of ${formatCpu(pool.size.cpu)} CPU and ${formatMemory(pool.allocatable.memory)} allocatable`;
  const machine = machineType ?? (count > 0 ? size : "Machine type");
  const machineLabel = (
    <>
      <span class="clipped">{machine}</span>
      <Icon name="down" />
    </>
  );
  return (
    <div class={`pool span-${pool.nodes ? Math.min(count, 3) : 3}`} data-pool={pool.name}>
      <div class="pool-head">
        {count !== 1 && <strong class="clipped">{pool.name}</strong>}
        <MachineButton
          button={{
            variant: "quiet",
            small: true,
            label: `Machine type of ${pool.name}: ${machine}`,
            children: machineLabel,
          }}
          current={machineType}
          onPick={(value) => change({ op: "machineType", pool: pool.name, value })}
        />
        {machineType && count > 0 && (
          <small class="muted clipped offer" title={pool.estimated ? `${offer}. ${estimateNote}` : offer}>
            {offer}
            {pool.estimated && " (estimated)"}
          </small>
        )}
        <Counter pool={pool} />
      </div>
      {pool.nodes || count === 0 ? (
        <Cells nodes={pool.nodes ?? []} pool={pool} clock={clock} request={request} />
      ) : (
        <Collapsed pool={pool} clock={clock} request={request} />
      )}
    </div>
  );
}

function Counter({ pool: { name, count } }: { pool: PoolView }) {
  const change = useChange();
  const [typed, setTyped] = useState<string>();
  const commit = async () => {
    if (typed && /^\d{1,9}$/.test(typed)) await change({ op: "count", pool: name, count: Number(typed) });
    setTyped(undefined);
  };
  const step = (by: number) => () => change({ op: "grow", pool: name, count: by });
  return (
    <span class="counter push">
      <Button
        small
        variant="quiet"
        icon="minus"
        label={`Remove a node from ${name}`}
        disabled={!count}
        onClick={step(-1)}
      />
      <input
        inputMode="numeric"
        aria-label={`Nodes in ${name}`}
        value={typed ?? count}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={commit}
      />
      <Button small variant="quiet" icon="plus" label={`Add a node to ${name}`} onClick={step(1)} />
    </span>
  );
}

function Cells({ nodes, ...rest }: PoolProps & { nodes: NodeView[] }) {
  return (
    <div class={nodes.length === 4 ? "cells four" : "cells"}>
      {nodes.map((node) => (
        <NodeCell key={node.name} node={node} {...rest} />
      ))}
    </div>
  );
}

/** Many nodes show as their sum. Opened, they come a page at a time, so the page never draws hundreds. */
function Collapsed({ pool, ...rest }: PoolProps) {
  const [open, setOpen] = useState(false);
  const [wanted, setWanted] = useState(0);
  const pages = Math.ceil(pool.count / nodesPerPage);
  const page = Math.min(wanted, pages - 1);
  const offset = page * nodesPerPage;
  const { answer } = useAnswer<NodeView[]>(
    "nodes",
    open ? { pool: pool.name, offset, limit: nodesPerPage } : undefined,
  );
  return (
    <>
      <div class="pool-total">
        <Bars of={pool} />
        <div class="row">
          <Button
            small
            variant="quiet"
            icon={open ? "down" : "right"}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {plural(pool.count, "node")}, {plural(pool.podCount, "pod")}
          </Button>
          {open && pages > 1 && (
            <small class="row push muted">
              <Button
                small
                icon="left"
                label="Earlier nodes"
                disabled={page === 0}
                onClick={() => setWanted(page - 1)}
              />
              {offset + 1} to {Math.min(offset + nodesPerPage, pool.count)}
              <Button
                small
                icon="right"
                label="Later nodes"
                disabled={page === pages - 1}
                onClick={() => setWanted(page + 1)}
              />
            </small>
          )}
        </div>
      </div>
      {open && answer && <Cells nodes={answer} pool={pool} {...rest} />}
    </>
  );
}
