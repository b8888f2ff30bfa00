import { html, raw } from "hono/html";
import { type Html, helpPage } from "./layout.ts";
import { renderMarkdown } from "./markdown.ts";
import { type Schema, schemaText } from "./schema-text.ts";

interface Message {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  summary: string;
  description?: string;
  "x-access": string;
  "x-during-exam"?: string;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

/** The parts of the OpenAPI description that the reference shows. */
export interface ApiDescription {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

type Route = Operation & { method: string; path: string };

/** One page, so that the browser's own search finds any route. */
export function apiReference({ paths, components }: ApiDescription, root: string): Html {
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(
      ([method, operation]): Route => ({ ...operation, method, path: path.slice(root.length) }),
    ),
  );
  routes.sort((a, b) => a.path.localeCompare(b.path, "en"));
  const groups = [...Map.groupBy(routes, ({ path }) => resourceOf(path))];
  const types = Object.entries(components.schemas).sort(([a], [b]) => a.localeCompare(b, "en"));

  const body = html`<h1>API reference</h1>
    <p>A script can do all that the pages do. Every path here is under <code>${root}</code>.</p>
    <pre tabindex="0"><code>curl -H "Authorization: Bearer $TOKEN" "$LAB${root}/me"</code></pre>
    <p>
      The manual explains <a href="/help/developers/api">tokens, errors and streams</a>. To generate
      a client, use the <a href="${root}/openapi.json">OpenAPI description</a>.
    </p>
    ${groups.map(([name, own]) => html`<h2 id="${anchorOf(name)}">${name}</h2>${own.map(routeEntry)}`)}
    <h2 id="types">Types</h2>
    ${types.map(([name, schema]) => html`<h3 id="type-${name}">${name}</h3>${schemaBlock(schema)}`)}`;
  const menu = [
    { title: "Routes", links: groups.map(([title]) => ({ title, href: `#${anchorOf(title)}` })) },
    { title: "Types", links: types.map(([title]) => ({ title, href: `#type-${title}` })) },
  ];
  return helpPage({ title: "API reference", href: "/help/api", body, menu });
}

/** A path's first part. Most routes are under a course, so those are grouped by their next part. */
function resourceOf(path: string): string {
  const parts = path.replace(/\.\w+$/, "").split("/");
  return parts.slice(0, parts[1] === "courses" && parts.length > 3 ? 4 : 2).join("/");
}

function anchorOf(resource: string): string {
  return resource.slice(1).replace("/{id}/", "-");
}

function routeEntry(route: Route): Html {
  const { method, path, summary, description, requestBody, responses } = route;
  const duringExam = route["x-during-exam"];
  return html`<details>
    <summary><code><b>${method.toUpperCase()}</b> ${path}</code> <span class="muted">${summary}</span></summary>
    ${description && prose(description)}
    <p>
      Who may call it: <code>${route["x-access"]}</code>.
      ${duringExam && html`For a student in an exam: <code>${duringExam}</code>.`}
    </p>
    ${parameterBlocks(route)}
    ${requestBody && messageBlock("Body", requestBody)}
    ${Object.entries(responses).map(([status, reply]) =>
      messageBlock(status === "default" ? "Any other reply" : `Reply ${status}`, reply),
    )}
  </details>`;
}

function parameterBlocks({ parameters = [] }: Operation): Html[] {
  return [...Map.groupBy(parameters, (parameter) => parameter.in)].map(([place, own]) => {
    const properties = Object.fromEntries(own.map(({ name, schema }) => [name, schema]));
    const required = own.filter((parameter) => parameter.required).map(({ name }) => name);
    return html`<h3>In the ${place}</h3>${schemaBlock({ type: "object", properties, required })}`;
  });
}

function messageBlock(title: string, { description, content = {} }: Message): Html {
  return html`<h3>${title} <span class="muted">${Object.keys(content).join(", ")}</span></h3>
    ${description && prose(description)}
    ${Object.values(content).map(({ schema }) => schema && schemaBlock(schema))}`;
}

/** OpenAPI's descriptions are Markdown. */
function prose(description: string): Html {
  return raw(renderMarkdown(description, (href) => href).html);
}

function schemaBlock(schema: Schema): Html {
  return html`<pre tabindex="0"><code>${schemaText(schema)}</code></pre>`;
}
