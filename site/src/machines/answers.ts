// What the engine says about machines and capacity. core/machines.go and core/capacity.go are the other half.

import type { Amounts } from "../playground/view";

export interface MachineType {
  name: string;
  cloud: string;
  family: string;
  arch: string;
  gpus?: number;
  gpuModel?: string;
  sharedCore?: boolean;
  advertised: Amounts;
  allocatable: Amounts;
  /** No real node of this type was seen, so its memory is an estimate. */
  estimated?: boolean;
  maxPods: number;
}

export interface FoundMachines {
  query: string;
  /** The first few of `total`. */
  types: MachineType[];
  total: number;
  /** When nothing matches: what is wrong with a custom type, or the name that was probably meant. */
  problem?: string;
  closest?: string;
}

export interface Term {
  amount: number;
  for: string;
}

export interface Figure {
  amount: number;
  basis: "observed" | "documented" | "estimate" | "given" | "";
  why: string;
  terms?: Term[];
  /** What the ordinary rule would have taken, where an exception applies. */
  usual?: Term[];
}

export type Resource = "cpu" | "memory" | "ephemeral-storage";

export interface Budget {
  resource: Resource;
  advertised: number;
  kernel: Figure;
  capacity: number;
  reserved: Figure;
  eviction: Figure;
  hugePages: Figure;
  allocatable: number;
  system: Figure;
  pods: number;
  free: number;
}

export interface Breakdown {
  type?: MachineType;
  budgets: Budget[];
  podLimit: Figure;
  podCount: number;
}

export interface Workload {
  kind: string;
  namespace: string;
  name: string;
}

export interface SizablePool {
  /** Empty for a pool that is yet to be added, as `newName`. */
  name: string;
  newName?: string;
  machineType?: string;
  cloud?: string;
  count: number;
}

export interface Subjects {
  workloads: Workload[];
  pools: SizablePool[];
  families: Record<string, string[]>;
  /** The indexes of those that go with what the user has selected. */
  workload: number;
  pool: number;
}

export interface Headroom {
  placed: number;
  more: number;
  /** The count stopped at its limit, not at a pod that did not fit. */
  atLeast?: boolean;
  /** Why the next does not run: in our words, and in Kubernetes' own where it has any. */
  stop: string;
  message?: string;
  /** What a real cluster may count that podfit cannot see. */
  doubt?: string;
}

export interface Sizing {
  /** Missing for a machine of one's own size. */
  type?: MachineType;
  fits: boolean;
  nodes: number;
  /** One fewer fails, but not every smaller count was tried. */
  approximate?: boolean;
  emptyZones?: number;
  /** Shares, from 0 to 1. */
  waste: { cpu: number; memory: number; overall: number };
  /** What goes wrong with one node fewer or, if nothing fits, with any number. */
  blocker?: string;
  /** Pending workloads that this pool could never hold, and so are not counted. */
  aside?: string[];
  doubts?: string[];
}
