/**
 * A file that was picked while founding a club, by that club's link. The club's page offers to
 * import it.
 */
export const savedClubs = new Map<string, File>();
