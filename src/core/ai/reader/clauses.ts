// Separates an order from the talk round it, and finds what should stop it from being sent unseen.

import { isAction } from './lexicon.ts';
import type { Meaning, Term } from './terms.ts';

export type Sentence = {
  /** The terms of the order itself, with pauses between its clauses. */
  terms: Term[];
  /** The reasons and remarks that were left out. */
  asides: Term[][];
};

const INTENT_SENSES = new Set<Meaning>(['back', 'line', 'bleed', 'press', 'hush']);
const MOST_STRAY_WORDS = 4;
/** An adverb, or what is left of "quietly", "silently", "stealth" or "sneak". */
const MAY_BE_MANNER = /^(q|sil|st[ea]|sn)|y$/;

export function has(terms: readonly Term[], ...senses: Meaning[]): boolean {
  return terms.some(({ sense }) => senses.includes(sense));
}

function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [[]];
  for (const term of terms) {
    clauses.at(-1)!.push(term);
    if (term.sense === 'pause') clauses.push([]);
  }
  return clauses.filter((clause) => clause.length > 0);
}

function opening(clause: readonly Term[]): Term | undefined {
  return clause.find(({ sense }) => sense !== 'filler' && sense !== 'and');
}

/** Where a remark begins in a clause; -1 if it has none. */
function asideStart(clause: readonly Term[]): number {
  const copula = clause.findIndex(({ sense }) => sense === 'copula');
  const marker = clause.findIndex(({ sense }) => sense === 'aside' || sense === 'us');
  const subject = clause.slice(0, Math.max(0, copula));
  const isStatement =
    copula >= 0 && !subject.some(({ sense }) => sense === 'unit' || sense === 'negation' || isAction(sense));
  return isStatement || opening(clause)?.sense === 'enemy' ? 0 : marker;
}

/** Dictation has no commas, so an order may follow a remark directly: "we're losing fall back". */
function asideEnd(clause: readonly Term[], start: number): number {
  const isOpening = clause.slice(0, start).every(({ sense }) => sense === 'filler');
  const end = clause.findIndex((term, at) => {
    if (!isOpening || at <= start + 1 || has(clause.slice(0, at), 'negation', 'condition')) return false;
    const isOurs = clause[start].sense === 'us' && !has(clause, 'enemy', 'aside') && clause[at - 1].sense !== 'to';
    const isIntent = isOurs && INTENT_SENSES.has(term.sense) && !/ing\b/.test(term.text) && !term.isInflected;
    return isIntent || (term.sense === 'unit' && !term.followsArticle);
  });
  return end < 0 ? clause.length : end;
}

export function dropAsides(terms: readonly Term[]): Sentence {
  const sentence: Sentence = { terms: [], asides: [] };
  for (const clause of clausesOf(terms)) {
    const start = asideStart(clause);
    const end = start < 0 ? start : asideEnd(clause, start);
    if (start >= 0) sentence.asides.push(clause.slice(start, end));
    sentence.terms.push(...clause.filter((term, at) => at < start || at >= end || term.sense === 'pause'));
  }
  return sentence;
}

export function isQuestion(terms: readonly Term[]): boolean {
  const isRequest = terms.some(({ text }) => /^(please|pls|plz|(can|could|would|will) (you|i|we) ?\w*)$/.test(text));
  const asks = (clause: Term[]): boolean => {
    const sense = opening(clause)?.sense;
    return sense === 'copula' || (sense === 'modal' && clause[0].sense === 'modal' && !isRequest);
  };
  const isAsked = terms.some(({ text }) => text === '?') && !isRequest;
  return isAsked || terms[0]?.text === 'should' || has(terms, 'question') || clausesOf(terms).some(asks);
}

