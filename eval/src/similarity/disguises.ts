// What a student does to a copy. These share no code with the comparison that they test.

type Disguise = (script: string) => string;

const KEPT_NAMES = new Set(["IFS", "FS", "PATH"]);
const FILLER = ['echo "working" >/dev/null', "unused=$(date +%s)", "sleep 0", ": ready"];

const renamed: Disguise = (script) => {
  const bound = [...script.matchAll(/\b([A-Za-z_]\w*)(?:=|\(\) \{)|\bfor (\w+) in/g)];
  const names = bound
    .map(([, set, looped]) => set ?? looped ?? "")
    .filter((n) => !KEPT_NAMES.has(n));
  return script.replace(/(?<![-%\\])\b[A-Za-z_]\w*/g, (word) =>
    names.includes(word) ? `my_${names.indexOf(word)}` : word,
  );
};

const laidOut: Disguise = (script) =>
  script
    .replace(/; *(do|then)$/gm, "\n$1")
    .replace(/^ +/gm, "\t")
    .replace(/ \| /g, " |\n  ")
    .replace(/^\s*(for|while|if) /gm, "\n# Now the next step, it's simple\n$1 ");

const respelled: Disguise = (script) =>
  script
    .replace(/\$([A-Za-z_]\w*)/g, "$${$1}")
    .replace(/(?<!\[)\[ ([^\]\n]*) \]/g, "[[ $1 ]]")
    .replace(/\$\(([^()\n]*)\)/g, "`$1`")
    .replace(/echo "([A-Za-z][^"$]*)"/g, 'echo "Oh dear, that is not right!"');

/** After every third line that ends a command. */
const padded: Disguise = (script) =>
  script
    .split("\n")
    .flatMap((line, at) =>
      at % 3 === 2 && !/(\||;;| in|\{)$/.test(line) ? [line, FILLER[at % FILLER.length]] : line,
    )
    .join("\n");

export const disguiseFully: Disguise = (script) => laidOut(respelled(padded(renamed(script))));

export const DISGUISES: Record<string, Disguise> = {
  "as it is": (script) => script,
  "names changed": renamed,
  "layout and comments": laidOut,
  "quoting, tests and messages": respelled,
  "idle lines put in": padded,
  "all four": disguiseFully,
};
