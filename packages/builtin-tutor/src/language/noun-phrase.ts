import type { Literals } from "./literals.ts";
import { ARTICLE, CALLED, FILE, FOLDER, INTO, LITERAL, NUMBER, THINGS, whole } from "./words.ts";

export type Kind = "file" | "directory";
export type Place = "here" | "up" | "home" | "back" | "root" | "there" | "original";

/** What a noun phrase points at, before any file has been looked at. */
export type Reference =
  | { form: "place"; place: Place }
  /** "it", "them", "that file", "the script". */
  | { form: "pronoun"; kind?: Kind | undefined; noun?: string | undefined }
  | { form: "group"; glob: string; kind?: Kind | undefined }
  /** `certain` when the wording leaves no doubt that this is a name. */
  | { form: "name"; name: string; kind?: Kind | undefined; certain: boolean };

const PLACES: [Place, RegExp][] = [
  [
    "here",
    whole(
      `(?:right |in )?here|(?:this|(?:(?:the|my) )?(?:current|present|same|working)(?: working)?) ` +
        `(?:${FOLDER}|place|location)|(?:the ${FOLDER} )?(?:where )?i(?: am|['’]m)(?: in)?`,
    ),
  ],
  [
    "up",
    whole(
      `(?:(?:the|its) )?parent(?: ${FOLDER})?|the (?:${FOLDER}|level|one) above(?: this one)?|` +
        `(?:one|a) (?:level|${FOLDER}) up|up(?: (?:one|a)(?: level| ${FOLDER})?)?`,
    ),
  ],
  [
    "home",
    whole(
      `(?:(?:the|my) )?(?:home|workspace(?: root)?|top(?:[- ]level)?|(?:main|starting)(?= ))` +
        `(?: ${FOLDER})?|the (?:start|beginning|(?:top|root) of (?:the|my) workspace)|where i started`,
    ),
  ],
  [
    "back",
    whole(
      `(?:the |my )?(?:previous|last) (?:${FOLDER}|place)|where i (?:was|came from)(?: before)?`,
    ),
  ],
  ["root", whole(`the (?:file ?system )?root(?: ${FOLDER})?`)],
  ["there", whole("(?:in |over )?there")],
  ["original", whole(`the (?:original|old)(?: one| ${FILE})?`)],
];

const EXTENSIONS = new Map(
  Object.entries({ text: "txt", python: "py", markdown: "md", shell: "sh", javascript: "js" }),
);
const KNOWN_EXTENSION =
  /^(?:txt|log|csv|tsv|md|py|sh|js|ts|json|html|css|c|h|java|tmp|bak|jpe?g|png|gif|pdf|zip|conf|ya?ml|xml|dat)$/;

const ADJECTIVE = "(?:new|empty|blank|whole|entire|existing|plain|simple|nested|same|single)";
const NOUN = `(?:(?:(?:text|shell|bash|python|zip|tar) )?${FILE}|${FOLDER}|picture|photo|image)`;
const LEAD = `(?:${ARTICLE} |both |${NUMBER} (?=.*(?:files|folders|directories)))?(?:${ADJECTIVE},? )*`;
const ALL = `(?:(?:all|every|each|any|both)(?: of)? )?(?:${ARTICLE} )?(?:other )?`;

const PRONOUN = whole(
  `it|that|this|(?:(?:all|both|each) of )?(?:them|those|these)(?: all| both)?|both(?: files)?|` +
    `(?:the|that|this|my|those|these) (?:${ADJECTIVE} |renamed |copied )?` +
    `(?<noun>(?:zip |tar )?(?:file|document|script|archive|tarball)|folder|directory|one|copy)` +
    `(?: (?:that )?(?:i|you|we) (?:just )?(?:made|created))?|(?:those|these) files`,
);
// "the documents" and "scripts" are more often a folder's name than a word for every file.
const EVERYTHING = whole(
  `everything(?: else)?|all|anything|(?:every|each) (?<each>${THINGS})|` +
    `${ALL}(?<noun>files|(?:sub-? ?)?(?:folders|directories|dirs)|things|items|entries|stuff)`,
);
const BY_TYPE = whole(
  `${ALL}(?<type>\\S+) (?:files|scripts)|(?:every|each) (?<one>\\S+) (?:file|script)|all (?:the |my )?(?<many>\\S+)s`,
);
const BY_NAME = whole(
  `${ALL}(?:(?<noun>${THINGS})|everything|anything) (?:(?:that|which|whose names?|with names?(?: that)?) )?` +
    `(?:(?<ends>end(?:s|ing)? (?:in|with)|with (?:the |an? )?(?:extension|suffix))|` +
    `(?<starts>(?:start|begin)(?:s|n?ing)? with)|matching|with(?= .+ (?:extension|name)s?$)|` +
    `(?:has|have)(?= .+ names?$)|(?<=names? )contains?)` +
    ` (?:the letter |an? |the )?(?<part>\\S+)(?<suffix> extension)?(?: in (?:the|their|its) names?)?`,
);
const NOUN_FIRST = whole(
  `${LEAD}(?:(?<noun>${NOUN})[,:]? (?:for .+? (?=called|named))?(?<called>${CALLED}:? )?|(?<bare>(?:one )?${CALLED} ))(?<name>.+)`,
);
const NOUN_LAST = whole(`${LEAD}(?<name>.+?)(?: (?<noun>${NOUN}))?`);
/** Such as "final report.txt". */
const SPACED_NAME = whole(
  `(?:(?!(?:${ARTICLE}|${INTO}|of|for|from|and|with|as|on|at|is|all|me) )\\w+ ){1,2}${LITERAL}`,
);
const NO_NAME = whole(
  `${LEAD}(?:(?:text )?files?|${FOLDER}|${ADJECTIVE}|${ARTICLE}|something|me|you)|.+ (?:i|we|you)`,
);

