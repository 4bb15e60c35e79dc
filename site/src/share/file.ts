// A scenario as a file that the page and the podfit command both open.

import { titleOf } from "../playground/archive";
import type { Scenario, State } from "../playground/state";

/** The release that a copy must carry, because its text does not already name it. */
export function releaseToCarry({ kubernetes, view }: State): string | undefined {
  return kubernetes ?? (view?.releaseDeclared ? undefined : view?.release);
}

export function download(state: State, scenario: Scenario = state.scenario): void {
  const link = document.createElement("a");
  const words = titleOf(scenario)
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  link.download = `${words?.slice(0, 8).join("-") ?? "scenario"}.txtar`;
  link.href = URL.createObjectURL(new Blob([archiveOf(scenario, releaseToCarry(state))]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function archiveOf({ description, files }: Scenario, release: string | undefined): string {
  const ended = (text: string) => (text === "" || text.endsWith("\n") ? text : `${text}\n`);
  let name = "release.yaml";
  while (files.some((file) => file.name === name)) name = `new-${name}`;
  // First, since the first Cluster document that names a release decides.
  const text = `apiVersion: podfit/v1\nkind: Cluster\nkubernetes: ${JSON.stringify(release)}`;
  const carried = release ? [{ name, text }] : [];
  return ended(description) + [...carried, ...files].map((file) => `-- ${file.name} --\n${ended(file.text)}`).join("");
}
