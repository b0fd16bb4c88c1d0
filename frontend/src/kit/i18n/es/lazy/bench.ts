import type { BenchWords } from "../../en/lazy/bench";

export const bench: BenchWords = {
  title: "Banco de dados",
  subtitle: "Lo mejor de tus dados",
  best: "Tus seis mejores",
  begin:
    "Añade los dados que tienes, de los estantes de la taberna o por sus pesos. El resto serán dados comunes.",
  add: "Añadir dados",
  how: "Toca un dado una vez por cada uno que tengas.",
  count: (count) => `Dados en el banco: ${count}.`,
  bestWhy: "El turno medio más alto que halla la búsqueda, con la puntuación de la taberna.",
  owned: "Los dados que tienes",
  more: (die) => `Uno más: ${die}`,
  fewer: (die) => `Uno menos: ${die}`,
  rival: "Contra un rival",
  rivalsDice: "Sus dados",
  target: "Puntos para ganar",
  first: "Ganas si empiezas tú",
  second: "Ganas si empieza el rival",
  practise: "¿Qué aparto?",
  link: "Enlace a este banco",
};
