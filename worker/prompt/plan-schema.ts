// The plan's schema in the subset of JSON Schema that every provider takes: all fields required, "none" in place
// of null, no unions, and no limits but those in the descriptions. It never changes, so providers compile it once.

import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { PlanFields } from '../../src/core/protocol/plan.ts';

export type PlainSchema = {
  type: string;
  description?: string;
  enum?: unknown[];
  items?: PlainSchema;
  properties?: Record<string, PlainSchema>;
  required?: string[];
  additionalProperties?: false;
};

function objectOf(properties: Record<string, PlainSchema>): PlainSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/** One object with the fields of all the options, whose tag may also be "none". */
function merged(options: PlainSchema[]): PlainSchema {
  const properties: Record<string, PlainSchema> = {};
  for (const [key, field] of options.flatMap((option) => Object.entries(option.properties!))) {
    properties[key] = field.enum ? { ...field, enum: [...(properties[key]?.enum ?? ['none']), ...field.enum] } : field;
  }
  return objectOf(properties);
}

function shapeOf(schema: JsonSchema): PlainSchema {
  const options = ((schema.anyOf ?? schema.oneOf) as JsonSchema[] | undefined)?.filter(({ type }) => type !== 'null');
  if (options) return options.length === 1 ? plain(options[0]) : merged(options.map(plain));
  if (schema.type === 'array') return { type: 'array', items: plain(schema.items as JsonSchema) };
  // Providers do not all keep the case of a choice, and the validator ignores it.
  if (schema.enum) return { type: 'string', enum: schema.enum.map((word) => String(word).toLowerCase()) };
  if (schema.type !== 'object') return { type: String(schema.type) };

  const fields = Object.entries(schema.properties as Record<string, JsonSchema>);
  return objectOf(Object.fromEntries(fields.map(([key, field]) => [key, plain(field)])));
}

function plain(schema: JsonSchema): PlainSchema {
  return { ...shapeOf(schema), ...(schema.description && { description: schema.description }) };
}

export const PLAN_JSON_SCHEMA = plain(toJsonSchema(PlanFields, { errorMode: 'ignore' }));
