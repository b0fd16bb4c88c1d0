import { useMemo } from "react";
import { encode } from "uqr";
import { t } from "@/kit/i18n";
import "./invite.css";

export function QrCode({ text, label }: { text: string; label?: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [text]);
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
