// Puts text that was pasted, dropped or picked into the scenario, as one undo step.

import { splitScenario } from "../playground/archive";
import type { Playground } from "../playground/context";
import { type Notice, type ScenarioFile, textOf, visibleFiles, withFile } from "../playground/state";
import { plural } from "../ui/units";
import { hasNodes, isFromCluster, nameFor } from "./recognise";

/** The engine's limit, checked here so that a larger file is never even read. */
const maxMegabytes = 64;

export function refuseSize(playground: Playground, size: number): boolean {
  const refused = size > maxMegabytes * 2 ** 20;
  if (refused) {
    const text = `That is over the limit of ${maxMegabytes} MB. Try the output as YAML, which is shorter than JSON.`;
    playground.notify({ id: "intake", tone: "error", text });
  }
  return refused;
}

export async function receiveFiles(playground: Playground, files: readonly File[]): Promise<void> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length === 0 || refuseSize(playground, size)) return;
  const reading = files.map(async (file) => ({ name: file.name, text: decode(await file.arrayBuffer()) }));
  const texts = await Promise.all(reading).catch(() => undefined);
  if (texts) receive(playground, texts);
  else playground.notify({ id: "intake", tone: "error", text: "That could not be read. Choose files, not folders." });
}

export function receivePaste(playground: Playground, text: string): void {
  if (text.trim() === "" || refuseSize(playground, text.length)) return;
  const taken = new Set(playground.store.get().scenario.files.map(({ name }) => name));
  const wanted = nameFor(text);
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = wanted.replace(".", `-${copy}.`);
  receive(playground, [{ name, text }]);
}

/** PowerShell redirects output as UTF-16, and says so with a byte-order mark. */
export function decode(bytes: ArrayBuffer): string {
  const [first, second] = new Uint8Array(bytes);
  const marked: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marked[`${first},${second}`]).decode(bytes);
}

/**
 * A whole scenario, or the first text with a real cluster's nodes, takes the place of what is open: mixed with
 * an example's nodes it would give an answer about no cluster at all. Anything else joins the open files.
 */
function receive(playground: Playground, incoming: ScenarioFile[]): void {
  const parts = incoming.map(({ name, text }) => splitScenario(text.replace(/\r\n?/g, "\n"), name));
  const files = joined(
    [],
    parts.flatMap((part) => part.files),
  );
  const real = files.some(({ text }) => isFromCluster(text));
  if (parts.some((part, index) => part.files[0]?.name !== incoming[index]?.name)) {
    const description = parts.map((part) => part.description).join("");
    playground.store.dispatch({ type: "open", scenario: { description, files }, realCluster: real });
    tell(playground, "Opened the scenario.", real);
  } else if (files.some(hasRealNodes) && !playground.store.get().scenario.files.some(hasRealNodes)) {
    openCluster(playground, files);
  } else {
    add(playground, files, real);
  }
}

function add(playground: Playground, files: ScenarioFile[], real: boolean): void {
  const { store } = playground;
  const { scenario, realCluster } = store.get();
  const file = files[0]?.name ?? "";
  store.dispatch({ type: "edit", files: joined(scenario.files, files), file, realCluster: real || realCluster });
  if (store.get().scenario === scenario) return;
  const verb = files.some(({ name }) => textOf(scenario, name) !== undefined) ? "Updated" : "Added";
  tell(playground, `${verb} ${files.length === 1 ? file : plural(files.length, "file")}.`, real);
}

/** Pods that were pasted from the cluster earlier stay. Written ones may be wanted, so they are offered. */
function openCluster(playground: Playground, files: ScenarioFile[]): void {
  const { store } = playground;
  const others = visibleFiles(store.get()).filter(({ name, text }) => name !== "commands" && !hasNodes(text));
  const earlier = others.filter(({ text }) => isFromCluster(text));
  const scenario = { description: "", files: joined(earlier, files) };
  store.dispatch({ type: "open", scenario, realCluster: true, file: files[0]?.name });
  const written = others.filter(({ name, text }) => text.trim() !== "" && textOf(scenario, name) === undefined);
  const action = {
    label: `Keep ${written.length === 1 ? written[0]?.name : "my other files"} too`,
    run: () => store.dispatch({ type: "edit", files: joined(store.get().scenario.files, written) }),
  };
  tell(playground, "Opened your cluster.", true, written.length > 0 ? action : undefined);
}

function tell({ notify }: Playground, news: string, real: boolean, action?: Notice["action"]): void {
  const text = real ? `${news} It stays in this tab, and is not saved or shared until you ask.` : news;
  notify({ id: "intake", tone: "success", text, ...(action && { action }) });
}

function hasRealNodes({ text }: ScenarioFile): boolean {
  return isFromCluster(text) && hasNodes(text);
}

/** A file replaces one of the same name. */
function joined(files: readonly ScenarioFile[], more: readonly ScenarioFile[]): ScenarioFile[] {
  return more.reduce((all, { name, text }) => withFile(all, name, text), [...files]);
}
