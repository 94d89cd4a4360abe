import * as v from 'valibot';

export const MANIFEST_FILE = 'manifest.json';
export const MANIFEST_VERSION = 1;

const ClipSchema = v.object({
  /** A name in the same folder, and never a path or an address. */
  file: v.pipe(v.string(), v.regex(/^[\w-][\w.-]*$/, 'A file’s name may hold only letters, digits, dots, - and _')),
  origin: v.optional(v.string(), 'Not stated'),
  licence: v.optional(v.string(), 'Not stated'),
});

/** The takes that replace each named sound or radio line. */
export const ManifestSchema = v.object({
  version: v.literal(MANIFEST_VERSION),
  clips: v.record(v.string(), v.array(ClipSchema)),
});

export type Clip = v.InferOutput<typeof ClipSchema>;
export type Manifest = v.InferOutput<typeof ManifestSchema>;
