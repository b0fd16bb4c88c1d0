const MOST_DIGITS = 5;

/** The points after one more key, which may be "00" or "50". A key that doesn't fit is ignored. */
export function withKey(digits: string, key: string): string {
  const longer = (digits + key).replace(/^0+(?=\d)/, "");
  return longer.length > MOST_DIGITS ? digits : longer;
}
