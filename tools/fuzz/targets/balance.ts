import assert from 'node:assert/strict';
import { parseJson } from '../../../src/core/base/json.ts';
import { chance, pick } from '../../../src/core/base/random.ts';
import { MAP_IDS } from '../../../src/core/maps/index.ts';
import { compareRuns, formatComparison } from '../../balance/compare.ts';
import { toCsv } from '../../balance/csv.ts';
import { loadRules, readOverrides } from '../../balance/overrides.ts';
import { toHtml } from '../../balance/report/page.ts';
import { mergeRuns, readRun, RUN } from '../../balance/run.ts';
import { formatTables } from '../../balance/tables.ts';
import { invent } from '../invent.ts';
import { maybeSpoilt, ODD_NUMBERS, spoilText } from '../spoil.ts';
import { below, several, type Target } from '../target.ts';

/** A report draws each of its maps, which would be most of a case's time. */
const [ANY_MAP, SMALLEST_MAP] = [new RegExp(MAP_IDS.join('|'), 'g'), 'hollow'];
const RULES = await loadRules();

export const overrides: Target = (stream) => {
  const entries = several(stream, 3, () => {
    const keys: string[] = [];
    let value: unknown = RULES;
    while (typeof value === 'object' && value !== null && Object.keys(value).length > 0) {
      keys.push(pick(stream, Object.keys(value)));
      value = (value as Record<string, unknown>)[keys.at(-1)!];
    }
    const [first, ...rest] = keys.map((key) => (chance(stream, 0.03) ? spoilText(stream, key) : key));
    const given = chance(stream, 0.5) ? value : pick(stream, ODD_NUMBERS);
    return chance(stream, 0.5) ? [[first, ...rest].join('.'), given] : [first, { [rest.join('.')]: given }];
  });
  const text = maybeSpoilt(stream, Object.fromEntries(entries), 0.3);
  return { input: text, run: () => readOverrides(RULES, parseJson(text)) };
};

export const shards: Target = (stream) => {
  const heat = (): string =>
    several(stream, 5, () => `${below(stream, 12_000)}:${pick(stream, ODD_NUMBERS)}`).join(' ');
  const hints = { id: () => String(below(stream, 1000)), walked: heat, died: heat, reason: () => 'clock' };
  const shard = (): string =>
    maybeSpoilt(stream, { ...(invent(stream, RUN, hints) as object), source: 'a', rules: {} }, 0.3);
  const texts = [shard(), shard()].map((text) => text.replace(ANY_MAP, SMALLEST_MAP));

  function run(): void {
    const runs = texts.map((text) => readRun(parseJson(text)));
    const merged = mergeRuns(runs.map((each, index) => [`${index}.json`, each]));
    const comparison = compareRuns(runs[0], merged);
    formatTables(merged.tables);
    formatComparison(comparison);
    JSON.stringify(merged);
    assert.doesNotMatch(toCsv(merged), /(^|,)"?=1\+1/m, 'A spreadsheet would run a cell.');
    assert.doesNotMatch(toHtml(merged, comparison), /<img src=x/, 'Text has become part of the page.');
  }
  return { input: texts.join(' '), run };
};
