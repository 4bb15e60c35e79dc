// The benchmark's stopwatch. It runs inside the page, so that the driver's own delays are not counted.

export interface Probe {
  /** For each character typed, the time until the next frame was painted. */
  echoes: number[];
  /** How many progress reports of runs arrived while a progress bar was on screen. */
  progressShown: number;
  /** Waits for a run that was asked for after `since`: its time in the engine, and from `since` to its paint. */
  painted(since: number): Promise<{ engine: number; painted: number }>;
  /** The same, from the next key that goes down. */
  nextKey(): Promise<{ engine: number; painted: number }>;
}

export function installProbe(): void {
  const runs: { asked: number; answered: number; painted: number }[] = [];
  let wake = () => {};
  // A message posted from an animation frame is handled once that frame has been painted.
  const afterPaint = (then: () => void) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        then();
      };
      port2.postMessage(null);
    });

  const probe: Probe = {
    echoes: [],
    progressShown: 0,
    nextKey: () =>
      new Promise((resolve) => {
        addEventListener("keydown", ({ timeStamp }) => resolve(probe.painted(timeStamp)), {
          capture: true,
          once: true,
        });
      }),
    async painted(since) {
      for (;;) {
        const run = runs.find(({ asked }) => asked >= since);
        runs.length = 0;
        if (run) return { engine: run.answered - run.asked, painted: run.painted - since };
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    },
  };

  const onKey = ({ key, timeStamp }: KeyboardEvent) => {
    if (key.length === 1) afterPaint(() => probe.echoes.push(performance.now() - timeStamp));
  };
  addEventListener("keydown", onKey, { capture: true });

  class TimedWorker extends Worker {
    override postMessage(message: { id?: number; urgent?: boolean }): void {
      const asked = performance.now();
      const listen = ({ data }: MessageEvent<{ id?: number; kind: string }>) => {
        if (data.id !== message.id) return;
        if (data.kind === "progress") {
          if (document.getElementById("playground")?.shadowRoot?.querySelector("progress")) probe.progressShown++;
          return;
        }
        this.removeEventListener("message", listen);
        if (data.kind !== "reply") return;
        const answered = performance.now();
        // The page's own handler came first and has rendered, so the next frame shows the result.
        afterPaint(() => {
          runs.push({ asked, answered, painted: performance.now() });
          wake();
        });
      };
      if (message.urgent) this.addEventListener("message", listen);
      super.postMessage(message);
    }
  }
  Object.assign(globalThis, { probe, Worker: TimedWorker });
}
