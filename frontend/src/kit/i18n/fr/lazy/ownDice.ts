import type { OwnDiceWords } from "../../en/lazy/ownDice";

export const ownDice: OwnDiceWords = {
  title: "Vos propres dés",
  allow: "Autoriser les dés personnels",
  allowed: "Apportez les dés de votre choix, même les vôtres. Rien n’a de prix.",
  define: "Définir un dé",
  name: "Nom",
  weights: "Ses six poids, de 1 à 6",
  weightsHelp:
    "Tels qu’ils sont publiés : 66,7% 6,7% 3,3% 3,3% 6,7% 13,3%, ou 10:1:1:1:1:1. Seules les proportions comptent.",
  notWeights: "Les poids sont six nombres de 0 à un million, pas tous nuls, comme 10:1:1:1:1:1.",
  joker: "Son 1 est un joker",
  keep: "Le garder dans mon profil",
  replace: "Remplacer mon dé de ce nom",
  forget: "Oublier",
  forgetDie: (die) => `Oublier ${die}`,
};
