import type { PositionReason } from "@/protocol";
import type { Reasons } from "../../reasons";

export const positions: Reasons<PositionReason> = {
  no_choices: () => "In diesem Spiel gibt es nichts zu entscheiden.",
  game_over: (n) => `Die Partie ist vorbei: Wer zuerst ${n} hat, gewinnt sofort.`,
  past_exact: (n) => `Kein Stand liegt über dem genauen Ziel von ${n}.`,
  no_turn_left: (n) => `Wer am Zug ist, hat ${n} erreicht und keinen Zug mehr.`,
  wrong_closer: (n) => `Die letzte Runde hat der Nächste mit ${n} oder mehr eingeläutet.`,
  player_count: (n) => `Gib die Punkte von 2 bis ${n} Spielern an.`,
  one_each: () => "Gib für alle an, ob sie eröffnet haben, und ihre Farkles.",
  farkle_count: (n) => `Farkles in Folge zählen von 0 bis ${n}.`,
  score_too_high: (n) => `Punktestände lassen sich bis ${n} bewerten.`,
  score_step: (n) => `Ein Punktestand ist ein Vielfaches von 50, ${n} nicht.`,
  has_opened: (n) => `Wer ${n} Punkte hat, hat eröffnet.`,
  below_zero: (n) => `Nach diesen Regeln fällt niemand auf ${n}.`,
  not_opened: () => "Wer keine Punkte hat, hat nicht eröffnet.",
  below_first_bank: (n) => `Der erste Eintrag ist ${n} oder mehr, davor steht 0.`,
  dice_count: (n) => `Dieses Spiel hat ${n} Würfel.`,
  needs_dice: () =>
    "Zu einem Zug mit Punkten gehören Würfel. Gib sie an, oder wie viele übrig sind.",
  only_one: () => "Gib nur eines an: Wurf, Angebot oder übrige Würfel.",
  needs_points: () => "Gib für diese Entscheidung auch die Punkte des Zuges an.",
  no_offer: () =>
    "Einen Zug übernimmt man nur, wo die Regeln es erlauben, und vor dem ersten Wurf.",
  bad_offer: (n) => `Ein Zug zum Übernehmen hat Punkte und 1 bis ${n} Würfel.`,
  turn_points: (n) => `Die Punkte eines Zuges sind ein Vielfaches von 50, von 0 bis ${n}.`,
  too_few_points: (n) => `Mit so vielen Würfeln beiseite hat der Zug mindestens ${n} Punkte.`,
};
