import { t } from "@/kit/i18n";
import { useAnswer } from "@/kit/net/useRead";
import "./invite.css";

/** The encoder is fetched with the first code, since many visits show none. */
async function draw(text: string) {
  const { encode } = await import("uqr");
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}

export function QrCode({ text, label }: { text: string; label?: string }) {
  const { answer } = useAnswer(["qr", text], () => draw(text), { once: true });
  // It keeps its place meanwhile, so that nothing moves under a finger.
  if (!answer) return <svg className="qr" viewBox="0 0 1 1" aria-hidden />;
  const { size, path } = answer;
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label ?? t.app.invite.qr}
    >
      <rect width={size} height={size} fill="#fdf6e0" />
      <path d={path} fill="#1d1007" />
    </svg>
  );
}
