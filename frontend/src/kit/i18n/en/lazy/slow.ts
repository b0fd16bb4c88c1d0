export const slow = {
  pace: {
    title: "The table’s pace",
    clock: "On a clock",
    ease: "At ease",
    slow: "Over days",
    clockAbout: (seconds: number) => `${seconds} seconds for each move. Then the house makes it.`,
    easeAbout: "No clock. The house plays for anyone who stays away.",
    slowAbout: "A slow game: everyone plays when they can, and the table waits.",
  },
  calls: {
    ask: "Tell me when it’s my turn",
    stop: "Stop telling me of my turns",
    on: "This device will tell you of your turns.",
    blocked: "The browser has not allowed notifications. Its settings for this site can.",
    failed: "This browser can’t get notifications from here. Ask the others to nudge you.",
  },
  nudge: {
    title: (name: string) => `Nudge ${name}`,
    line: (name: string) => `${name}, it’s your turn at Farkle Tavern!`,
    sendIt: "Copy this and send it in any chat.",
    message: "The message and its link",
  },
  sinceYourTurn: "Since your last turn",
  soFar: "So far",
  said: (name: string, text: string) => `${name}: “${text}”`,
  next: (count: number) => (count === 1 ? "Your next game" : `Your next game (${count} waiting)`),
  waitingFor: (name: string) => `${name} to move`,
};
