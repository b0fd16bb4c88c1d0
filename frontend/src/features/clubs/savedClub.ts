/** A file that was picked while founding a club, by its link. Its page offers to import it. */
export const savedClubs = new Map<string, File>();
