import { useAnswer, useSelection } from "../playground/context";
import { CopyButton } from "../ui/Code";

export function Describe() {
  const selection = useSelection();
  const { answer, error } = useAnswer<{ command: string; output: string }>("describe", selection);
  if (!selection) return <p class="empty">Select a pod or a node to describe it.</p>;
  if (!answer) return error ? <p class="empty">{error}</p> : null;
  return (
    <div class="describe">
      <div class="describe-command">
        <code class="clipped">$ {answer.command}</code>
        <CopyButton text={answer.output} />
      </div>
      <pre>{answer.output}</pre>
    </div>
  );
}