/** Reads one noun phrase that has no list and no "in ..." part. */
export function readReference(phrase: string, literals: Literals): Reference | undefined {
  const place = PLACES.find(([, pattern]) => pattern.test(phrase))?.[0];
  if (place) return { form: "place", place };
  const pronoun = PRONOUN.exec(phrase);
  if (pronoun) {
    const noun = pronoun.groups?.noun?.toLowerCase();
    return { form: "pronoun", kind: kindOf(noun), noun };
  }
  return readGroup(phrase, literals) ?? readName(phrase, literals);
}

function readGroup(phrase: string, literals: Literals): Reference | undefined {
  const everything = EVERYTHING.exec(phrase)?.groups;
  if (everything)
    return { form: "group", glob: "*", kind: kindOf(everything.noun ?? everything.each) };
  const byType = BY_TYPE.exec(phrase)?.groups;
  if (byType) {
    const type = literals.value(byType.type ?? byType.one ?? byType.many ?? "");
    const extension = EXTENSIONS.get(type.toLowerCase()) ?? type.toLowerCase();
    if (type.includes("*")) return { form: "group", glob: type, kind: "file" };
    if (type.startsWith(".")) return { form: "group", glob: `*${type}`, kind: "file" };
    if (KNOWN_EXTENSION.test(extension))
      return { form: "group", glob: `*.${extension}`, kind: "file" };
  }
  const byName = BY_NAME.exec(phrase)?.groups;
  if (!byName?.part) return undefined;
  const part = literals.value(byName.part);
  const before = byName.starts ? "" : "*";
  const after = byName.ends || byName.suffix ? "" : "*";
  const glob = part.includes("*") ? part : `${before}${part}${after}`;
  return { form: "group", glob, kind: kindOf(byName.noun) };
}

function readName(phrase: string, literals: Literals): Reference | undefined {
  if (NO_NAME.test(phrase)) return undefined;
  const first = NOUN_FIRST.exec(phrase)?.groups;
  // In "the archive folder" the first noun is the name.
  const nounIsFirst = first && (first.called || !whole(NOUN).test(first.name ?? ""));
  const parts = nounIsFirst ? first : NOUN_LAST.exec(phrase)?.groups;
  if (!parts?.name) return undefined;
  const name = literals.value(parts.name);
  if (name === "") return undefined;
  const kind = kindOf(parts.noun) ?? (name.endsWith("/") ? "directory" : undefined);
  if (name.includes("*") && !literals.isQuoted(parts.name)) return { form: "group", glob: name };
  const certain =
    whole(LITERAL).test(parts.name) ||
    (SPACED_NAME.test(parts.name) && /\.\w+$/.test(name)) ||
    (parts.called ?? parts.bare) !== undefined ||
    (kind !== undefined && !parts.name.includes(" "));
  return { form: "name", name, kind, certain };
}

export function kindOf(noun: string | undefined): Kind | undefined {
  if (!noun) return undefined;
  if (new RegExp(`${FOLDER}$`, "i").test(noun)) return "directory";
  return new RegExp(`${FILE}$`, "i").test(noun) ? "file" : undefined;
}

/** The members of "a.txt, b.txt and c.txt". */
export function listMembers(phrase: string): string[] {
  return phrase.split(
    /,? (?:and|&) (?!(?:call|name) (?:it|them|the copy) )|, (?!called|named|call it|name it)/i,
  );
}
