// Writes the JSON Schema of content, from the same descriptions of the Rust types that the package's reader follows.

/** The schema's text. It leaves objects open, as the engine does, because an app may add fields of its own. */
export function contentSchema(declarations) {
  const definitions = {};

  /** The engine takes `null` for a field that is absent. */
  function orNull(schema) {
    if (schema.anyOf) return { anyOf: [...schema.anyOf, { type: "null" }] };
    return { ...schema, type: [schema.type, "null"].flat(), enum: schema.enum && [...schema.enum, null] };
  }

  function object({ fields, doc }) {
    const property = ({ key, shape, isOptional, doc }) => [
      key,
      { description: doc, ...(isOptional ? orNull(schemaOf(shape)) : schemaOf(shape)) },
    ];
    const required = fields.filter(({ isOptional }) => !isOptional).map(({ key }) => key);
    return { description: doc, type: "object", required, properties: Object.fromEntries(fields.map(property)) };
  }

  function schemaOf(shape) {
    switch (shape.kind) {
      case "object":
        if (!shape.name) return object(shape);
        definitions[shape.name] ??= object(shape);
        return { $ref: `#/definitions/${shape.name}` };
      case "list":
        return { type: "array", items: schemaOf(shape.of) };
      case "record":
        return { type: "object", additionalProperties: orNull(schemaOf(shape.of)) };
      case "union":
        return { anyOf: shape.of.map(schemaOf) };
      case "word":
        return { type: "string", enum: shape.words };
      case "written":
        return { type: ["number", "string"] };
      case "string":
      case "number":
      case "boolean":
        return { type: shape.kind };
      default:
        throw new Error(`content has a ${shape.kind}, which its JSON Schema has no form for`);
    }
  }

  const content = object(declarations.describe(declarations.byName.get("Content"), "Content"));
  const schema = { $schema: "http://json-schema.org/draft-07/schema#", title: "Tickfold content", ...content };
  return `${JSON.stringify({ ...schema, definitions }, undefined, 2)}\n`;
}
