import type { Feature } from "../playground/feature";
import { Breakdown } from "./Breakdown";
import { CapacityPane } from "./CapacityPane";
import { MachinePicker } from "./MachinePicker";

export const machines: Feature = {
  panes: [{ id: "capacity", label: "Capacity", explains: true, Body: CapacityPane }],
  MachinePicker,
  NodeDetail: Breakdown,
};
