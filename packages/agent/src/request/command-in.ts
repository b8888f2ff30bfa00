import { describeProgram } from "@shellyard/policy";

const LEAD_IN =
  /\b(?:explain|what (?:does|would|will)|if i (?:run|type|use))(?: (?:to me|what|the|this|command|running)\b)*:? /i;
const TAIL = / (?:command|do|does|mean|means|to me|for me|please)\b|\?$|(?<=\w)\.$|\n/i;

/** The command line that a request for an explanation is about, if it begins with a known program. */
export function commandIn(request: string): string | undefined {
  const quoted = /`([^`]+)`/.exec(request)?.[1];
  const lead = LEAD_IN.exec(request);
  const asked =
    lead &&
    request
      .slice(lead.index + lead[0].length)
      .trim()
      .split(TAIL)[0];
  const line = quoted ?? asked?.replace(/^["“](.*)["”]$/, "$1");
  return line && describeProgram(line.split(" ")[0] ?? "") ? line : undefined;
}
