const BINARY = { schema: { type: "string", format: "binary" } } as const;

/** Headers that make a browser save a reply under a name, and never show or run it. */
export function download(name: string, type = "application/octet-stream"): Record<string, string> {
  // RFC 8187 allows fewer characters than encodeURIComponent leaves alone.
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  const plain = name.replace(/[^\w. -]/g, "_");
  return {
    "Content-Type": type,
    "Content-Disposition": `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
  };
}

/** How a route describes a body or a reply that is a file. */
export function binaryContent<const Type extends string>(type: Type): Record<Type, typeof BINARY> {
  return { [type]: BINARY } as Record<Type, typeof BINARY>;
}
