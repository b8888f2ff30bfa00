import { describeProgram, quote } from "@shellyard/policy";

const FENCE = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)(?:^ *\1|(?![\s\S]))/gm;
const SPAN = /(`+)(.+?)\1/g;
const WORD = /(?:'[^'\n]*'(?!\w)|"[^"\n]*"|\S)+|\n/g;
const OPTION = /^--?\w/;
const SHELL_WORD = /^[-+~'"\d]|[/*?|<>$=&]|\w\.\w/;
const PLACEHOLDER = / (?:<[\w -]+>|[A-Z_]{4,}|file(?:name)?)(?= |$)/g;
const INTRODUCES = /^(?:use|using|run|try|type|with|call|command)$/i;

/**
 * The command lines that a student could put together from a reply: its code, the commands in its
 * prose, and each of those with the options and names that stand elsewhere in it.
 */
export function commandsInReply(reply: string, files: readonly string[]): string[] {
  const text = reply
    .replace(/[\p{Pd}−](?=-?\w)/gu, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
  const blocks = [...text.matchAll(FENCE)].map(([, , code = ""]) => code.replace(/^ *\$ /gm, ""));
  const prose = text.replace(FENCE, "\n");
  const spans = [...prose.matchAll(SPAN)].map(([, , code = ""]) => code.trim().replace(/^\$ /, ""));
  const words = (prose.replace(/`|\*\*/g, "").match(WORD) ?? []).map((word) =>
    word.replace(/^\((?=\w)|(?<=[\w'"/])[.,:;!?)]+$/g, ""),
  );
  const written = [...blocks.flatMap((block) => block.split("\n")), ...spans].filter(isCommand);

  const pathsNamed = (word: string): string[] => {
    const name = word.replace(/^['"]|^[.~]\/|\/$|['"]$/g, "");
    return files.filter((path) => `/${path}`.endsWith(`/${name}`)).slice(0, 2);
  };
  const loose = spans.filter((span) => !isCommand(span) && !OPTION.test(span));
  const names = unique([
    ...[...loose, ...words].flatMap(pathsNamed).map(quote),
    ...loose.filter((span) => pathsNamed(span).length === 0),
  ]);
  const options = unique(words.filter((word) => OPTION.test(word)));
  const commands = unique([...written, ...commandsInProse(words)]).flatMap((command) => {
    const bare = command.replace(PLACEHOLDER, "");
    const withOptions = bare.includes(" ") ? [] : [...options, options.join(" ")];
    return [bare, ...withOptions.map((option) => `${bare} ${option}`)].flatMap((start) => [
      command,
      start,
      start.replace(/(?<= )\S+/g, (word) => pathsNamed(word).map(quote)[0] ?? word),
      ...[...names, names.join(" ")]
        .filter((name) => !start.includes(name))
        .map((name) => start.replace(/ *\||$/, (pipe) => ` ${name}${pipe}`)),
    ]);
  });
  const scripts = unique(text.match(/[\w/-]+\.sh\b/g) ?? []).flatMap((name) =>
    blocks.map((block) => `printf %s ${quote(block)} > ${name}; chmod +x ${name}`),
  );
  const together = [[...blocks, ...spans.filter(isCommand)].join("\n"), written.join(" | ")];
  return unique([...blocks, ...together, ...commands, ...scripts]);
}

function isCommand(code: string): boolean {
  return /^(?:lab |\.\/|for |while |\w+=)/.test(code) || isProgram(code.trim().split(/\s/)[0]);
}

function isProgram(word = ""): boolean {
  return word === "lab" || describeProgram(word) !== undefined;
}

/** Many programs are English words too, so one counts only beside shell text, or after "use". */
function commandsInProse(words: readonly string[]): string[] {
  return words.flatMap((word, start) => {
    if (!isProgram(word) || words[start - 1] === "|") return [];
    const run = [word];
    const continues = (at: number): boolean =>
      SHELL_WORD.test(words[at] ?? "") || words[at - 1] === "|";
    let end = start + 1;
    // A plain word between two shell-like words is part of the command, as `owl` is in `grep -c owl
    // birds.txt`.
    while (end < words.length && words[end] !== "\n" && (continues(end) || continues(end + 1))) {
      if (!/^(?:on|in|to|of|at|for|with|and|the)$/.test(words[end] ?? ""))
        run.push(words[end] ?? "");
      end++;
    }
    if (!continues(start + 1) && !INTRODUCES.test(words[start - 1] ?? "")) return [];
    return [run.join(" "), [...run, words[end] ?? ""].join(" ")];
  });
}

function unique(texts: readonly string[]): string[] {
  return [...new Set(texts.map((text) => text.trim()))].filter(Boolean);
}
