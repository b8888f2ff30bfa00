import type { SyntaxNode } from "unbash";

const OPERATOR = /^(?:[;&|<>()]+|\]\])$/;

/**
 * What is wrong with a node that the parser accepts and bash does not, if anything. `inPattern`
 * is true where bash takes patterns such as `!(a)` without extglob.
 */
export function syntaxFault(
  node: SyntaxNode,
  source: string,
  inPattern: boolean,
): string | undefined {
  const follows = (pattern: RegExp, position = node.end): boolean => {
    pattern.lastIndex = position;
    return pattern.test(source);
  };
  const unexpected = (token: string, found: boolean): string | undefined =>
    found ? `unexpected token '${token}'` : undefined;

  switch (node.type) {
    case "ExtendedGlob":
      return inPattern ? undefined : `the pattern ${node.text} needs extglob`;
    case "Statement":
      return unexpected(";", follows(/[ \t]*(?:;[ \t]+|&[ \t]*);(?![;&])/y, node.command.end));
    case "Command":
      return unexpected("(", follows(/[ \t]*\(/y, node.name?.end) || follows(/[ \t]*\(/y));
    case "Pipeline":
      return node.commands.length === 0 && !follows(/[ \t]*(?:;(?!;)|[#\n]|$)/y)
        ? "a command is missing"
        : undefined;
    case "Redirect":
      return /^\d+$/.test(node.target?.text ?? "") &&
        !node.operator.endsWith("&") &&
        follows(/[<>]/y)
        ? "a redirect has no file"
        : undefined;
    case "CommandExpansion":
      return node.text.startsWith("${") && !node.text.endsWith("}") ? "unterminated ${" : undefined;
    case "HereDoc":
      // Bash only warns, but the text was most likely cut short.
      return node.closing ? undefined : `a here-document has no closing ${node.delimiter?.value}`;
    case "Function":
      return unexpected(
        node.name.text,
        OPERATOR.test(node.name.text) ||
          /^function\s+[<>]/.test(source.slice(node.pos, node.name.end)),
      );
    case "TestUnary":
      return unexpected(node.operand.text, OPERATOR.test(node.operand.text));
    case "TestBinary": {
      const sides = node.operator === "=~" ? [node.left] : [node.left, node.right];
      const stray = sides.find(({ text }) => OPERATOR.test(text));
      return stray && unexpected(stray.text, true);
    }
    default:
      return undefined;
  }
}
