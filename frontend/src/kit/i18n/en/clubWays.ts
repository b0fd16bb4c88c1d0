/** The ways into a club, from the door and from a table. The club's own words come with its page. */
export const clubWays = {
  yours: "Your clubs",
  found: "Found a club",
  about: "One link, with standings that last",
  guest: "guest",
  guests: (names: string, club: string) =>
    `Guests: ${names}. A guest’s game counts for no member of ${club}.`,
  youAreAGuest: (club: string) =>
    `You are a guest here, so this game won’t count for any member of ${club}.`,
  back: "Back to the club",
};
