import { examples } from "./playground/examples";
import { mountPlayground } from "./playground/mount";
import type { View } from "./playground/view";

const host = document.getElementById("playground");
const firstView = document.getElementById("first-view")?.textContent;
if (host) {
  mountPlayground(host.shadowRoot ?? host.attachShadow({ mode: "open" }), {
    scenario: examples[0].scenario,
    view: firstView ? (JSON.parse(firstView) as View) : undefined,
  });
}
