import type { Feature } from "../playground/feature";

export const results: Feature = { panes: [] };
