/** Plain text in which only backticks mean anything: they mark code. */
export function Quoting({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
