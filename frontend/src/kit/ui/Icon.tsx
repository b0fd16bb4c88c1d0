const PATHS = {
  back: "M11 5l-7 7 7 7M4 12h16",
  bot: "M5 21V10a7 7 0 0 1 14 0v11l-7-2zM5 11h14M12 11v5M8.5 14.5h.01M15.5 14.5h.01",
  chair: "M7 3v18M17 3v18M7 5h10M7 9h10M5 14h14",
  chart: "M4 4v16h16M7 15l4-5 3 3 6-7",
  chat: "M4 5h16v11H11l-5 4v-4H4zM8 9h8M8 12h5",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  coins: "M5 7c0-4 14-4 14 0s-14 4-14 0v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11zM5 21h14",
  die: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  door: "M5 21V10a7 7 0 0 1 14 0v11zM12 3v18M15 13v2",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  erase: "M9 5h12v14H9l-7-7zM11 9l6 6M17 9l-6 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-7l2 3c2-3 2-6 2-9",
  help: "M8 8c0-6 9-5 8 0 0 3-4 3-4 7M12 20h.01",
  hint: "M9 12h6v9H9zM6 21h12M12 2c3 4 2 7 0 7s-3-3 0-7",
  hourglass: "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
  key: "M8 4a4 4 0 1 0 .01 0M11 11l9 9M15 15l3-3M18 18l3-3",
  link: "M10 14l4-4M9 10l-4 4c-3 4 1 8 5 5l4-4M15 14l4-4c3-4-1-8-5-5l-4 4",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  muted: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
  next: "M13 5l7 7-7 7M20 12H4",
  pause: "M8 5v14M16 5v14",
  people: "M9 4a4 4 0 1 0 .01 0M2 21c0-8 14-8 14 0M16 4c4 1 4 7 0 8M19 16c2 1 3 3 3 5",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.01M14 20h.01M18 20h2v-2",
  quill: "M3 21L15 9M7 17C6 8 13 3 21 3c0 8-5 15-14 14",
  scroll: "M7 17V6q0-3 3-3h9q3 0 3 4h-4v11q0 3-3 3H5q-3 0-3-4h11q0 4 2 4M11 8h3M11 12h3",
  send: "M3 11l18-8-7 18-3-8zM11 13l10-10",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9q2 3 0 6M19 6q4 6 0 12",
  tankard: "M5 8v13h11V8M16 11h4v6h-4M5 8c-3-3 1-6 3-4 1-2 5-2 6 0 3-1 5 3 2 4zM9 12v5M12 12v5",
  tv: "M3 5h18v12H3zM8 21h8M12 17v4",
  undo: "M8 4L3 9l5 5M3 9h12c8 0 8 11 0 11H9",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: whatever holds it gives the words. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
