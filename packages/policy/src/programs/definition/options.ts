import type { Field } from "../../state/step.ts";
import type { MachineProgram, Role } from "./program.ts";

export interface Option {
  /** In full, however it was shortened or bundled. */
  readonly name: string;
  readonly word: Field;
  readonly value?: Field | undefined;
  /** Absent when the program's entry does not list it. */
  readonly role?: Role | "flag" | undefined;
}

/** A program's arguments, sorted the way that GNU getopt sorts them. */
export class Call {
  readonly program: Field;
  readonly args: readonly Field[];
  readonly options: Option[] = [];
  readonly operands: Field[] = [];
  /** The arguments that the program could still have read as options. */
  readonly exposed: Field[] = [];

  constructor(entry: MachineProgram, program: Field, args: readonly Field[]) {
    this.program = program;
    this.args = args;
    const known = specsOf(entry);
    const rest = args.values();
    let open = entry.syntax !== "raw";
    for (const word of rest) {
      if (open && word.text === "--") open = false;
      else if (open && word.text.startsWith("--")) this.options.push(longOption(known, word, rest));
      else if (open && /^-./s.test(word.text))
        this.options.push(...shortOptions(known, word, rest));
      else {
        this.operands.push(word);
        if (open) this.exposed.push(word);
        if (entry.syntax === "ordered") open = false;
      }
    }
  }

  find(names: string): Option[] {
    const wanted = names.split(" ");
    return this.options.filter(({ name }) => wanted.includes(name));
  }

  has(names: string): boolean {
    return this.find(names).length > 0;
  }

  values(names: string): Field[] {
    return this.find(names).flatMap(({ value }) => value ?? []);
  }

  value(names: string): Field | undefined {
    return this.values(names).at(-1);
  }

  /** A word that the line does not spell, such as the `.` of a bare `ls`. */
  implied(text: string): Field {
    return { text, span: this.program.span };
  }
}

interface Spec {
  readonly role: Role | "flag";
  readonly attachedOnly: boolean;
}
type Specs = ReadonlyMap<string, Spec>;
type Rest = Iterator<Field, undefined>;

const compiled = new WeakMap<MachineProgram, Specs>();

function specsOf(entry: MachineProgram): Specs {
  const cached = compiled.get(entry);
  if (cached) return cached;
  const specs = new Map<string, Spec>();
  const flags = [entry.flags, entry.followsLinks, ...Object.values(entry.triggers ?? {})];
  const lists = [["flag", flags.join(" ")], ...Object.entries(entry.options ?? {})];
  for (const [role, names] of lists as [Spec["role"], string][]) {
    for (const name of names.split(" ").filter(Boolean)) {
      specs.set(name.replace(/\?$/, ""), { role, attachedOnly: name.endsWith("?") });
    }
  }
  compiled.set(entry, specs);
  return specs;
}

function longOption(known: Specs, word: Field, rest: Rest): Option {
  const equals = word.text.indexOf("=");
  const written = equals < 0 ? word.text : word.text.slice(0, equals);
  const attached = equals < 0 ? undefined : { ...word, text: word.text.slice(equals + 1) };
  const fits = known.has(written)
    ? [written]
    : [...known.keys()].filter((name) => name.startsWith(written));
  // If a shortened option fits several, assume one that affects the decision.
  const name = fits.find((fit) => known.get(fit)?.role !== "text") ?? fits[0] ?? written;
  const spec = known.get(name);
  const takesNext = spec && spec.role !== "flag" && !spec.attachedOnly;
  const value = attached ?? (takesNext ? rest.next().value : undefined);
  // What looks like a shortened option may be a whole one that is not listed, and takes no value.
  const doubtful = name !== written && !attached && spec?.role === "text";
  return { name, word, value, role: doubtful ? "maybe" : spec?.role };
}

function shortOptions(known: Specs, word: Field, rest: Rest): Option[] {
  const options: Option[] = [];
  for (let at = 1; at < word.text.length; at++) {
    const name = `-${word.text[at]}`;
    const spec = known.get(name);
    if (!spec || spec.role === "flag") {
      options.push({ name, word, role: spec?.role });
      continue;
    }
    const attached =
      at + 1 < word.text.length ? { ...word, text: word.text.slice(at + 1) } : undefined;
    const value = attached ?? (spec.attachedOnly ? undefined : rest.next().value);
    return [...options, { name, word, value, role: spec.role }];
  }
  return options;
}
