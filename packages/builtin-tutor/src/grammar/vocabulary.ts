/** Classes of words, in the notation of wordings. */

export const FOLDER = "(folder|directory|dir|subfolder|subdirectory|sub-folder|sub-directory)";
export const FOLDERS =
  "(folders|directories|dirs|subfolders|subdirectories|sub-folders|sub-directories)";
export const FILE = "([text|shell|bash|python] (file|script)|document)";
export const THE = "(the|my|our|this|that)";
export const ALL_THE = "[(all|any|both) [of]] [the|my]";
export const CALLED =
  "([(that|which) is] (called|named|titled)|with the name|[and] (call|name) (it|them|the copy))";
export const IN = "(in|inside [of]|within|under)";
export const INTO = "([over|back] (to|into|in to)|in|inside [of]|onto|under)";
export const OF = "(of|in|from)";
export const THAT_IS = "[that|which] [is|are]";
export const CONTENTS = "(contents|content)";
export const LINES = "(lines|line|rows|row|entries)";

export const WANT = "(i (need|want|would like)|give me|get me)";
export const SHOW =
  "((show|display|print|view|see|output|get|give|tell|check|list) [me|us] [out]|type out|" +
  `look (at|in|inside)|(take|have) a look (at|in|inside)|peek (at|in|inside)|pull up|i (need|want))`;
/** Opens a request to see something, and may be left out. */
export const ASK = `[${SHOW}|read [me]|what (is|are|was|were)|find [me]|calculate] [only|just]`;
export const SEARCH = "(search|look|grep|find [me]|hunt|scan|locate|check)";
export const CREATE = "((create|make|generate|set up) [me])";
export const DELETE =
  "(delete|remove|erase|rm|del|trash|discard|wipe|get rid of|throw (away|out)|clean up)";
export const COUNT = `([count] how many|count [up] [all] [the] [[total] number of]|${ASK} [the] [total] (number|count) of)`;

function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Words that begin another part of a request. Unquoted text that has one may have swallowed it. */
export const CONNECTIVES = setOf(`
  and then but or if unless when while because so except without using please times twice again
  each every file files folder folders directory directories line lines instead not too also only`);

/** Words that hold a sentence together, and so are neither a name nor a search term. */
export const FUNCTION_WORDS = setOf(`
  ${[...CONNECTIVES].join(" ")} a an the my our your his her their its this that these those it them
  i me we us you all any some no both another other everything anything something nothing somewhere
  here there up down out back away over in into inside on onto at to from of for with by as under
  about before after between is are was were be do does did have has can what which who where why
  how called named new now more one ones thanks 's`);

/** Words that describe text or a name, where the student hardly means the word itself. */
export const DESCRIPTIONS = setOf(`
  text word words number numbers digit digits letter letters character characters vowel vowels space
  spaces whitespace tab tabs comma commas dash dashes hyphen hyphens underscore underscores dot dots
  period periods colon colons semicolon semicolons slash slashes quotes punctuation newline newlines
  blank blanks empty duplicate duplicates repeats typos emails urls comments header headers column
  columns uppercase lowercase capitals caps date dates timestamp today name names contents content
  output result results list random permission permissions extension extensions pattern string
  hidden temporary temp private big large small long short first last same different unique
  executable writable readable read-only shared secure nested separate second parent symbolic
  clipboard backwards reverse alphabetically recursively`);
