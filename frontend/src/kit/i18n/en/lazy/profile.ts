export const profile = {
  title: "Your profile",
  loading: "Looking it up…",
  none: "Nothing written down yet",
  noneWhy:
    "Finish a game, and the tavern keeps your name, crest, rules and games. It takes no account and no password.",
  save: "Save",
  saved: "Saved, for all your devices.",
  keeper: (clubs: string) =>
    `You are a keeper of ${clubs}. Make sure that someone else is one too, before you go on.`,

  tables: {
    title: "Your tables",
    waiting: (count: number) =>
      count === 1 ? "One table is waiting for you." : `${count} tables are waiting for you.`,
    yourTurn: "Your turn",
    with: (names: string) => `With ${names}`,
    more: (count: number) => `${count} more`,
    alone: "Just you",
    playing: "in play",
    between: "between games",
    watching: "watching",
  },

  record: {
    title: "Your record",
    games: "Games",
    wins: "Wins",
    accuracy: "Accuracy",
    drills: "Mistakes to put right",
    rules: "Your house rules",
    forget: "Forget them",
    askForget: (name: string) => `Forget “${name}”?`,
    playThem: "Play by them",
    older: "Show older games",
    kept: (count: number) => `Your profile lists your last ${count} games.`,
  },

  devices: {
    title: "Your devices",
    program: "Another program",
    current: "This device",
    used: (when: string) => `Last here ${when}`,
    added: (when: string) => `Added ${when}`,
    add: "Add a device",
    signOut: "Sign out",
    signOutTitle: (device: string) => `Sign out ${device}?`,
    signOutWhy: "It leaves your tables and forgets your profile. A new link can bring it back.",
    onlyOne:
      "This is your only device. Once it is signed out, only your key or the innkeeper can bring you back.",
    isOut: (device: string) => `${device} is signed out.`,
  },

  adding: {
    how: "Open this link on the other device. It works once, for ten minutes.",
    qr: "QR code of the link for your other device",
    orType: (address: string) => `Or go to ${address} and type:`,
    link: "Link for your other device",
    secret: "Whoever uses it plays as you, so keep it to yourself.",
    expired: "The ten minutes are up.",
    again: "Make a new link",
    arrived: "Done: the other device now plays as you.",
  },

  elsewhere: "Played elsewhere?",

  signIn: {
    ask: (name: string) => `This lets this device play as ${name}. Go on only if that is you.`,
    nameless: "a player with no name",
    already: "This device is that player already. Open the link on the other one.",
    replaces: (name: string) =>
      `So far this device is ${name}, with a profile of its own. It will lose that one’s clubs and purse, and any seat under another name.`,
    bring: (count: number) =>
      count === 1
        ? "Bring the game played here along"
        : `Bring the ${count} games played here along`,
    deed: "Yes, that’s me",
  },

  deleting: {
    lasts: "Without a key, a profile is forgotten after two years without a visit.",
    open: "Delete my profile",
    title: "Delete your profile?",
    goes: "Your name, rules, games, puzzles and purse are erased for good. You leave your tables, and every device is signed out.",
    stays: "Games’ records and clubs’ standings belong to the others too, and keep your name.",
    deed: "Delete it",
  },
};
