import type { Feature } from "../playground/feature";
import { Describe } from "./Describe";
import { Events } from "./Events";
import { Resources } from "./Resources";
import { Scores } from "./Scores";

export const results: Feature = {
  panes: [
    { id: "describe", label: "kubectl describe", Body: Describe },
    { id: "scores", label: "Scores", Body: Scores },
    { id: "events", label: "Events", Body: Events },
    { id: "resources", label: "Resources", Body: Resources },
  ],
};
