import type { PositionReason } from "@/protocol";
import type { Reasons } from "../../reasons";

export const positions: Reasons<PositionReason> = {
  no_choices: () => "En ese juego no hay decisiones que valorar.",
  game_over: (n) => `Esa partida ha terminado: gana quien llega primero a ${n}.`,
  past_exact: (n) => `Ningún total supera la meta exacta de ${n}.`,
  no_turn_left: (n) => `Quien juega ya llegó a ${n} y no le queda turno.`,
  wrong_closer: (n) => `La última ronda la abrió el siguiente jugador con ${n} o más.`,
  player_count: (n) => `Indica los puntos de 2 a ${n} jugadores.`,
  one_each: () => "Indica de cada jugador si ha abierto y sus farkles.",
  farkle_count: (n) => `Los farkles seguidos van de 0 a ${n}.`,
  score_too_high: (n) => `Se valoran puntuaciones de hasta ${n}.`,
  score_step: (n) => `Una puntuación es múltiplo de 50, y ${n} no lo es.`,
  has_opened: (n) => `Quien tiene ${n} puntos ya ha abierto.`,
  below_zero: (n) => `Con estas reglas nadie baja a ${n}.`,
  not_opened: () => "Quien no tiene puntos no ha abierto.",
  below_first_bank: (n) => `La primera anotación es de ${n} o más; antes se tiene 0.`,
  dice_count: (n) => `Este juego tiene ${n} dados.`,
  needs_dice: () => "Un turno con puntos tiene dados en la mesa. Indícalos, o cuántos quedan.",
  only_one: () => "Indica solo una cosa: tirada, oferta o dados restantes.",
  needs_points: () => "Para esa decisión, indica también los puntos del turno.",
  no_offer: () => "Un turno solo se hereda si las reglas lo permiten, y antes de tirar.",
  bad_offer: (n) => `Un turno heredado tiene puntos y de 1 a ${n} dados.`,
  turn_points: (n) => `Los puntos de un turno son múltiplo de 50, de 0 a ${n}.`,
  too_few_points: (n) => `Con tantos dados apartados, el turno vale al menos ${n}.`,
};
