import type { BenchWords } from "../../en/lazy/bench";

export const bench: BenchWords = {
  title: "Établi à dés",
  subtitle: "Le meilleur de vos dés",
  best: "Vos six meilleurs",
  begin:
    "Ajoutez les dés que vous possédez, pris sur les étagères de la taverne ou définis par leurs poids. Des dés ordinaires font le reste.",
  add: "Ajouter des dés",
  how: "Touchez un dé autant de fois que vous le possédez.",
  count: (count) => `Dés sur l’établi : ${count}.`,
  bestWhy: "Le meilleur tour moyen que trouve la recherche, au barème de la taverne.",
  owned: "Les dés que vous possédez",
  more: (die) => `Un de plus : ${die}`,
  fewer: (die) => `Un de moins : ${die}`,
  rival: "Contre un adversaire",
  rivalsDice: "Ses dés",
  target: "Points pour gagner",
  first: "Victoire en jouant en premier",
  second: "Victoire en jouant en second",
  practise: "Que garder ?",
  link: "Lien vers cet établi",
};
