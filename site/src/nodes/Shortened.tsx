/** A name that, short of room, keeps its last part: that is what tells replicas, or prefixed keys, apart. */
export function Shortened({ text, separator }: { text: string; separator: "-" | "/" }) {
  const cut = Math.max(0, text.lastIndexOf(separator));
  return (
    <span class="shortened">
      <span class="clipped">{text.slice(0, cut)}</span>
      <span class="clipped">{text.slice(cut)}</span>
    </span>
  );
}
