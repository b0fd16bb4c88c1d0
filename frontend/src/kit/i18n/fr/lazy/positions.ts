import type { PositionReason } from "@/protocol";
import type { Reasons } from "../../reasons";

export const positions: Reasons<PositionReason> = {
  no_choices: () => "Ce jeu n’offre aucun choix à évaluer.",
  game_over: (n) => `Cette partie est finie : le premier à ${n} gagne aussitôt.`,
  past_exact: (n) => `Aucun total ne dépasse l’objectif exact de ${n}.`,
  no_turn_left: (n) => `Celui qui joue a atteint ${n} et n’a plus de tour.`,
  wrong_closer: (n) => `Le dernier tour a été lancé par le prochain joueur à ${n} ou plus.`,
  player_count: (n) => `Donnez les scores de 2 à ${n} joueurs.`,
  one_each: () => "Indiquez pour chaque joueur s’il a ouvert, et ses farkles.",
  farkle_count: (n) => `Les farkles de suite se comptent de 0 à ${n}.`,
  score_too_high: (n) => `Un score peut être évalué jusqu’à ${n}.`,
  score_step: (n) => `Un score est un multiple de 50, et ${n} ne l’est pas.`,
  has_opened: (n) => `Un joueur à ${n} points a ouvert.`,
  below_zero: (n) => `Avec ces règles, aucun score ne tombe à ${n}.`,
  not_opened: () => "Un joueur sans points n’a pas ouvert.",
  below_first_bank: (n) => `Le premier score inscrit est de ${n} ou plus ; avant, il est de 0.`,
  dice_count: (n) => `Ce jeu a ${n} dés.`,
  needs_dice: () =>
    "Un tour avec des points a des dés sur la table. Donnez-les, ou dites combien il en reste.",
  only_one: () => "Ne donnez qu’une chose : le lancer, l’offre ou les dés restants.",
  needs_points: () => "Pour ce choix, donnez aussi les points du tour.",
  no_offer: () => "On ne reprend un tour que si les règles le permettent, avant le premier lancer.",
  bad_offer: (n) => `Un tour à reprendre a des points et de 1 à ${n} dés.`,
  turn_points: (n) => `Les points d’un tour sont un multiple de 50, de 0 à ${n}.`,
  too_few_points: (n) => `Avec autant de dés de côté, le tour vaut au moins ${n}.`,
};
