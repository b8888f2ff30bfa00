/** The grammar's word classes, as fragments of regular expressions. */

/** Stands for one masked literal: quoted text, a path, or an awkward file name. */
export const LITERAL = "[\\uE000-\\uF8FF]";

export const FOLDER = "(?:sub-? ?)?(?:folders?|director(?:y|ies)|dirs?)";
export const FILE = "(?:files?|documents?|scripts?|archives?|tarballs?)";
export const THINGS = `(?:${FILE}|${FOLDER}|things|items|entries|stuff)`;
export const ARTICLE = "(?:an?|the|my|our|this|that|these|those|another|some)";
export const CALLED =
  "(?:(?:(?:that|which) is )?(?:called|named|titled)|with the name(?: of)?|by the name(?: of)?" +
  "|(?:and )?(?:call|name) (?:it|them|the copy))";
/** The "in" of "files ending in .txt" names no place. */
export const INSIDE = "(?:inside of|inside|within|under|(?<!\\bend(?:s|ing)? )in)";
export const INTO = "(?:in to|into|inside of|inside|onto|over (?:in)?to|to|in|under)";
export const THAT_IS = "(?:(?:that|which) )?(?:is |are )?";

export const WISH = "(?:i (?:need|want|would like)|have|give me|get me)";
export const SHOW =
  "(?:show|display|print|view|see|read|open|output|cat|get|give|tell|check|dump|type out|" +
  "look at|look in|look inside|look into|(?:take|have) a (?:look|peek) (?:at|in|inside)|" +
  `peek (?:at|in|inside|into)|pull up|bring up|inspect|examine|reveal|list|${WISH})` +
  "(?: me| us)?(?: out| up)?";
/** Opens a question or a request to see something. It may be left out altogether. */
export const ASK = `(?:(?:${SHOW}|what (?:is|are|was|were)|find(?: me)?) )?(?:only |just )?`;
export const CREATE =
  "(?:create|make|add|start|set up|setup|build|generate|touch|mkdir|put|write)(?: me)?";
export const GO =
  "(?:go|move|cd|change|switch|navigate|head|jump|step|hop|get|come|return|walk|pop|climb|dive|" +
  "(?:take|bring|move|put|get|send|switch) (?:me|us))";
export const MOVE = "(?:move|mv|put|place|transfer|relocate|shift|drop|stick|send|file)";
export const COPY = "(?:copy|cp|duplicate|clone)";
export const WRITE = "(?:write|put|save|store|type(?! out)|echo|place)(?: down)?";
export const APPEND = "(?:append|add|insert|tack on|tack|stick)";
export const DELETE =
  "(?:delete|remove|erase|rm|rmdir|del|trash|bin|discard|destroy|wipe|get rid of|throw away|" +
  "throw out|clean up|clear away)";
export const SEARCH = "(?:search|look|grep|find|hunt|scan|check(?= for| .* for )|locate)(?: me)?";
export const CONTAINS =
  "(?:contains?|containing|mentions?|mentioning|includes?|including|has|have|having|with|says?|" +
  "saying|match(?:es|ing)?|talks? about|about)";

/** Introduces text that runs to the end of the clause. */
export const WITH_TEXT =
  "(?:containing|(?:that|which) (?:contains|says|reads|has|holds|prints)|saying|holding|" +
  "whose contents? (?:is|are)|with(?! the name))";
export const TEXT_NOUN =
  "(?:(?:the|an?|this|another|one more) (?:following |new |single |exact |second |extra )?" +
  "(?:text|words?|line|phrase|string|sentence|message|note|contents?|term|pattern|entry|item)" +
  "(?: of text)?(?: saying| that says| reading| (?:with|containing)(?: the (?:text|words?))?)?|contents?|text|the following)";

const QUESTION = "(?:what|whats|where|wheres|which|who|why|how|is there|are there|does|do i)";
const OTHER_VERBS =
  "(?:count|enter|sort|rename|call|name|replace|swap|compare|zip|unzip|tar|untar|compress|extract|" +
  "unpack|pack|bundle|back ?up|run|execute|explain|leave|exit|combine|merge|join|empty|clear|" +
  "overwrite|set|chmod|lock|protect|ls|pwd|wc|tail|install|download|edit|fill|convert|upload|sudo)";
/** The words with which a new request can begin. */
export const OPENER =
  `(?:${SHOW}|${CREATE}|${GO}|${MOVE}|${COPY}|${WRITE}|${APPEND}|${DELETE}|${SEARCH}|` +
  `${OTHER_VERBS}|${QUESTION})`;

/** A pattern that must match a whole phrase, in any case. */
export function whole(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, "isu");
}

/** Whether the phrase holds one of the words. */
export function mentions(phrase: string, words: string): boolean {
  return new RegExp(`(?<![\\p{L}-])(?:${words})(?![\\p{L}-])`, "iu").test(phrase);
}

/** Each way to cut a phrase in two at a separating word, from left to right. */
export function cuts(phrase: string, separator: string): [string, string, string][] {
  return [...phrase.matchAll(new RegExp(` (?=(${separator}) )`, "giu"))].map((match) => {
    const word = match[1] ?? "";
    return [phrase.slice(0, match.index), word, phrase.slice(match.index + word.length + 2)];
  });
}

const NUMBER_WORDS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(
    " ",
  );
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const ROUND_NUMBERS = new Map([
  ["twenty", 20],
  ["thirty", 30],
  ["fifty", 50],
  ["couple of", 2],
  ["few", 5],
]);
export const NUMBER = `(?:\\d{1,9}|${[...NUMBER_WORDS, ...ROUND_NUMBERS.keys()].join("|")})`;
export const ORDINAL = `(?:\\d{1,9}(?:st|nd|rd|th)|${ORDINALS.join("|")})`;

/** The value of a word that matched NUMBER or ORDINAL. */
export function numberFrom(word: string): number {
  const lower = word.toLowerCase();
  const position = Math.max(NUMBER_WORDS.indexOf(lower), ORDINALS.indexOf(lower));
  return position >= 0 ? position + 1 : (ROUND_NUMBERS.get(lower) ?? Number.parseInt(lower, 10));
}
