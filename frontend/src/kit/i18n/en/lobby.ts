export const lobby = {
  start: "Start Farkle!",
  needsTwo: "Waiting for a second player",
  stillPlain: (names: string) => `No loaded dice yet: ${names}`,
  hostStarts: (host: string) => `Waiting for ${host} to start`,
  board: "Tonight's game",
  otherGames: "Other games",
  settings: "Table settings",
  addBot: "Add a bot",
  addSeat: "Add a seat",
  addSeatAbout: "For someone who shares this device with you.",
  seatName: "Their name, if you like",
  hints: "Allow the coach's hints",
  listed: "List this table at the front door",
  hintsOn: "The coach's hints are allowed.",
  hintsOff: "No hints at this table.",
  listedOn: "This table is listed at the front door.",
  listedOff: "This table is private.",
  seal: "The dice are sealed",
  sealWhy:
    "This is the hash of the game's secret seed. Your device adds randomness of its own after seeing it, and the game's review checks every die against both.",
  joined: (name: string) => `${name} sits down.`,
  left: (name: string) => `${name} leaves.`,
  chosen: (game: string) => `The game is ${game}.`,
  table: "Table",
  grows: "Add chairs as guests arrive",
  locked: "Lock the table to newcomers",
  sitOut: "Run the table without playing",
  needsOne: "Waiting for a player",
  arrange: {
    title: "Arrange the seats",
    how: "Tap the names in the order that you sit, going to the left. Tap one again to take it back.",
    order: (names: string[]) => `Order of play: ${names.join(", ")}.`,
    save: "Seat them so",
  },
};

export const invite = {
  title: "Invite friends",
  code: "Table code",
  link: "Invitation link",
  qr: "QR code of the invitation link",
  scan: "Scan to join",
  copy: "Copy link",
  copied: "Copied",
  copyByHand: "The link is selected. Copy it from there.",
  share: "Share",
  shareText: "Come and play dice with me!",
  lan: "This link works on your home network.",
  tunnel: "Guests may see a warning page first. One tap gets past it.",
  localOnly: "This link works on this computer only.",
  bigScreen: "Show it on a television",
  tunnelLost: "The link for faraway friends is down, and will be back by itself.",
  letFriendsIn: "How to let friends in",
  remedy: {
    loopback_only:
      "The tavern was started for this computer alone. Start it again with “farkle up --host 0.0.0.0” for friends on your Wi-Fi, or add “--tunnel” for friends anywhere.",
    container:
      "Open this page by your computer's network address instead of “localhost”, and the link will work on your Wi-Fi. Your network settings show that address.",
    no_network:
      "This computer is on no network. Connect it to your Wi-Fi, and the link will change by itself.",
  },
  bigScreenHow: "Type this address into the television's browser:",
};

export const pace = { title: "The bots’ pace", slow: "Slow", normal: "Normal", fast: "Fast" };
