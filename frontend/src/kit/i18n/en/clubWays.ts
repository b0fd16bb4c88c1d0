/** The ways into a club, from the door and from a table. The club's own words come with its page. */
export const clubWays = {
  yours: "Your clubs",
  found: "Found a club",
  about: "One link, with standings that last",
  back: "Back to the club",
};
