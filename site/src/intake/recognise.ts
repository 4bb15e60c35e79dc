// What a text looks like. The engine reads it properly, but privacy cannot wait for that: a real cluster
// must be marked in the very step that brings it in, before anything could save it.

/** Only an API server gives out UIDs, and only kubectl describe prints these titles. A colour code may surround each. */
export function isFromCluster(text: string): boolean {
  return /(\b|\dm)(uid|resourceVersion|Annotations|Allocatable|Node-Selectors|QoS Class)"?(.\[[\d;]*m)*:/.test(text);
}

export function hasNodes(text: string): boolean {
  // An owner reference has a kind too, but deeper than an item of a List does.
  return /^[ >-]{0,2}kind:\s*["']?(Node|NodeList|Cluster)\b|\ballocatable"?:/im.test(text);
}

/** A name that tells what an unnamed text holds. */
export function nameFor(text: string): string {
  const extension = /^\s*\[?\s*\{/.test(text) ? "json" : /^ *Name:\s/m.test(text) ? "txt" : "yaml";
  return `${hasNodes(text) ? "my-cluster" : "pasted"}.${extension}`;
}
