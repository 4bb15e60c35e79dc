// Other people's pages, with examples in them.

import type { Locator, Page } from "playwright-core";
import { shows } from "./playground";

export const strictPolicy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'; " +
  "worker-src 'self'; img-src 'self' data:";

export const oneNode = `apiVersion: podfit/v1
kind: Cluster
nodePools:
- name: small
  capacity: {cpu: 2, memory: 4Gi}
`;

export function podAsking(cpu: string): string {
  return `apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
  - name: app
    image: nginx
    resources:
      requests:
        cpu: ${cpu}
`;
}

/** A pod that is pending above 2 CPUs. */
export function scenarioAsking(cpu: string): string {
  return `-- pod.yaml --\n${podAsking(cpu)}-- cluster.yaml --\n${oneNode}`;
}

export function example(text: string, attributes = ""): string {
  return `<podfit-playground ${attributes}><pre>${text}</pre></podfit-playground>`;
}

/** An article in a 700 px column. Serve it with `articleStyles` as article.css. */
export function article(body: string, script = "embed.js"): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Article</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<link rel="stylesheet" href="article.css"><script type="module" src="${script}"></script>
<main><h1>Article</h1>${body}</main></html>`;
}

export const articleStyles = `main { max-width: 700px; margin: auto; font-family: sans-serif }
.far { margin-top: 4000px }
.night { background: #111; color: #eee }
.branded { --podfit-surface: rgb(255, 250, 240) }`;

/** Types over the CPU request of `scenarioAsking("3000m")`, and waits for the pod to be placed. */
export async function lowerRequest(page: Page, within: Locator): Promise<void> {
  await within.scrollIntoViewIfNeeded();
  await shows(within.locator(".counts"), "1 pending");
  await within.locator(".cm-line", { hasText: "3000m" }).click();
  await page.keyboard.press("End");
  for (const _ of "3000m") await page.keyboard.press("Backspace");
  await page.keyboard.type("500m");
  await shows(within.locator(".counts"), /1 running$/);
}
