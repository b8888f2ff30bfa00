const VERBS =
  "create delete remove rename search count write append display folder directory list show make copy move find where what".split(
    " ",
  );

function slipsOf(word: string): string[] {
  return [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = before + after.charAt(0) + letter + after.slice(1);
    // Dropping a letter of a short word too often gives another word, as "show" gives "how".
    return [
      swapped,
      before + letter + letter + after,
      ...(word.length > 5 ? [before + after] : []),
    ];
  });
}

const MEANT = new Map(VERBS.flatMap((word) => slipsOf(word).map((slip) => [slip, word] as const)));

/** Mends swapped, doubled and dropped letters in the key words that open a clause. */
export function respelled(clause: string): string {
  return clause.replace(/^\S+(?: an?(?: new)? \S+)?/, (opening) =>
    opening.replace(/\S+/g, (word) => MEANT.get(word.toLowerCase()) ?? word),
  );
}
