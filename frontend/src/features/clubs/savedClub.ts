/** By a new club's link, the file that it was founded to take in. Its page asks before it does. */
export const savedClubs = new Map<string, File>();
