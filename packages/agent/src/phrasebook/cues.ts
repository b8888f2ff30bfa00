import type { Job } from "./job.ts";
import { LESSON } from "./jobs/lessons.ts";

const CLAUSE = "(?:^|[,.;:?] |\\b(?:so|just|please|you|to) )";
const verb = (verbs: string): RegExp => new RegExp(`${CLAUSE}(?:${verbs})\\b`, "i");

/** Words that leave little doubt, each with what the command for them must hold. */
const CUES: readonly (readonly [said: RegExp, command: RegExp])[] = [
  [
    /\bhow (?:many|often)\b|\b(?:word|line) count\b|(?<!line |word |as a )\bnumber of\b/i,
    /\bwc |grep -v?c|uniq -c|^du |> NEW/,
  ],
  [verb("count|tally"), /\bwc |grep -v?c|uniq -c/],
  [
    verb("delete|erase|get rid of|throw (?:away|out)"),
    /^rm|-delete|^sed -i|^truncate|^sort -u|^chmod/,
  ],
  [verb("rename"), /\bmv |^sed -i 's/],
  [verb("move"), /\b(?:mv|cd) /],
  [verb("copy|duplicate"), /\bcp |>/],
  [/\bzip(?:ped)?\b/i, /zip|\btar |^(?:mv|cp|rm|find|ls|wc -c) /],
  [/\bpermissions?\b/i, /chmod|^stat |^ls -l|-m 700/],
  [/\bwrite (?:permission|access)|\bwritable/i, /chmod .*(?:[+-]r?w|MODE|\d)|^stat |^ls -l/],
  [/\bread (?:permission|access)/i, /chmod .*(?:[+-]r|MODE|\d)|^stat |^ls -l/],
  [/\bchmod\b|\baccess\b/i, /chmod|^stat |^ls -l|^grep /],
  [verb("gzip"), /gzip|-cz/],
  [verb("extract|unpack|untar|unzip"), /tar -x|unzip|^grep |^cut /],
  [verb("tar|pack|archive|compress|bundle"), /tar -c|zip /],
  [verb("append"), />>/],
  [verb("take me|go (?:in)?to|cd"), /\bcd /],
  [/\b(?:lines|rows)\b.*(?:n't|not) (?:have|contain|mention|say|include)\b/i, /-v|!d/],
  [/(?<![\w$/])[a-z]+\/\$?\w+\/\$?\w/i, /mkdir -p|^cd /],
  [
    verb("make(?! sure)|create"),
    /> |^(?:mkdir|touch|chmod|cp|mv|ln|tar -c|g?zip|sed -i|sort .*-o|truncate)/,
  ],
  [/\b(?:as a|in) numbers?\b|\b(?:octal|numeric(?:ally)?)\b/i, /%a|^sort .*-n|MODE/],
];
const ODDS_AGAINST_A_CUE = 0.0002;

/** How well a job agrees with the telling words of a request, from 1 down to nearly 0. */
export function agreement(job: Job, request: string): number {
  if (job === LESSON) return 1;
  const against = CUES.filter(
    ([said, command]) => said.test(request) && !command.test(job.command),
  );
  return ODDS_AGAINST_A_CUE ** against.length;
}
