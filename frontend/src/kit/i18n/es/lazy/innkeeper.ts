import type { innkeeper as english } from "../../en/lazy/innkeeper";

export const innkeeper: typeof english = {
  hostOnly: "Solo para el tabernero",
  how: "Escribe esto en el ordenador que aloja la taberna y abre el enlace que aparece:",
  badLink: "Ese enlace ya se usó o tiene más de una hora.",
  yours: "Este navegador es el del tabernero: puede dejar entrar a cualquiera como cualquiera.",
  stepDown: "Renunciar a ello",
  knocks: {
    title: "Quién llama",
    none: "Nadie. Quien la taberna haya olvidado toca «¿Ya has jugado aquí?» y aparece en esta lista.",
    check: "Deja entrar solo a quien tenga los mismos dados en su pantalla.",
    asks: (name) => `Alguien dice ser ${name}.`,
    look: "Ver",
    nobody: "Aquí nadie se llama así.",
    letIn: "Dejar entrar",
    turnAway: "Rechazar",
  },
  person: {
    games: (count) => (count === 1 ? "1 partida" : `${count} partidas`),
    member: (name, club) => `${name} en ${club}`,
    keeper: (name, club) => `${name}, responsable de ${club}`,
    tables: (count) => (count === 1 ? "en 1 mesa" : `en ${count} mesas`),
    lastHere: (when) => `última visita: ${when}`,
  },
  clubs: {
    title: "Clubes",
    none: "Aún no hay clubes.",
    keptBy: (names) => `A cargo de ${names}`,
    link: "Enlace de hoy",
    keeper: "Readmitir responsable",
    who: "¿Quién será responsable?",
    keeperLink: "Enlace para el responsable",
    give: (name) =>
      `Dáselo solo a ${name}. Vale una vez, durante un día, y los demás dispositivos de ese nombre lo pierden.`,
  },
  tables: { title: "Mesas", none: "No hay mesas abiertas." },
};
