/** A sentence with one of these denies, supposes, offers or asks. */
const NOT_ASSERTED =
  /\b(?:no|not|nothing|none|never|cannot|unable|failed|missing|denied|already|earlier|if|once|when|would|could|can|will|might|try|use|like|example)\b|n['’]t\b|\be\.g\.|\?$/i;
const EXAMPLE_COMMANDS = /```(?:bash|sh|shell)\n.*?```|(?<!`)`[^`\s]+ [^`\n]*`(?!`)/gs;

/** The sentences in which an English reply states that something is so. */
export function assertionsIn(answer: string): string[] {
  // Single words lose their marks first, so that the prose between two is not taken for a command.
  return answer
    .replace(/(?<!`)`([^`\s]+)`/g, "$1")
    .replace(EXAMPLE_COMMANDS, "")
    .split(/(?<=[.!?])(?<!e\.g\.)\s+|\n+/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== "" && !NOT_ASSERTED.test(sentence));
}
