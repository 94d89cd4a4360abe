// The bundle that `deploy` would publish, running in workerd with the bindings of wrangler.jsonc.
// Every call that it makes outward ends at a function of the test's.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { packageFolder, ROOT } from '../../tools/loader/install.js';
import { buildRelease } from '../../tools/site/release.ts';
import { writeSite } from '../../tools/site/write.ts';

const COMMENTS_AND_LAST_COMMAS = /^\s*\/\/.*$|,(?=\s*[}\]])/gm;
export const CONFIG = JSON.parse(
  readFileSync(join(ROOT, 'wrangler.jsonc'), 'utf8').replace(COMMENTS_AND_LAST_COMMAS, ''),
);

const OFFLINE = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** Like the real binding, it throws an error that has a message and nothing else. */
const AI_BINDING = `export default ({ TEST }) => ({
  async run(model, input, { gateway }) {
    const answer = await TEST.fetch('http://ai/', { method: 'POST', body: JSON.stringify({ model, input, gateway }) });
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
  },
});`;

/** Builds it in a folder of its own, so that tests running side by side do not share `dist`. */
function build(folder) {
  writeSite(join(folder, CONFIG.assets.directory), buildRelease().files);
  const config = join(folder, 'wrangler.json');
  writeFileSync(config, JSON.stringify({ ...CONFIG, build: undefined, main: join(ROOT, CONFIG.main) }));
  const words = ['deploy', '--dry-run', '--config', config, '--outdir', join(folder, 'bundle')];
  const env = { ...OFFLINE, PATH: process.env.PATH, WRANGLER_LOG_PATH: folder };
  execFileSync(process.execPath, [join(packageFolder('wrangler'), 'bin/wrangler.js'), ...words], { cwd: folder, env });
}

export class Workerd {
  /** What it has sent to Workers AI, and to anywhere else. */
  aiCalls = [];
  fetches = [];
  ai = () => ({});
  outside = () => new Response('', { status: 500 });
  #callers = 0;

  /** Starts it, or starts it again with other variables and an empty ledger, unless it keeps its objects. */
  async start(variables = {}, { keepsObjects = false } = {}) {
    if (!this.folder) build((this.folder = mkdtempSync(join(tmpdir(), 'pixel-ops-'))));
    await this.miniflare?.dispose();

    const { assets, ratelimits, durable_objects: objects, compatibility_date: compatibilityDate } = CONFIG;
    const game = {
      name: CONFIG.name,
      modules: [{ type: 'ESModule', path: join(this.folder, 'bundle/index.js') }],
      modulesRoot: this.folder,
      compatibilityDate,
      bindings: { ...CONFIG.vars, ...variables },
      assets: {
        directory: join(this.folder, assets.directory),
        routerConfig: { has_user_worker: true, static_routing: { user_worker: assets.run_worker_first } },
      },
      ratelimits: Object.fromEntries(ratelimits.map(({ name, simple }) => [name, { simple }])),
      durableObjects: Object.fromEntries(
        objects.bindings.map(({ name, class_name: className }) => [name, { className, useSQLite: true }]),
      ),
      wrappedBindings: { [CONFIG.ai.binding]: 'ai' },
      outboundService: (request) => this.#answerOutside(request),
    };
    const ai = {
      name: 'ai',
      modules: true,
      script: AI_BINDING,
      serviceBindings: { TEST: (request) => this.#answerAi(request) },
    };
    const durableObjectsPersist = keepsObjects && join(this.folder, 'objects');
    this.miniflare = new Miniflare({
      host: '127.0.0.1',
      port: 0,
      cf: false,
      durableObjectsPersist,
      workers: [game, ai],
    });
    this.url = (await this.miniflare.ready).href;
    return this;
  }

  /** Each call comes from a new address unless it names one, so that only the test of the rate limit meets it. */
  async call(path, body, headers = {}, method = body === undefined ? 'GET' : 'POST') {
    const response = await fetch(this.url + path, {
      method,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: { 'cf-connecting-ip': `caller-${this.#callers++}`, ...headers },
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, text, body: isJson && JSON.parse(text) };
  }

  async stop() {
    await this.miniflare?.dispose();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async #answerAi(request) {
    const call = await request.json();
    this.aiCalls.push(call);
    try {
      return Response.json(this.ai(call.model, call.input));
    } catch (fault) {
      return new Response(fault.message, { status: 500 });
    }
  }

  async #answerOutside(request) {
    this.fetches.push({ url: request.url, headers: Object.fromEntries(request.headers), body: await request.json() });
    return this.outside();
  }
}
