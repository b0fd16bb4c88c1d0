import type { innkeeper as english } from "../../en/lazy/innkeeper";

export const innkeeper: typeof english = {
  hostOnly: "Réservé au tavernier",
  how: "Sur l’ordinateur qui héberge la taverne, saisissez ceci, puis ouvrez le lien affiché :",
  badLink: "Ce lien a déjà servi, ou date de plus d’une heure.",
  yours:
    "Ce navigateur est celui du tavernier : il peut faire entrer n’importe qui sous n’importe quel nom.",
  stepDown: "Y renoncer",
  knocks: {
    title: "Qui frappe",
    none: "Personne. Un joueur que la taverne a oublié touche « Déjà joué ici ? » et apparaît ici.",
    check: "N’ouvrez qu’à celui dont l’écran montre les mêmes dés.",
    asks: (name) => `Quelqu’un dit être ${name}.`,
    look: "Voir",
    nobody: "Personne ici ne porte ce nom.",
    letIn: "Faire entrer",
    turnAway: "Refuser",
  },
  person: {
    games: (count) => (count < 2 ? `${count} partie` : `${count} parties`),
    member: (name, club) => `${name} dans ${club}`,
    keeper: (name, club) => `${name}, responsable de ${club}`,
    tables: (count) => (count === 1 ? "à 1 table" : `à ${count} tables`),
    lastHere: (when) => `dernière visite ${when}`,
  },
  clubs: {
    title: "Clubs",
    none: "Pas encore de club.",
    keptBy: (names) => `Tenu par ${names}`,
    link: "Lien du jour",
    keeper: "Rétablir un responsable",
    who: "Qui sera responsable ?",
    keeperLink: "Lien du responsable",
    give: (name) =>
      `À ne donner qu’à ${name}. Il sert une fois, pendant un jour, et les autres appareils de ce nom le perdent alors.`,
  },
  tables: { title: "Tables", none: "Aucune table n’est ouverte." },
};
