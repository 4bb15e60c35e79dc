// Runs a comparison in the engine, and gathers its rows as they arrive.

import { useEffect, useRef, useState } from "preact/hooks";
import { usePlayground, useStore, useView } from "../playground/context";
import type { Sizing } from "./answers";

export interface Question {
  pool: string;
  cloud: string;
  family: string;
  query: string;
}

export interface Compared {
  rows: readonly Sizing[];
  done: number;
  total: number;
  phase: "running" | "finished" | "stopped";
  /** The rows answer an earlier question, or an earlier text. */
  stale?: boolean;
  error?: string;
}

/** A comparison is heavy, so it waits for a pause in the typing. */
const pauseMilliseconds = 400;

export function useComparison(question: Question) {
  const playground = usePlayground();
  const view = useView();
  const broken = useStore((state) => state.broken);
  const [compared, setCompared] = useState<Compared>({ rows: [], done: 0, total: 0, phase: "running" });
  const [stopped, setStopped] = useState(false);
  const first = useRef(true);
  const asked = JSON.stringify(question);

  useEffect(() => {
    if (!view || broken || stopped) return;
    const controller = new AbortController();
    const { signal } = controller;
    const show = (next: Compared) => signal.aborted || setCompared(next);
    // By name, because a job that outlives its worker starts again from the first row.
    const rows = new Map<string | undefined, Sizing>();
    const start = () =>
      playground
        .ask<number>("compareMachines", JSON.parse(asked), {
          signal,
          onProgress({ done, total, partial }) {
            for (const row of (partial ?? []) as Sizing[]) rows.set(row.type?.name, row);
            if (rows.size > 0) show({ rows: [...rows.values()], done, total, phase: "running" });
          },
        })
        .then(
          (total) => show({ rows: [...rows.values()], done: total, total, phase: "finished" }),
          (error: Error) => show({ rows: [], done: 0, total: 0, phase: "finished", error: error.message }),
        );
    setCompared(({ rows }) => ({ rows, done: 0, total: 0, phase: "running", stale: true }));
    const timer = setTimeout(start, first.current ? 0 : pauseMilliseconds);
    first.current = false;
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [playground, asked, view, broken, stopped]);

  // Once stopped, the rows stay; they are only marked when the question or the text moves on.
  useEffect(() => setCompared((old) => ({ ...old, stale: true })), [asked, view]);

  return { compared: stopped ? { ...compared, phase: "stopped" as const } : compared, setStopped };
}
