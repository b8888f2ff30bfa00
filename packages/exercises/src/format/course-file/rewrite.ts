import { isDeepStrictEqual } from "node:util";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";

const STYLE = { lineWidth: 0, flowCollectionPadding: false };

/**
 * Rewrites valid YAML to hold new data, and keeps its comments, order and quoting wherever the data
 * is unchanged. `lost` has the comments that were removed along with their entries.
 */
export function rewriteYaml(source: string, wanted: object): { text: string; lost: string[] } {
  const document: Document = parseDocument(source, { uniqueKeys: false });
  const before = commentsOf(document);
  document.contents = rewritten(document, document.contents, wanted);
  const after = commentsOf(document);
  return { text: document.toString(STYLE), lost: before.filter((it) => !after.includes(it)) };
}

/** An alias is written out, since what it points at may have changed or gone. */
function rewritten(document: Document, node: unknown, wanted: unknown): Node {
  const isList = Array.isArray(wanted);
  const hasFields = typeof wanted === "object" && wanted !== null && !isList;
  if (isMap(node) && hasFields && node.items.length > 0) return withFields(document, node, wanted);
  if (isSeq(node) && isList && node.items.length > 0) return withItems(document, node, wanted);
  if (isScalar(node) && node.value === wanted) return node;
  const fresh: Node = document.createNode(wanted, { aliasDuplicateObjects: false });
  visit(fresh, {
    Seq(_, list) {
      list.flow = list.items.every((item) => isScalar(item) && !/\s/.test(`${item.value}`));
    },
  });
  if (!isNode(node)) return fresh;
  const { comment, commentBefore, spaceBefore } = node;
  return Object.assign(fresh, { comment, commentBefore, spaceBefore });
}

function withFields(document: Document, map: YAMLMap, wanted: object): YAMLMap {
  const fields = new Map(Object.entries(wanted).filter(([, value]) => value !== undefined));
  map.items = map.items.filter(({ key }) => fields.has(`${key}`));
  for (const [name, value] of fields) {
    const pair = map.items.find(({ key }) => `${key}` === name);
    const node = rewritten(document, pair?.value, value);
    if (pair) pair.value = node;
    else map.add(document.createPair(name, node));
  }
  return map;
}

function withItems(document: Document, list: YAMLSeq, wanted: unknown[]): YAMLSeq {
  const left = list.items.filter(isNode).map((node) => ({ node, name: nameOf(node.toJSON()) }));
  list.items = wanted.map((item) => {
    const index = left.findIndex(({ name }) => isDeepStrictEqual(name, nameOf(item)));
    return rewritten(document, index < 0 ? undefined : left.splice(index, 1)[0]?.node, item);
  });
  return list;
}

/** What an entry of a list is known by, whatever else in it changes. */
function nameOf(item: unknown): unknown {
  const { id, name, title } = Object(item);
  return id ?? name ?? title ?? item;
}

function commentsOf(document: Document): string[] {
  const comments: Node["comment"][] = [document.commentBefore, document.comment];
  visit(document, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  return comments.flatMap((text) => text?.split("\n").filter((line) => line.trim()) ?? []);
}
