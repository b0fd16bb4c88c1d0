import type { slow as english } from "../../en/lazy/slow";

export const slow: typeof english = {
  pace: {
    title: "El ritmo de la mesa",
    clock: "Con reloj",
    ease: "Con calma",
    slow: "Durante días",
    clockAbout: (seconds) => `${seconds} segundos por jugada. Después juega la casa.`,
    easeAbout: "Sin reloj. La casa juega por quien se ausente.",
    slowAbout: "Una partida lenta: cada cual juega cuando puede, y la mesa espera.",
  },
  calls: {
    ask: "Avísame cuando me toque",
    stop: "Dejar de avisarme",
    on: "Este dispositivo te avisará cuando te toque.",
    blocked:
      "El navegador no ha permitido las notificaciones. Puedes cambiarlo en sus ajustes para este sitio.",
    failed:
      "Este navegador no puede recibir notificaciones de aquí. Pide a los demás que te avisen.",
  },
  nudge: {
    title: (name) => `Avisar a ${name}`,
    line: (name) => `${name}, ¡te toca en Farkle Tavern!`,
    sendIt: "Copia esto y envíalo por cualquier chat.",
    message: "El mensaje con su enlace",
  },
  sinceYourTurn: "Desde tu último turno",
  soFar: "Hasta ahora",
  said: (name, text) => `${name}: «${text}»`,
  next: (count) =>
    count === 1 ? "Tu siguiente partida" : `Tu siguiente partida (${count} en espera)`,
  waitingFor: (name) => `le toca a ${name}`,
};