/** Whether a remark may hold a second order, or take back the first. */
export function hidesOrder(aside: readonly Term[]): boolean {
  const isOfEnemy = has(aside, 'enemy') || aside.some(({ text }) => /\b(they|them|enem)/.test(text));
  const hasVerb = aside.some(({ sense }) => isAction(sense));
  const isOrder = hasVerb && has(aside, 'place') && !has(aside, 'copula', 'us') && !isOfEnemy;
  const isRetraction = aside.some(({ text }) => /^(kidding|cancel|belay|scratch|nevermind|if|unless)$/.test(text));
  return isOrder || isRetraction || has(aside, 'quiet', 'hush') || (has(aside, 'unit') && (hasVerb || !isOfEnemy));
}

/**
 * The first unknown word that could change the order. One that stands outside a whole order cannot, unless it
 * might be a manner ("furtively"), a second place ("and the lighthouse") or whoever is addressed.
 */
export function worryingWord(terms: readonly Term[]): Term | undefined {
  const isCore = ({ sense }: Term): boolean => sense === 'unit' || sense === 'place' || isAction(sense);
  const isAddressed = has(terms, 'unit');
  const [first, last] = [terms.findIndex(isCore), terms.findLastIndex(isCore)];
  const strays = terms.filter(({ sense }) => sense === 'unknown');
  if (strays.length > MOST_STRAY_WORDS) return strays[0];

  return strays.find((stray) => {
    const at = terms.indexOf(stray);
    const mayBeName = stray.followsArticle || /^(and|to|at|on|near|with)$/.test(terms[at - 1]?.text);
    if (mayBeName || MAY_BE_MANNER.test(stray.text) || (at > first && at < last)) return true;
    if (at < first) return !isAddressed || !has(terms.slice(at, first), 'pause');

    const clause = clausesOf(terms).find((each) => each.includes(stray))!;
    if (clause.some(isCore)) return !isAddressed || !has(terms, 'place');
    return clause.filter(({ sense }) => sense !== 'pause').length < 2;
  });
}

/** Whether the place may not be one to go to: "pull out of the mine", "go round it", "guard against it". */
export function mayLeavePlace(terms: readonly Term[]): boolean {
  const at = terms.findIndex(({ sense }) => sense === 'place');
  if (at < 1) return false;
  const before = terms.slice(0, at);
  const verb = before.findLast(({ sense }) => isAction(sense))?.sense;
  if (before.at(-1)!.text === 'against') return verb !== 'attack' && verb !== 'push';
  if (verb === 'back') return before.at(-1)!.sense !== 'to';
  return (
    (verb === 'move' || verb === 'sneak') && /^(around|round|by|along|of|out|over|about)$/.test(before.at(-1)!.text)
  );
}

/** Whether things are to be cleared away, and only look like a place: "clear the mines". */
export function isClearingAway(terms: readonly Term[]): boolean {
  return terms.some(
    ({ sense, isInflected }, at) => sense === 'place' && isInflected && /^(clear|sweep)/.test(terms[at - 1]?.text),
  );
}

/** Whether a verb is only talked about: "nice attack", "press the flag". */
export function isSmallTalk(terms: readonly Term[]): boolean {
  const isOfSomething =
    !has(terms, 'place') &&
    terms.some(
      (term) =>
        term.followsArticle &&
        /^(flag|point|zone|area|site|objective|town|crossing|walls|compound|sector)$/.test(term.text),
    );
  return isOfSomething || terms.some(({ sense }, at) => sense === 'praise' && isAction(terms[at + 1]?.sense ?? ''));
}

/** Whether a unit is what the verb is done to: "help squad 3 hold the depot", "defend the APC". */
export function isAboutUnit(terms: readonly Term[]): boolean {
  return terms.some(({ sense, text }, at) => {
    const takesObject = ['cover', 'screen', 'attack', 'join'].includes(sense) || (sense === 'hold' && text !== 'hold');
    return takesObject && terms[at + 1]?.sense === 'unit' && terms[at + 1].names[0] !== 'everyone';
  });
}
