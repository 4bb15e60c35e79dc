import type { Feature } from "../playground/feature";
import { Arrival } from "./Arrival";
import { ShareButton } from "./ShareDialog";

export const share: Feature = { HeaderAction: ShareButton, Background: Arrival };
