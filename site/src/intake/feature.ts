import type { Feature } from "../playground/feature";
import { DropZone } from "./DropZone";
import { ImportButton } from "./ImportButton";
import { pasteHandling } from "./paste";

export const intake: Feature = { EditorAction: ImportButton, Background: DropZone, editor: pasteHandling };
