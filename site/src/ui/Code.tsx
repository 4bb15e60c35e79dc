import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";

/** Verbatim text, such as kubectl's output. */
export function Code({ text, wrap, copy }: { text: string; wrap?: boolean; copy?: boolean }) {
  return (
    <div class={wrap ? "code wrap" : "code"}>
      <pre tabIndex={wrap ? undefined : 0}>{text}</pre>
      {copy && <CopyButton text={text} />}
    </div>
  );
}

export function CopyButton({ text }: { text: string }) {
  const [outcome, setOutcome] = useState<"Copied" | "Select the text to copy it">();
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // Pages served over plain HTTP have no clipboard.
      setOutcome("Select the text to copy it");
    }
  };
  return (
    <Button
      variant="quiet"
      small
      icon={outcome === "Copied" ? "check" : "copy"}
      label={outcome ?? "Copy"}
      onClick={copy}
    >
      {outcome}
    </Button>
  );
}
