import type { Effect, Span } from "../decision/decision.ts";
import { LIMITS, TooComplex } from "../decision/limits.ts";
import type { Tree } from "../files/tree.ts";
import type { RuleId } from "../rules/rules.ts";
import { type ParsedScript, parseBash, type SyntaxNode, spanOf } from "../syntax/parse.ts";
import { ANY, isKnown, NUMBER } from "../text/unknown.ts";
import type { DraftEffect, Invocation, Ledger } from "./ledger.ts";
import { type Shell, startShell } from "./state.ts";

/** A word after expansion, and where it came from. Its text may have holes. */
export interface Field {
  readonly text: string;
  readonly span: Span;
  /** For `declare name=(…)`, whose text is only the name: the array's items. */
  readonly items?: readonly string[];
}

interface Located {
  readonly pos: number;
  readonly end: number;
}

/** Where in a line the judge is. */
export interface Context {
  readonly ledger: Ledger;
  /** The two ways back into the judge, for substitutions and for programs that run others. */
  readonly walk: (node: SyntaxNode, shell: Shell, context: Context) => readonly Shell[];
  readonly invoke: (step: Step, words: readonly Field[]) => void;
  readonly depth: number;
  /** The functions that are running, outermost first. */
  readonly calls: readonly string[];
  /** Whether the shell is `sh`, which neither splits nor globs the name in a redirect. */
  readonly plainShell?: boolean;
  /** Whether it runs under `sudo`, on a machine where that works. */
  readonly asRoot?: boolean;
  readonly inLoop: boolean;
  /** Whether this runs beside other commands, in a pipeline or in the background. */
  readonly concurrent: boolean;
  /** Inside text that was parsed apart from the line, the span that stands for all of it. */
  readonly pin?: Span | undefined;
  /** What arrives on standard input, if it is known. */
  readonly input?: string | undefined;
}

/** The judging of one command in one state of the shell. */
export class Step {
  shell: Shell;
  context: Context;
  /** The program that findings are put down to. */
  invocation: Invocation | undefined;
  /** Set by a command that can leave the shell in more than one state. */
  outcomes: readonly Shell[] | undefined;

  constructor(shell: Shell, context: Context) {
    this.shell = { ...shell, status: "either", output: undefined };
    this.context = context;
    context.ledger.budget.spend();
  }

  get ledger(): Ledger {
    return this.context.ledger;
  }

  spanOf(node: Located): Span {
    return this.context.pin ?? spanOf(node);
  }

  fieldOf(node: Located & { readonly text: string }): Field {
    return { text: node.text, span: this.spanOf(node) };
  }

  variable(name: string): string {
    const items = this.shell.variables.get(name)?.items;
    if (items?.length === 0 && name === "IFS") return " \t\n";
    return items ? (items[0] ?? "") : ANY;
  }

  flag(rule: RuleId, at: Field, subject = at.text): void {
    const finding = { rule: this.#applicable(rule), subject, span: at.span, by: this.invocation };
    this.ledger.findings.push(finding);
  }

  /** Like `flag`, for a question that no pattern on the allow list drops. */
  insist(rule: RuleId, at: Field, subject = at.text): void {
    this.ledger.findings.push({ rule, subject, span: at.span });
  }

  /** Entries name the rule for a lone sandbox, which has neither a network nor root. */
  #applicable(rule: RuleId): RuleId {
    if (rule === "network" && this.ledger.machines) return "unknown-host";
    const needsRoot = rule === "privilege" || rule === "system-control";
    return needsRoot && this.context.asRoot ? "administers" : rule;
  }

  flagPath(rule: RuleId, at: Field, path: string | undefined): void {
    this.flag(rule, at, path === undefined ? at.text : this.ledger.bounds.describe(path));
  }

  record(effect: {
    kind: Effect["kind"];
    path?: string | undefined;
    from?: string | undefined;
    host?: string | undefined;
  }): DraftEffect {
    const { kind, path, from, host } = effect;
    const draft = { kind, ...(path && { path }), ...(from && { from }), ...(host && { host }) };
    this.ledger.effects.push(draft);
    return draft;
  }

  update(changes: Partial<Shell>): void {
    this.shell = { ...this.shell, ...changes };
  }

  changeFiles(change: (tree: Tree) => Tree): void {
    this.update({ tree: change(this.shell.tree) });
  }

  /** Does `work` on syntax whose positions are not the line's own. */
  pinned<Result>(span: Span, work: () => Result): Result {
    const outer = this.context;
    this.context = this.deeper({ pin: span });
    const result = work();
    this.context = outer;
    return result;
  }

  deeper(changes: Partial<Context> = {}): Context {
    if (this.context.depth >= LIMITS.nesting) throw new TooComplex();
    return { ...this.context, depth: this.context.depth + 1, ...changes };
  }

  /** Judges `$(…)`, backquotes or `<(…)`, and gives what is known of the text that results. */
  substitute(node: Located & { readonly script: ParsedScript | undefined }): string {
    const { script } = node;
    if (!script) throw new TooComplex();
    const pin = script.source === undefined ? this.context.pin : this.spanOf(node);
    const shells = this.context.walk(
      script,
      this.shell,
      this.deeper({ pin, input: undefined, inLoop: false }),
    );
    this.keepFilesOf(shells);
    const numeric = shells.every(({ output }) => output?.trimEnd() === NUMBER);
    return numeric && script.commands.length === 1 ? NUMBER : ANY;
  }

  /** Judges text as bash, starting from `shell`, and gives the states that it can end in. */
  interpret(
    source: Field,
    shell: Shell,
    calls = this.context.calls,
    input?: string,
  ): readonly Shell[] {
    this.ledger.budget.spend(source.text.length / 16);
    const parsed = parseBash(source.text);
    if ("script" in parsed) {
      const context = this.deeper({ pin: source.span, input, inLoop: false, calls });
      return this.context.walk(parsed.script, shell, context);
    }
    this.flag(parsed.fault.rule, source, parsed.fault.message);
    return [shell];
  }

  /** Judges a program that this one starts. Only its changes to files outlast it. */
  spawn(words: readonly Field[], shell = this.shell): void {
    const child = new Step({ ...shell, functions: new Map() }, this.deeper());
    this.context.invoke(child, words);
    this.keepFilesOf(child.outcomes ?? [child.shell]);
  }

  /** Judges text that this program gives to a new shell. */
  spawnShell(source: Field, parameters?: readonly string[], input?: string): void {
    if (!isKnown(source.text)) this.flag("runtime-program", source);
    // Holes may be filled with any syntax, so text that has them can only add to what is found.
    if (!isKnown(source.text) && "fault" in parseBash(source.text)) return;
    this.keepFilesOf(this.interpret(source, startShell(this.shell, parameters), [], input));
  }

  keepFilesOf(shells: readonly Shell[]): void {
    const [first = this.shell.tree, ...rest] = shells.map(({ tree }) => tree);
    this.update({ tree: rest.reduce((all, tree) => all.or(tree), first) });
  }
}
