import type { CheckOf } from "../format/schema/check-schema.ts";
import { render } from "../format/schema/template.ts";
import { PACKAGES } from "../machines/named-paths.ts";
import { textAt } from "../shared/tree.ts";
import { type CheckContext, type Finding, nameIn } from "./context.ts";

export function judgePackage(check: CheckOf<"package">, context: CheckContext): Finding {
  const heading = `Package: ${render(check.package, context.values)}`;
  const isInstalled = (textAt(context.now, PACKAGES) ?? "")
    .split("\n\n")
    .map((record) => record.split("\n"))
    .some(
      (lines) =>
        lines.includes(heading) && lines.some((it) => /^Status: \w+ ok installed$/.test(it)),
    );
  if (isInstalled === (check.state === "present")) return undefined;
  return `${nameIn("package", check.package, context)} is ${isInstalled ? "still" : "not"} installed.`;
}
