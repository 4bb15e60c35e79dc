import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../engine";
import { hosted } from "../engine/source";
import { useAnswer, usePlayground, useStore } from "../playground/context";
import { type Scenario, textOf } from "../playground/state";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/Code";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { formatCount } from "../ui/units";
import { download, releaseToCarry } from "./file";
import { encodeLink } from "./link";

/** Some mail and chat programs cut a link that is longer. */
const safeLinkLength = 8000;

/** What the engine's `reduce` returns. */
interface Reduced extends Scenario {
  same: boolean;
  removed?: string[] | null;
}

export function ShareButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon="share" label="Share" onClick={() => setOpen(true)}>
        <span class="roomy">Share</span>
      </Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ onClose }: { onClose(): void }) {
  const { store } = usePlayground();
  const whole = useStore((state) => state.scenario);
  const real = useStore((state) => state.realCluster || state.view?.realCluster);
  const [chosen, setChosen] = useState<Scenario>();
  const scenario = real ? chosen : whole;
  const actions = (
    <Button icon="download" disabled={!scenario} onClick={() => download(store.get(), scenario)}>
      Download as a file
    </Button>
  );
  return (
    <Dialog title="Share" onClose={onClose} actions={actions}>
      {real && <Privacy whole={whole} chosen={chosen} onChoose={setChosen} />}
      {scenario && <Link key={scenario === whole} scenario={scenario} />}
    </Dialog>
  );
}

interface PrivacyProps {
  whole: Scenario;
  chosen: Scenario | undefined;
  onChoose(scenario: Scenario): void;
}

/** Nothing of a real cluster goes into a link or a file before one of these is picked. */
function Privacy({ whole, chosen, onChoose }: PrivacyProps) {
  const { answer, error } = useAnswer<Reduced>("reduce", {});
  const broken = useStore((state) => state.broken);
  let detail = "Making the copy, and checking it…";
  if (broken) detail = "Not possible until the text can be read.";
  else if (error) detail = `It could not be made: ${error}`;
  else if (answer && !answer.same) detail = "Not offered: it did not give the same outcome.";
  else if (answer) {
    const removed = answer.removed?.length ? `Leaves out ${answer.removed.join(", ")}.` : "Found nothing to leave out.";
    detail = `${removed} Checked to give the same outcome. Names, labels and images remain.`;
  }
  const choice = (label: string, text: string, scenario: Scenario | undefined) => (
    <label class="share-choice">
      <input
        type="radio"
        name="copy"
        disabled={!scenario}
        checked={scenario !== undefined && scenario === chosen}
        onChange={() => scenario && onChoose(scenario)}
      />
      <strong>{label}</strong>
      <small class="muted">{text}</small>
    </label>
  );
  return (
    <fieldset class="stack">
      <legend>This holds a real cluster. Which copy do you want to share?</legend>
      {choice("A reduced copy", detail, answer?.same ? answer : undefined)}
      {choice("Everything", "With any env values, arguments, annotations and Secrets that you pasted.", whole)}
    </fieldset>
  );
}

function Link({ scenario }: { scenario: Scenario }) {
  const { store } = usePlayground();
  const kubernetes = useStore(releaseToCarry);
  const [made, setMade] = useState<{ link?: string; error?: string }>({});
  useEffect(() => {
    const state = store.get();
    // A reduced copy must not bring the whole one along as its start.
    const start = scenario === state.scenario ? { ...state.start, kubernetes } : undefined;
    encodeLink({ scenario, kubernetes, hidden: state.hidden, start }).then(
      (fragment) => setMade({ link: `${location.href.split("#")[0]}#${fragment}` }),
      (error) => setMade({ error: messageOf(error) }),
    );
  }, [scenario, kubernetes]);
  const { link, error } = made;
  if (error) return <Notice tone="warning">{error}</Notice>;
  if (!link) return <p class="muted">Packing…</p>;
  const what = textOf(scenario, "goals") === undefined ? "the whole scenario" : "the lesson, your work on it";
  return (
    <>
      <div class="share-link">
        <input class="field mono" aria-label="Link" readOnly value={link} onFocus={(e) => e.currentTarget.select()} />
        <CopyButton text={link} caption="Copy link" />
      </div>
      <p class="muted">
        The link itself holds {what} and its release. Nothing is uploaded, and anyone with the link can read it.
      </p>
      {link.length > safeLinkLength && (
        <Notice tone="warning">
          At {formatCount(link.length)} characters, mail and chat programs may cut this link. A file is safer.
        </Notice>
      )}
      {!hosted && (
        <Notice>This link points at a file on your computer. For someone else, download the scenario.</Notice>
      )}
    </>
  );
}
