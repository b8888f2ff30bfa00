import { distance } from "fastest-levenshtein";

const KEY_WORDS =
  "append compress copy count create delete display executable extract folder lines make many permission permissions remove rename replace search show unpack unzip".split(
    " ",
  );
/** A shorter word that is one letter from another is as likely to be a word of its own. */
const SHORTEST_MENDED = 5;

/** A text with each slip in a key word mended. `isKnown` words are left as they are. */
export function respelled(text: string, isKnown: (word: string) => boolean): string {
  return text.replace(/(?<![$\w])[a-z]{4,}\b/g, (word) => {
    if (isKnown(word)) return word;
    return KEY_WORDS.find((key) => isSlipOf(key, word)) ?? word;
  });
}

function isSlipOf(key: string, word: string): boolean {
  const letters = (text: string): string => [...text].sort().join("");
  if (key[0] !== word[0]) return false;
  return (
    letters(key) === letters(word) || (word.length >= SHORTEST_MENDED && distance(key, word) === 1)
  );
}
