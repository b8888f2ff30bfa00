import { respelled } from "./spelling.ts";
import { WITH_TEXT } from "./words.ts";

const WH = "(?:what|where|which|who|why|how|if|whether)";
const POLITE =
  "(?:please|pls|plz|kindly|hey|hi|hello|ok|okay|alright|right|so|well|um|oh|oops|sorry|great|" +
  "cool|nice|thanks|thank you|now|just|also|and|then|first|firstly|next|finally|lastly|" +
  "afterwards?|after that|actually|quickly|simply|maybe|tutor|yes|but)";
const LEAD_INS = [
  `(?:hi|hello|hey) there`,
  `${POLITE}(?! (?:\\S+ )?lines? (?:of|in|from)\\b)`,
  "(?:can|could|would|will|may) (?:you|u|i|we)(?: mind| be able to| possibly)?",
  "(?:is it|would it be) possible (?:for you )?to|do you mind|be so kind as to",
  "(?:i|we) (?:want|need|would like|would love|have|wish|am trying|am going)(?: you)? to",
  "i wanna|i was wondering if you (?:can|could)|i think|let us|let me|go ahead and",
  "try (?:to|and)|help me(?: to)?|time to|(?:once|when) (?:that is|you are) done",
  `(?:tell me|show me|remind me|show|see|know|do you know|find out|figure out|work out|check|` +
    `i wonder|i forgot|i forget|i do not know|any idea|(?:print|type|list|read)(?: out)?|display|find|say|explain|teach me)(?= ${WH}\\b)`,
];
const LEAD_IN = new RegExp(`^(?:${LEAD_INS.join("|")})[,!:]? `, "i");

const CONTRACTIONS: [RegExp, string][] = [
  [/^(what|where|who|how|there|that|it)['’]s\b/i, "$1 is"],
  [/^(what|where)s\b/i, "$1 is"],
  [/^(what|where|you)['’]re\b/i, "$1 are"],
  [/^i['’]?d\b/i, "i would"],
  [/^i['’]?m\b/i, "i am"],
  [/^let['’]?s\b/i, "let us"],
  [/^(i |why |what )?(do|did|does|is)n['’]?t\b/i, "$1$2 not"],
  [/^((?:tell|show|remind) me|show|see|know|check|list|out) (what|where)['’]?s\b/i, "$1 $2 is"],
  [/^(where|(?:what|which) \w+) i['’]?m\b/i, "$1 i am"],
  [/^(where|(?:what|which) \w+) we['’]re\b/i, "$1 we are"],
  [/^(what (?:\w+ )?)i['’]ve\b/i, "$1i have"],
];

// After "would you mind", the verb comes as a gerund.
const GERUNDS = new Map(
  "show list create make delete remove move copy rename count tell go take write add search find"
    .split(" ")
    .map((verb) => [`${verb.replace(/e$/, "")}ing`, verb]),
);

const THANKS = /(?:,? (?:please|pls|plz)|[,.] (?:thanks|thank you|thx))$/i;
const AFTERTHOUGHT = new RegExp(
  ",? (?:for me|thanks|thank you|right now|now|again|too|as well|instead|first|afterwards?|" +
    "but keep the file|after that|at the moment|currently|real quick|quickly|exactly|if you can|if possible|" +
    "if it (?:does not|doesn['’]?t) (?:already )?exist(?: yet| already)?)$",
  "i",
);
const REASON =
  /(?:,? (?:because|since|so (?:that )?(?:i|we) can (?!run|execute|read|write|edit))|, (?:i|it|they)(?=[ '’])| to (?:keep|hold|store) ).*$/i;
/** In these clauses, what looks like a reason may be the very text to write or to find. */
const CARRIES_TEXT = /^(?:write|add|append|put|type|save|echo|search|find|look|replace|change)\b/i;
const OPEN_TEXT = new RegExp(` ${WITH_TEXT} |: `, "i");

/** The clause without politeness, contractions and final punctuation. */
export function plainClause(clause: string): string {
  let plain = clause.trim();
  for (let before = ""; plain !== before; ) {
    before = plain;
    for (const [short, long] of CONTRACTIONS) plain = plain.replace(short, long);
    plain = plain.replace(LEAD_IN, "").replace(THANKS, "");
    // Text that runs to the end of the clause keeps its last words and its exclamation mark.
    plain = OPEN_TEXT.test(plain)
      ? plain.replace(/[\s.,;?]+$/, "")
      : plain.replace(/[\s.,;?!]+$/, "").replace(AFTERTHOUGHT, "");
    if (!OPEN_TEXT.test(plain) && !CARRIES_TEXT.test(plain)) plain = plain.replace(REASON, "");
  }
  return respelled(plain).replace(/^\w+ing\b/, (word) => GERUNDS.get(word.toLowerCase()) ?? word);
}

const ONLY_POLITE = new RegExp(`^(?:${POLITE}|(?:hi|hello|hey) there|)$`, "i");

export function isOnlyCourtesy(clause: string): boolean {
  return ONLY_POLITE.test(plainClause(clause));
}
