import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";
import type { z } from "zod";
import { lineAt, MAX_MISTAKES, type Mistake } from "../files/mistake.ts";
import { explainIssues, type FieldPath } from "./issues.ts";
import { isOnlyEntry } from "./list-of.ts";

export type Located<Value> =
  { value: Value; offsetOf: (path: FieldPath) => number } | { mistakes: Mistake[] };

/** Parses YAML against a schema, and traces each fault back to its line. */
export function parseYaml<Value>(
  file: string,
  source: string,
  schema: z.ZodType<Value>,
): Located<Value> {
  // The library's own search for repeated keys takes quadratic time.
  const options = { prettyErrors: false, uniqueKeys: false, logLevel: "error" } as const;
  const document = parseDocument(source, options);
  const at = (offset: number, cause: string): Located<Value> => ({
    mistakes: [{ file, line: lineAt(source, offset), cause }],
  });

  const bare = barePlaceholder(document, source);
  if (bare !== undefined) return at(bare, 'A value that starts with {{ needs quotes: "{{name}}".');
  // One YAML mistake causes many errors, and only the first is useful.
  const [error] = document.errors;
  if (error) {
    const line = source.split("\n")[lineAt(source, error.pos[0]) - 1];
    if (line?.includes("\u00a0")) {
      return at(
        error.pos[0],
        "This line has a no-break space, which YAML takes for a letter. Retype its spaces.",
      );
    }
    const advice = error.code === "BLOCK_AS_IMPLICIT_KEY" ? ' Quote text that holds ": ".' : "";
    return at(error.pos[0], `This is not valid YAML: ${error.message}.${advice}`);
  }

  const repeated = repeatedKey(document);
  if (repeated) return at(repeated.range?.[0] ?? 0, `"${repeated.value}" is given twice.`);

  keepNumbersAsWritten(document);
  let data: unknown;
  try {
    // Copying the data throws on a circular alias, so that one is refused.
    data = JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch (cause) {
    const reason = (cause as Error).message.split("\n")[0];
    const advice = "A value that starts with * needs quotes.";
    return at(Math.max(0, source.search(/(?<=[\s[])\*/)), `${reason}. ${advice}`);
  }

  const parsed = schema.safeParse(data);
  if (parsed.success) return { value: parsed.data, offsetOf: (path) => offsetOf(document, path) };
  const mistakes = explainIssues(parsed.error.issues.slice(0, MAX_MISTAKES), data)
    .slice(0, MAX_MISTAKES)
    .map(({ path, cause }) => ({ file, line: lineAt(source, offsetOf(document, path)), cause }));
  return { mistakes };
}

/** To YAML, an unquoted `{{name}}` is a map inside a map. */
function barePlaceholder(document: Document, source: string): number | undefined {
  let found: number | undefined;
  visit(document, {
    Map(_, { range }) {
      if (range && source.startsWith("{{", range[0])) found ??= range[0];
    },
  });
  return found;
}

function repeatedKey(document: Document): Scalar | undefined {
  let found: Scalar | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) found ??= key;
        seen.add(key.value);
      }
    },
  });
  return found;
}

const QUANTITIES = ["points", "timeout", "weight"];
const WORDS = ["right", "wrong", "answer"];

/** `007` and `1.10` would otherwise reach a comparison as `7` and `1.1`. */
function keepNumbersAsWritten(document: Document): void {
  visit(document, {
    Pair(_, pair) {
      // `true` and `false` are commands, and the two choices of many a question.
      const { key, value } = pair;
      if (isScalar(key) && WORDS.includes(`${key.value}`) && isScalar(value)) {
        if (typeof value.value === "boolean") value.value = value.source;
      }
      const isQuantity = isScalar(pair.key) && QUANTITIES.includes(`${pair.key.value}`);
      return isQuantity ? visit.SKIP : undefined;
    },
    Scalar(_, node) {
      if (typeof node.value === "number" && `${node.value}` !== node.source) {
        node.value = node.source;
      }
    },
  });
}

/** Where the field is, or else the nearest thing around it that was written. */
function offsetOf(document: Document, path: FieldPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => `${key}` === String(step)) : undefined;
    if (!pair && isOnlyEntry(step, isSeq(node))) continue;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start) && start.range) offset = start.range[0];
  }
  return offset;
}
