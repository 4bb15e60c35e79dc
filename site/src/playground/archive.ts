import type { Scenario } from "./state";

/**
 * Splits a txtar archive, or makes one file of other text. Examples open before the engine has arrived,
 * so this cannot be left to it.
 */
export function splitScenario(text: string, name = "scenario.yaml"): Scenario {
  const [description = "", ...parts] = text.split(/^-- +(\S.*?) +--[ \t]*(?:\r?\n|$)/m);
  if (parts.length === 0) return { description: "", files: [{ name, text }] };
  const files = parts.flatMap((part, index) => (index % 2 ? [] : { name: part, text: parts[index + 1] ?? "" }));
  return { description, files };
}

export function titleOf({ description }: Scenario): string {
  return description.trim().split("\n", 1)[0] ?? "";
}
