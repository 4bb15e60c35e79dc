import { usePlayground, useStore } from "../playground/context";
import { Button } from "../ui/Button";

/** Steps through the cluster's states: after the set-up, and after each command. */
export function Timeline() {
  const playground = usePlayground();
  const total = useStore((state) => state.view?.commands ?? 0);
  const position = Math.min(
    useStore((state) => state.until ?? total),
    total,
  );
  const go = (step: number) => playground.store.dispatch({ type: "set", until: step < total ? step : undefined });
  const where = position === 0 ? "After the set-up" : `After command ${position} of ${total}`;

  async function undo() {
    if (await playground.change("dropCommand", { index: position - 1 })) playground.announce("The command was undone.");
  }

  return (
    <>
      <fieldset class={position < total ? "timeline past" : "timeline"} aria-label="Timeline">
        <Button
          variant="quiet"
          small
          icon="left"
          label="Step back"
          aria-disabled={position === 0}
          onClick={() => go(Math.max(position - 1, 0))}
        />
        <input
          type="range"
          min={0}
          max={total}
          value={position}
          disabled={total === 0}
          aria-label="Commands run"
          aria-valuetext={where}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <Button
          variant="quiet"
          small
          icon="right"
          label="Step forward"
          aria-disabled={position === total}
          onClick={() => go(position + 1)}
        />
        <span class="timeline-place">{where}</span>
        {position < total && (
          <Button variant="link" small onClick={() => go(total)}>
            Back to now
          </Button>
        )}
      </fieldset>
      <Button
        variant="quiet"
        small
        class="push"
        icon="undo"
        label="Undo command"
        disabled={position === 0}
        title="Takes the last command shown out of the scenario"
        onClick={undo}
      >
        Undo <span class="roomy">command</span>
      </Button>
    </>
  );
}
