import { posix } from 'node:path';

const PROTOCOL = ['core/protocol', 'core/maps', 'core/terrain'];
const SCENE = ['scene', ...PROTOCOL];
const EVERYWHERE = ['core/base', 'core/rules', 'valibot', 'fflate'];

/** What each layer may import, besides itself and EVERYWHERE. Only `app` may import any layer. */
const MAY_IMPORT = {
  'core/base': [],
  'core/rules': [],
  'core/terrain': [],
  'core/maps': ['core/terrain'],
  'core/protocol': PROTOCOL,
  'core/sim': PROTOCOL,
  'core/ai': PROTOCOL,
  'core/match': [...PROTOCOL, 'core/sim', 'core/ai'],
  scene: PROTOCOL,
  net: PROTOCOL,
  worker: [...PROTOCOL, 'net', '@anthropic-ai/sdk', '@valibot/to-json-schema'],
  gl: ['scene'],
  three: ['scene', 'three'],
  input: SCENE,
  ui: [...SCENE, 'input'],
  audio: SCENE,
};

/** The layer of a path from the project's root. */
function layerOf(path) {
  return /^(?:src\/)?(core\/[^/]+|[^/]+)/.exec(path)[1];
}

function isAllowed(from, file, specifier) {
  const isPackage = !specifier.startsWith('.');
  const target = isPackage ? specifier : posix.join(posix.dirname(file), specifier);
  const to = isPackage ? specifier : layerOf(target);
  if (from === 'app' && !isPackage) return target.startsWith('src/');
  return (!isPackage && to === from) || EVERYWHERE.includes(to) || (MAY_IMPORT[from] ?? []).includes(to);
}

const importDirection = {
  create(context) {
    const file = posix.relative(context.cwd.replaceAll('\\', '/'), context.filename.replaceAll('\\', '/'));
    const from = layerOf(file);
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || isAllowed(from, file, source.value)) return;
      context.report({ node: source, message: `${from} may not import ${source.value}: see docs/architecture.md` });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check };
  },
};

const noPower = {
  create: (context) => ({
    '[operator="**"], [operator="**="]': (node) => context.report({ node, message: '** differs between engines' }),
  }),
};

export default { meta: { name: 'local' }, rules: { 'import-direction': importDirection, 'no-power': noPower } };
