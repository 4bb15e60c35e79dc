import type { Feature } from "../playground/feature";
import { Why } from "./Why";

export const why: Feature = { panes: [{ id: "why", label: "Why", explains: true, Body: Why }] };
