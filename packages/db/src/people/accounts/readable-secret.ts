import { randomInt } from "node:crypto";

/** No letter or digit that can be misread as another. */
const ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

/** Groups of four characters, with dashes between. A group holds nearly 20 random bits. */
export function readableSecret(groups: number): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}
