const ARCH_STONES = 11;

/** The point `turn` of the way over an arch that is `inset` smaller than the doorway. */
function onArch(turn: number, inset: number): string {
  const angle = Math.PI * turn;
  return `${200 - (200 - inset) * Math.cos(angle)} ${140 - (140 - inset) * Math.sin(angle)}`;
}

function archStone(stone: number): string {
  const [from, to] = [stone / ARCH_STONES, (stone + 1) / ARCH_STONES];
  const middle = (from + to) / 2;
  const outer = stone === (ARCH_STONES - 1) / 2 ? -14 : stone % 2 ? 0 : -7;
  const edge = (inset: number, turns: number[]) => turns.map((turn) => onArch(turn, inset));
  return `M${[...edge(outer, [from, middle, to]), ...edge(26, [to, middle, from])].join("L")}z`;
}

/** The stones over the door, and the barred window in it. */
export function Arch() {
  return (
    <svg className="arch" viewBox="0 0 400 140" aria-hidden="true">
      <defs>
        <radialGradient id="hearth" cy="0.9" r="0.9">
          <stop stopColor="#fff3c0" />
          <stop offset="0.45" stopColor="#ffbd4a" />
          <stop offset="1" stopColor="#c2560f" />
        </radialGradient>
        <pattern id="leading" width="13" height="18" x="200" patternUnits="userSpaceOnUse">
          <path d="M0 0l13 18M13 0L0 18" stroke="#2a1608" strokeWidth="1.7" />
        </pattern>
        <filter id="hewn" colorInterpolationFilters="sRGB">
          <feTurbulence type="fractalNoise" baseFrequency="0.05" numOctaves="4" result="rough" />
          <feDiffuseLighting surfaceScale="2.2" diffuseConstant="1.2" result="lit">
            <feDistantLight azimuth="240" elevation="50" />
          </feDiffuseLighting>
          <feDisplacementMap in="SourceGraphic" in2="rough" scale="5" xChannelSelector="R" />
          <feComposite in2="lit" operator="arithmetic" k1="1" />
        </filter>
        <pattern id="jamb-stones" width="60" height="150" patternUnits="userSpaceOnUse">
          <path className="arch-stone" d="M-2 0h64v56H-2z" />
          <path className="arch-stone arch-stone-1" d="M-2 56h64v42H-2z" />
          <path className="arch-stone arch-stone-2" d="M-2 98h64v52H-2z" />
        </pattern>
      </defs>
      <g filter="url(#hewn)">
        {Array.from({ length: ARCH_STONES }, (_, stone) => (
          <path key={stone} className={`arch-stone arch-stone-${stone % 3}`} d={archStone(stone)} />
        ))}
      </g>
      <g className="arch-window">
        <path d="M150 100V86a50 38 0 0 1 100 0v14z" fill="url(#hearth)" />
        <path
          d="M150 100V86a50 38 0 0 1 100 0v14z"
          fill="url(#leading)"
          stroke="#1b130d"
          strokeWidth="6"
          strokeLinejoin="round"
        />
      </g>
    </svg>
  );
}

export function Jamb() {
  return (
    <svg className="jamb" aria-hidden="true">
      <rect width="100%" height="100%" fill="url(#jamb-stones)" filter="url(#hewn)" />
    </svg>
  );
}

export function Hinge() {
  return (
    <svg className="hinge" viewBox="0 0 350 36" aria-hidden="true">
      <path d="M0 9l262 4c8-1 10-5 6-8 10-5 20 2 16 9l16-3 30 7-30 7-16-3c4 7-6 14-16 9 4-3 2-7-6-8L0 27z" />
      <path d="M0 3h12v30H0z" />
      <path
        className="hinge-rivets"
        d="M34 18h.1M86 18h.1M138 18h.1M190 18h.1M242 18h.1M301 18h.1"
      />
    </svg>
  );
}

export function Lantern() {
  return (
    <div className="lantern" aria-hidden="true">
      <svg viewBox="0 0 60 130">
        <g fill="none" stroke="#17110c" strokeWidth="3" strokeLinecap="round">
          <path d="M30 3v22M30 16c-12 0-14-12-7-12M30 16c12 0 14-12 7-12" />
          <circle cx="30" cy="30" r="5" />
        </g>
        <path d="M9 58h42l-6 54H15z" fill="url(#hearth)" />
        <path d="M26 94h8v18h-8z" fill="#f6e3b4" stroke="#d08a2a" strokeWidth="0.8" />
        <path d="M30 72c6 10 6 20 0 21-6-1-6-11 0-21" fill="#fff" stroke="#ffd25e" />
        <path
          d="M9 58l6 54M51 58l-6 54M19 58l3 54M41 58l-3 54"
          stroke="#20150c"
          strokeWidth="2.6"
        />
        <path
          d="M26 35h8c2 10 10 16 22 20v5H4v-5c12-4 20-10 22-20M11 110h38v6l-15 4-4 8-4-8-15-4z"
          fill="#1d150e"
        />
        <path d="M6 59h48M13 111h34" stroke="#b9792c" />
      </svg>
    </div>
  );
}

/** By the wall, with somebody's ale on it. */
export function Barrel() {
  return (
    <svg className="barrel" viewBox="0 0 130 200" aria-hidden="true">
      <defs>
        <linearGradient id="rounded">
          <stop stopColor="#ffb85c" stopOpacity="0.12" />
          <stop offset="0.2" stopColor="#ffb85c" stopOpacity="0.22" />
          <stop offset="0.5" stopOpacity="0.25" />
          <stop offset="1" stopOpacity="0.75" />
        </linearGradient>
      </defs>
      <ellipse cx="70" cy="186" rx="66" ry="13" opacity="0.55" />
      <path d="M18 54C2 96 2 142 18 182q47 16 94 0c16-40 16-86 0-128z" fill="#5c3618" />
      <g fill="none" stroke="#231208" strokeWidth="1.5">
        <path d="M31 58q-18 64 0 128M48 60q-9 64 0 129M65 60v130M82 60q9 64 0 129M99 58q18 64 0 128" />
        <path
          d="M14 66q51 18 102 0M8 92q57 20 114 0M8 146q57 20 114 0M14 170q51 18 102 0"
          stroke="#2c2724"
          strokeWidth="8"
        />
      </g>
      <path d="M18 54C2 96 2 142 18 182q47 16 94 0c16-40 16-86 0-128z" fill="url(#rounded)" />
      <ellipse cx="65" cy="54" rx="47" ry="9" fill="#6f4520" stroke="#2a170a" strokeWidth="3" />
      <path d="M70 26c17-3 17 24 0 21" fill="none" stroke="#3c352e" strokeWidth="4.5" />
      <path d="M43 20h28l2 35q-16 5-32 0z" fill="#84552a" />
      <path d="M42 28q15 4 30 0M41 48q16 4 32 0" fill="none" stroke="#3c352e" strokeWidth="3.5" />
      <path d="M43 20h28l2 35q-16 5-32 0z" fill="url(#rounded)" />
      <path
        d="M42 22c-5-7 2-12 6-9 3-6 12-6 14-1 7-3 14 4 9 10-6 3-12 0-17 2-1 10-7 10-7-1z"
        fill="#e6d2a4"
      />
    </svg>
  );
}
