import type { Feature } from "../playground/feature";
import { Terminal } from "./Terminal";

export const terminal: Feature = { Footer: Terminal };
