export const game = { close: "Close", seats: "Seats" };
