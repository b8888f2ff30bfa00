import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, expect, test } from "vitest";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());
const { body: document } = await lab.nobody.get("/openapi.json");

function* schemasWithDefaults(node, path = []) {
  if (typeof node !== "object" || node === null) return;
  // Among responses, `default` stands for any other status.
  if ("default" in node && path.at(-1) !== "responses") yield [path.join(" "), node];
  for (const [key, child] of Object.entries(node))
    yield* schemasWithDefaults(child, [...path, key]);
}

test("the description is valid OpenAPI 3.1", async () => {
  expect(await new Validator().validate(document)).toEqual({ valid: true });
});

test("each default in it fits its own schema", () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const { components } = document;
  const schemas = [...schemasWithDefaults(document)];
  const unfit = schemas.filter(
    ([, schema]) => !ajv.validate({ ...schema, components }, schema.default),
  );
  expect(schemas.length).toBeGreaterThan(20);
  expect(unfit).toEqual([]);
});
