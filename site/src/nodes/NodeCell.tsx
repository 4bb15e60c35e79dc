import { useState } from "preact/hooks";
import { usePlayground, useSelection } from "../playground/context";
import type { Amounts, NodeView, PoolView } from "../playground/view";
import { Chip } from "../ui/Chip";
import { Menu, MenuItem } from "../ui/Menu";
import { Popover } from "../ui/Popover";
import { plural } from "../ui/units";
import { Bars } from "./Bars";
import { shellWord } from "./change";
import { Marks } from "./Marks";
import { PodChip } from "./PodChip";
import { useChange } from "./useChange";

interface NodeProps {
  node: NodeView;
  pool: PoolView;
  clock: number;
  request: Amounts | undefined;
}

const podsAtFirst = 8;

export function NodeCell({ node, pool, clock, request }: NodeProps) {
  const { store } = usePlayground();
  const selection = useSelection();
  const [showAll, setShowAll] = useState(false);
  const pods = node.pods ?? [];
  const own = pods.filter((pod) => !pod.system);
  const shown = showAll ? [...own, ...pods.filter((pod) => pod.system)] : own.slice(0, podsAtFirst);
  const folded = pods.length - Math.min(own.length, podsAtFirst);
  const selected = selection?.kind === "node" && selection.name === node.name;
  const select = () => {
    // Scores say nothing about a node.
    const { pane } = store.get();
    store.dispatch({
      type: "set",
      selection: { kind: "node", name: node.name },
      pane: pane === "scores" ? "resources" : pane,
    });
  };
  const showBreakdown = () =>
    store.dispatch({ type: "set", selection: { kind: "node", name: node.name }, pane: "resources" });
  return (
    <div class={`node${selected ? " selected" : ""}${node.down ? " down" : ""}`} data-node={node.name}>
      <div class="node-head">
        <button type="button" class="node-name clipped" title={node.name} aria-pressed={selected} onClick={select}>
          {node.name}
        </button>
        {(node.down || node.notReady) && <Chip tone="error">{node.notReady ? "NotReady" : "down"}</Chip>}
        {node.cordoned && <Chip tone="warning">cordoned</Chip>}
        {/* AKS calls the lack of a zone "0". */}
        {node.zone && node.zone !== "0" && (
          <small class="muted clipped zone">{node.zone.length < 3 ? `zone ${node.zone}` : node.zone}</small>
        )}
        <small class={node.podCount >= node.maxPods ? "pod-count push short" : "pod-count push"}>
          {node.podCount}/{node.maxPods} pods
        </small>
        <NodeMenu node={node} />
      </div>
      <Bars of={node} pods={own} request={request} onClick={showBreakdown} />
      {node.extended?.map(({ name, used, allocatable }) => (
        <small key={name} class="extended muted">
          <span class="clipped">{name}</span> {allocatable - used} of {allocatable} free
        </small>
      ))}
      {shown.length > 0 && (
        <div class={shown.length >= 4 ? "pods many" : "pods"}>
          {shown.map((pod) => (
            <PodChip key={`${pod.namespace}/${pod.name}`} pod={pod} clock={clock} />
          ))}
        </div>
      )}
      <Marks node={node} pool={pool}>
        {folded > 0 && (
          <button type="button" class="pod-more push" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
            {showAll ? "fewer pods" : own.length > podsAtFirst ? `${folded} more pods` : plural(folded, "system pod")}
          </button>
        )}
      </Marks>
    </div>
  );
}

function NodeMenu({ node }: { node: NodeView }) {
  const playground = usePlayground();
  const change = useChange();
  const name = shellWord(node.name);
  const cordon = node.cordoned ? "uncordon" : "cordon";
  const cordonLabel = node.cordoned ? "Uncordon" : "Cordon";
  const commands = [
    [`${cordonLabel} now`, `kubectl ${cordon} ${name}`],
    ["Drain", `kubectl drain ${name} --ignore-daemonsets`],
    node.down ? ["Bring it back up", `node up ${name}`] : ["Take it down", `node down ${name}`],
  ] as const;
  return (
    <Popover
      title={node.name}
      button={{ variant: "quiet", small: true, icon: "more", label: `Actions for ${node.name}` }}
    >
      {(close) => {
        const closing = (act: () => unknown) => () => {
          close();
          act();
        };
        return (
          <Menu>
            <p class="caption">Edit the scenario</p>
            <MenuItem
              detail="As if it had always been so"
              onClick={closing(() => change({ op: cordon, node: node.name }))}
            >
              {cordonLabel}
            </MenuItem>
            <MenuItem onClick={closing(() => playground.store.dispatch({ type: "highlight", span: node.source }))}>
              Show its YAML
            </MenuItem>
            <hr />
            <p class="caption">Apply to the running cluster</p>
            {commands.map(([label, command]) => (
              <MenuItem key={label} detail={<code>{command}</code>} onClick={closing(() => playground.type(command))}>
                {label}
              </MenuItem>
            ))}
          </Menu>
        );
      }}
    </Popover>
  );
}
