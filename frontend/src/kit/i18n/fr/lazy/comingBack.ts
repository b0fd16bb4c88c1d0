import type { comingBack as english } from "../../en/lazy/comingBack";

export const comingBack: typeof english = {
  knock: {
    about:
      "Le tavernier, qui héberge cette taverne, peut vous rendre vos parties, vos clubs et vos places.",
    ask: "Demander au tavernier",
    show: (name) => `Montrez ou dites ces dés au tavernier pour entrer en tant que ${name}.`,
    wait: "Vous pouvez fermer ceci en attendant. Le tavernier a un jour pour répondre.",
    withdraw: "Ne plus demander",
    refused: "Le tavernier ne vous a pas ouvert. Vérifiez le nom, ou parlez-lui.",
  },
  secret: {
    label: "Ou votre clé ou code",
    go: "Continuer",
    about:
      "Un appareil qui vous connaît crée un code : « Votre profil », puis « Ajouter un appareil ».",
    wrongKey: "Personne n’a cette clé. Vérifiez-la : une plus récente l’a peut-être remplacée.",
  },
  key: {
    title: "Votre clé",
    why: "Les téléphones oublient, et l’adresse de la taverne peut changer. Une clé, ce sont quatre mots qui vous rendent toujours vos parties et vos clubs.",
    whyKeeper:
      "Vous êtes responsable d’un club, et les téléphones oublient. Une clé, ce sont quatre mots qui vous ramènent toujours.",
    get: "Obtenir ma clé",
    getBrief: "Une clé pour mes parties",
    writeDown: "Notez-la ou prenez-la en photo. Elle n’est montrée que maintenant.",
    secret:
      "Saisissez-la sous « Déjà joué ici ? », sur tout appareil. Qui la détient peut jouer en votre nom.",
    written: "C’est noté",
    have: "Vous avez une clé. Si elle est perdue ou entre d’autres mains, créez-en une nouvelle.",
    replace: "Créer une autre clé",
    replaceWhy: "L’ancienne clé cesse de fonctionner. Vos appareils restent connectés.",
  },
};
