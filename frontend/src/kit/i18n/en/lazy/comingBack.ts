export const comingBack = {
  knock: {
    about: "The innkeeper, who hosts this tavern, can give you back your games, clubs and seats.",
    ask: "Ask the innkeeper",
    show: (name: string) => `Show or tell the innkeeper these dice, to be let in as ${name}.`,
    wait: "You can close this meanwhile. The innkeeper has a day to answer.",
    withdraw: "Stop asking",
    refused: "The innkeeper didn’t let you in. Check the name, or have a word with them.",
  },
  secret: {
    label: "Or your key or code",
    go: "Go on",
    about: "A device that knows you makes a code: “Your profile”, then “Add a device”.",
    wrongKey: "No player has this key. Check it: a newer one may have replaced it.",
  },
  key: {
    title: "Your key",
    why: "Phones forget, and the tavern’s address may change. A key is four words that always bring your games and clubs back.",
    whyKeeper:
      "You keep a club, and phones forget. A key is four words that always bring you back.",
    get: "Get my key",
    getBrief: "Get a key to my games",
    writeDown: "Write this down, or take a picture. It is shown only now.",
    secret: "Type it under “Played here before?”, on any device. Whoever has it can play as you.",
    written: "I have it",
    have: "You have a key. If it is lost, or someone else may have it, make a new one.",
    replace: "Make a new key",
    replaceWhy: "The old key stops working. Your devices stay signed in.",
  },
};
