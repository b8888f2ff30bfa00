import { html } from "hono/html";
import type { Html } from "./layout.ts";

/** The parts of JSON Schema that the API's description uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  prefixItems?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  [keyword: string]: unknown;
}

const CONSTRAINTS = [
  "format",
  "minimum",
  "exclusiveMinimum",
  "maximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "default",
];

/** A schema written as a TypeScript type, with links to the named ones. It belongs in a `pre`. */
export function schemaText(schema: Schema, indent = ""): Html {
  const textsOf = (schemas: Schema[]): Html[] => schemas.map((each) => schemaText(each, indent));
  const { $ref, allOf, prefixItems } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if ($ref) {
    const name = $ref.split("/").at(-1);
    return html`<a href="#type-${name}">${name}</a>`;
  }
  if (schema.enum) return html`${schema.enum.map((value) => JSON.stringify(value)).join(" | ")}`;
  if (choices) return joined(textsOf(choices), " | ");
  if (allOf) return joined(textsOf(allOf), " & ");
  if (prefixItems) return html`[${joined(textsOf(prefixItems), ", ")}]`;

  const textOfType = (type: string): Html => {
    if (type === "object") return objectText(schema, indent);
    if (type === "array") return html`Array&lt;${schemaText(schema.items ?? {}, indent)}&gt;`;
    return html`${type}`;
  };
  return joined([schema.type ?? "unknown"].flat().map(textOfType), " | ");
}

function objectText(schema: Schema, indent: string): Html {
  const { properties = {}, required = [], additionalProperties: rest } = schema;
  const inner = `${indent}  `;
  const line = (name: string, field: Schema): Html =>
    html`${inner}${name}: ${schemaText(field, inner)}${remark(field)}\n`;
  const lines = Object.entries(properties).map(([name, field]) =>
    line(required.includes(name) ? name : `${name}?`, field),
  );
  if (typeof rest === "object") lines.push(line("[key]", rest));
  return lines.length > 0 ? html`{\n${lines}${indent}}` : html`object`;
}

function remark(schema: Schema): Html | undefined {
  const constraints = CONSTRAINTS.filter((keyword) => keyword in schema).map(
    (keyword) => `${keyword} ${JSON.stringify(schema[keyword])}`,
  );
  const text = [schema.description, constraints.join(", ")].filter(Boolean).join(" ");
  return text ? html`  <span class="muted">// ${text}</span>` : undefined;
}

function joined(parts: Html[], separator: string): Html {
  return html`${parts.map((part, index) => html`${index > 0 && separator}${part}`)}`;
}
