const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

/** A lab's origin, from its address as someone typed it or copied it from any of its pages. */
export function labAddress(given: string): string {
  const text = given.trim();
  const hasScheme = text.includes("://");
  const url = URL.parse(hasScheme ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Error("A lab's address looks like https://lab.example.edu or 127.0.0.1:8080.");
  }
  return !hasScheme && LOOPBACK.test(url.hostname) ? labAddress(`http://${text}`) : url.origin;
}

/** Whether others on the network could read what is sent there. */
export function isExposed(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === "http:" && !LOOPBACK.test(hostname);
}
