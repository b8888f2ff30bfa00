/** How long to wait before connecting again. Jitter keeps a whole class from returning at once. */
export function retryDelay(failures: number): number {
  return Math.min(5_000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}
