/** Writes the browser client's types from the protocol's schema. `npm run types` runs it first. */

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const { $defs } = JSON.parse(readFileSync("docs/protocol.schema.json", "utf8"), (_, node) => {
  if (typeof node?.title === "string") delete node.title;
  // The library knows tuples only as an earlier draft of JSON Schema wrote them.
  if (node?.prefixItems) node.items = node.prefixItems;
  return node;
});
// The server sends every field, whether or not it has a default. These two have a field only where it applies.
for (const [name, model] of Object.entries($defs)) {
  if (name === "Notice" || name === "Ok")
    for (const [key, field] of Object.entries(model.properties))
      if (field.anyOf?.length === 2) model.properties[key] = field.anyOf[0];
  if (model.properties && name !== "Notice") model.required = Object.keys(model.properties);
}
const anyOf = ["Frame", "ConventionCard", "EventUpdate"].map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ $defs, anyOf }, "Protocol", { additionalProperties: false });
writeFileSync("server/overcall_server/web/js/protocol.d.ts", types);
