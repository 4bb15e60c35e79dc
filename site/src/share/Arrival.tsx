import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../engine";
import { isFromCluster } from "../intake/recognise";
import { course, openLesson } from "../lessons/course";
import { openAddresses } from "../lessons/own";
import { type Playground, usePlayground } from "../playground/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { sameScenario } from "./contents";
import { decodeLink } from "./link";

/** Opens what the address's fragment names: a packed scenario, #lesson=NAME, or #open=ADDRESS. */
export function Arrival() {
  const playground = usePlayground();
  const [foreign, setForeign] = useState<URL[]>();

  useEffect(() => {
    if (playground.options.embedded) return;
    const arrive = () =>
      follow(playground, location.hash.slice(1), setForeign).catch((error) => refuse(playground, error));
    void arrive();
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, [playground]);

  if (!foreign) return null;
  const close = () => setForeign(undefined);
  const accept = () => {
    close();
    openAddresses(playground, foreign).catch((error) => refuse(playground, error));
  };
  const actions = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" onClick={accept}>
        Fetch and open
      </Button>
    </>
  );
  return (
    <Dialog title="Open from another site?" onClose={close} actions={actions}>
      <p>podfit contacts no other site unless you agree. This link asks for:</p>
      {foreign.map(({ href }) => (
        <code class="share-address" key={href}>
          {href}
        </code>
      ))}
    </Dialog>
  );
}

function refuse({ notify }: Playground, error: unknown): void {
  notify({ id: "link", tone: "error", text: `${messageOf(error)} Your own work is untouched.` });
}

async function follow(playground: Playground, fragment: string, ask: (addresses: URL[]) => void): Promise<void> {
  if (fragment === "") return;
  const { store, notify } = playground;
  store.dispatch({ type: "dismiss", id: "link" });
  const fields = new URLSearchParams(fragment);
  const name = fields.get("lesson");
  if (name !== null) {
    const lesson = course.find((entry) => entry.name === name);
    if (!lesson) throw new Error(`The course has no lesson called “${name.slice(0, 40)}”.`);
    openLesson(playground, lesson);
  } else if (fields.has("open")) {
    const addresses = fields.getAll("open").map((address) => new URL(address, location.href));
    if (addresses.some(({ origin }) => origin !== location.origin)) ask(addresses);
    else await openAddresses(playground, addresses);
  } else {
    const opening = await decodeLink(fragment);
    const before = store.get();
    const realCluster = opening.scenario.files.some(({ text }) => isFromCluster(text));
    if (!sameScenario(before.scenario, opening.scenario) || before.kubernetes !== opening.kubernetes) {
      store.dispatch({ type: "open", ...opening, realCluster });
      if (before.scenario !== before.start.scenario) {
        const action = { label: "Back to it", run: () => store.dispatch({ type: "open", ...before }) };
        notify({ id: "link", tone: "info", text: "Opened the link. Your earlier work is kept.", action });
      }
    }
  }
  // From the first change on, the address no longer describes the page, and a reload must not return to it.
  const stop = store.subscribe((state, previous) => {
    if (state.scenario === previous.scenario && state.kubernetes === previous.kubernetes) return;
    stop();
    if (location.hash.slice(1) === fragment) history.replaceState(null, "", location.href.split("#")[0]);
  });
}
