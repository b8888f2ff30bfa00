import type { Shell, Variable } from "../state/state.ts";
import type { Field, Step } from "../state/step.ts";
import type { Assignment } from "../syntax/parse.ts";
import { ANY, MANY, NUMBER } from "../text/unknown.ts";
import { evaluateText } from "./arithmetic.ts";
import { expandText, expandWord } from "./words.ts";

export const IDENTIFIER = /^[A-Za-z_]\w*$/;

/** Variables that choose which code runs, or that change what an understood command does. */
const SENSITIVE = new RegExp(
  `^(?:${[
    "PATH CDPATH HOME SHELL ENV SHELLOPTS BASHOPTS BASH_\\w+ EXECIGNORE GLOBIGNORE GLOBSORT",
    "PS[0-4] PROMPT_COMMAND POSIXLY_CORRECT _POSIX2_VERSION DIRSTACK FUNCNEST HISTFILE",
    "LD_\\w+ GCONV_PATH GLIBC_\\w+ LOCPATH NLSPATH MALLOC_\\w+ TEXTDOMAIN\\w* TERMINFO\\w* TZDIR",
    "\\w*PAGER EDITOR VISUAL BROWSER LESS\\w* MORE MAN(?:OPT|PATH|ROFF\\w+|LESS|_\\w+) GROFF_\\w+",
    "TMPDIR XDG_\\w+ GIT_\\w+ PYTHON\\w+ PERL\\w+ RUBY\\w+ NODE_\\w+ G?AWK\\w+ RIPGREP_\\w+",
    "TAR_OPTIONS TAPE GZIP BZIP2? XZ_\\w+ ZSTD_\\w+ (?:UN)?ZIP(?:OPT|INFO|INFOOPT)? GREP GREP_OPTIONS",
    "MAGIC DATEMSK BC_ENV_ARGS VERSION_CONTROL SIMPLE_BACKUP_SUFFIX MAKEFLAGS",
  ]
    .join(" ")
    .replaceAll(" ", "|")})$`,
);
/** Variables that bash evaluates as arithmetic when they are assigned. */
const INTEGER = /^(?:S?RANDOM|SECONDS|OPTIND|HISTCMD|BASHPID|LINENO|MAILCHECK)$/;
/** Variables that do not keep what they are assigned. */
const VOLATILE = /^(?:_|BASH_REMATCH|FUNCNAME|GROUPS|EPOCHREALTIME)$/;

/** Sets a variable, or with no items unsets it. */
export function assign(step: Step, name: Field, items: readonly string[], exported = false): void {
  if (!IDENTIFIER.test(name.text)) {
    // A name may carry a subscript, and bash runs any command in that.
    const [, array, subscript = name.text] = /^([A-Za-z_]\w*)\[(.*)\]$/s.exec(name.text) ?? [];
    evaluateText(step, { ...name, text: subscript });
    if (array) assign(step, { ...name, text: array }, [MANY]);
    return;
  }
  if (SENSITIVE.test(name.text)) step.flag("environment", name);

  const attribute = INTEGER.test(name.text) ? "integer" : step.analysis.attributes.get(name.text);
  let kept = attribute || VOLATILE.test(name.text) ? [MANY] : items;
  if (attribute === "integer") {
    for (const text of items) if (text !== NUMBER) evaluateText(step, { ...name, text });
    if (items.length === 1) kept = [NUMBER];
  }
  const wasExported = items.length > 0 && step.shell.variables.get(name.text)?.exported === true;
  step.analysis.budget.spend(step.shell.variables.size / 32);
  step.shell = withVariable(step.shell, name.text, {
    items: kept,
    exported: exported || wasExported,
  });
}

/** Carries out `name=value`, `name+=value`, `name[i]=value` or `name=(items)`. */
export function applyAssignment(step: Step, node: Assignment, exported = false): void {
  const name = { text: node.name, span: step.spanOf(node) };
  const old = step.shell.variables.get(node.name)?.items;
  let items: readonly string[];
  if (node.value.type === "ArrayValue") {
    const { elements } = node.value;
    const keyed = elements.filter((element) => /^\[.*\]\+?=/s.test(element.text));
    for (const element of keyed) {
      const { text, span } = expandText(step, element);
      evaluateText(step, { text: text.slice(0, text.lastIndexOf("]")), span });
    }
    const fields = elements.flatMap((element) => expandWord(step, element));
    const head = node.append ? (old ?? [MANY]) : [];
    items = keyed.length > 0 ? [MANY] : [...head, ...fields.map(({ text }) => text)];
  } else {
    const head = node.append ? (old ? (old[0] ?? "") : ANY) : "";
    items = [head + expandText(step, node.value).text, ...(old?.slice(1) ?? [])];
  }
  if (node.index) {
    evaluateText(step, expandText(step, node.index));
    items = [MANY];
  }
  assign(step, name, items, exported);
}

export function withVariable(shell: Shell, name: string, variable: Variable | undefined): Shell {
  const variables = new Map(shell.variables);
  if (variable) variables.set(name, variable);
  else variables.delete(name);
  return { ...shell, variables };
}
