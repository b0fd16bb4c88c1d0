import type { comingBack as english } from "../../en/lazy/comingBack";

export const comingBack: typeof english = {
  knock: {
    about:
      "El tabernero, que aloja esta taberna, puede devolverte tus partidas, clubes y asientos.",
    ask: "Avisar al tabernero",
    show: (name) => `Enseña o dile estos dados al tabernero para entrar como ${name}.`,
    wait: "Puedes cerrar esto mientras tanto. El tabernero tiene un día para responder.",
    withdraw: "Dejar de pedirlo",
    refused: "El tabernero no te ha dejado entrar. Revisa el nombre o habla con él.",
  },
  secret: {
    label: "O tu llave o código",
    go: "Seguir",
    about:
      "Un dispositivo que te conoce crea un código: «Tu perfil» y luego «Añadir un dispositivo».",
    wrongKey: "Nadie tiene esta llave. Revísala: puede que otra más nueva la haya sustituido.",
  },
  key: {
    title: "Tu llave",
    why: "Los móviles olvidan y la dirección de la taberna puede cambiar. Una llave son cuatro palabras que siempre te devuelven tus partidas y clubes.",
    whyKeeper:
      "Eres responsable de un club, y los móviles olvidan. Una llave son cuatro palabras que siempre te dejan volver.",
    get: "Obtener mi llave",
    getBrief: "Una llave para mis partidas",
    writeDown: "Apúntala o hazle una foto. Solo se muestra ahora.",
    secret:
      "Escríbela en «¿Ya has jugado aquí?», en cualquier dispositivo. Quien la tenga puede jugar como tú.",
    written: "Ya la tengo",
    have: "Tienes una llave. Si se ha perdido o puede tenerla otra persona, crea una nueva.",
    replace: "Crear otra llave",
    replaceWhy: "La llave anterior deja de valer. Tus dispositivos siguen conectados.",
  },
};
