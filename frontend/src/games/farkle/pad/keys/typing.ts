const MOST_DIGITS = 5;

/** The points after one more key, which may be "00" or "50". A key that doesn't fit is ignored. */
export function withKey(digits: string, key: string): string {
  const longer = (digits + key).replace(/^0+(?=\d)/, "");
  return longer.length > MOST_DIGITS ? digits : longer;
}

/** A total as people write it: "1850", "1 850", "1,850", "−500". Undefined for anything else. */
export function readTotal(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace(/^[−–]/, "-");
  const grouped = /^[-+]?\s*(\d{1,7}|\d{1,3}([\s.,'’]\d{3}){1,2})$/;
  return grouped.test(plain) ? Number(plain.replace(/[^\d-]/g, "")) || 0 : undefined;
}
