// From words to terms: each phrase of a sentence, with what it means.

import {
  ARTICLES,
  CARDINALS,
  isAction,
  MODIFIERS,
  NO_TYPOS,
  ORDINALS,
  ROLE_WORDS,
  SENSES,
  SOUNDS_LIKE,
  TENS,
  VEHICLE_WORDS,
  type Sense,
} from './lexicon.ts';
import { nearestWords, soundOf, splitWords, stemsOf } from './spelling.ts';

export type Meaning = Sense | 'role' | 'vehicle' | 'place' | 'number' | 'ordinal' | 'pause' | 'unit' | 'unknown';

export type Term = {
  sense: Meaning;
  /** Its words, mended. */
  text: string;
  /** What it may name: kinds of unit, places, labels, or a number. */
  names: string[];
  followsArticle: boolean;
  /** It was a plural or a participle. */
  isInflected: boolean;
};

type Word = Pick<Term, 'text' | 'followsArticle' | 'isInflected'>;
type Phrase = { sense: Meaning; names: string[]; slots: { words: string[]; isOptional: boolean }[] };

function phrasesOf(sense: Meaning, list: string, names: string[] = []): Phrase[] {
  return list.split(',').map((phrase) => {
    const slots = phrase.trim().split(/\s+/);
    return {
      sense,
      names,
      slots: slots
        .filter((slot) => !ARTICLES.has(slot))
        .map((slot) => ({ words: slot.replace('?', '').split('|'), isOptional: slot.endsWith('?') })),
    };
  });
}

const PHRASES = [
  ...Object.entries(SENSES).flatMap(([sense, list]) => phrasesOf(sense as Sense, list)),
  ...Object.entries(ROLE_WORDS).flatMap(([role, list]) => phrasesOf('role', list, [role])),
  ...Object.entries(VEHICLE_WORDS).flatMap(([kind, list]) => phrasesOf('vehicle', list, [kind])),
];

/** The phrases that each word may open, in the lexicon's order. */
const OPENED_BY = new Map<string, Phrase[]>();
for (const phrase of PHRASES) {
  const openers = phrase.slots.slice(0, phrase.slots.findIndex(({ isOptional }) => !isOptional) + 1);
  for (const word of openers.flatMap(({ words }) => words))
    OPENED_BY.set(word, [...(OPENED_BY.get(word) ?? []), phrase]);
}

const NUMBER_WORDS = [...CARDINALS, ...ORDINALS, ...TENS];
const VOCABULARY = new Set([
  ...PHRASES.flatMap(({ slots }) => slots.flatMap(({ words }) => words)),
  ...NUMBER_WORDS,
  ...ARTICLES,
]);

/** A phrase may open with a participle: "keep holding the line". */
function fills({ words }: Phrase['slots'][number], word: string | undefined, isFirst: boolean): boolean {
  if (word === undefined) return false;
  return (
    words.includes(word) || (isFirst && word.endsWith('ing') && stemsOf(word).some((stem) => words.includes(stem)))
  );
}

/** The words that the phrase covers from `at`; 0 if it is not there. */
function lengthOf({ slots }: Phrase, words: readonly Word[], at: number): number {
  const reach = (index: number, from: number): number => {
    if (index === slots.length) return from - at;
    const taken = fills(slots[index], words[from]?.text, index === 0) ? reach(index + 1, from + 1) : 0;
    return slots[index].isOptional ? Math.max(taken, reach(index + 1, from)) : taken;
  };
  return reach(0, at);
}

function longestPhrase(words: readonly Word[], at: number): { phrase: Phrase | undefined; length: number } {
  let best: { phrase: Phrase | undefined; length: number } = { phrase: undefined, length: 0 };
  const { text } = words[at];
  for (const phrase of text.endsWith('ing') ? PHRASES : (OPENED_BY.get(text) ?? [])) {
    const length = lengthOf(phrase, words, at);
    if (length > best.length) best = { phrase, length };
  }
  return best;
}

function plainWord(text: string): Word {
  return { text, followsArticle: false, isInflected: false };
}

/** How much hangs on a word. Of two equally near, the weightier is meant, and a "not" is never mended away. */
function weightOf(word: string, placeWords: Set<string>): number {
  const sense = longestPhrase([plainWord(word)], 0).phrase?.sense;
  if (sense === 'negation') return 3;
  if (placeWords.has(word) || NUMBER_WORDS.includes(word)) return 2;
  if (sense === undefined || sense === 'filler') return ARTICLES.has(word) ? 1 : 0;
  return isAction(sense) || ['quiet', 'squad', 'everyone', 'role', 'vehicle'].includes(sense) ? 2 : 1;
}

function mendTypo(typed: string, placeWords: Set<string>): string | undefined {
  const bySound = new Map([...placeWords].map((word) => [soundOf(word), word]));
  if (bySound.has(soundOf(typed))) return bySound.get(soundOf(typed));

  let nearest = nearestWords(typed, new Set([...placeWords, ...VOCABULARY]));
  if (nearest.length === 0 && typed.length > 4) {
    nearest = nearestWords(soundOf(typed), bySound.keys()).map((sound) => bySound.get(sound)!);
  }
  if (nearest.some((word) => word[0] === typed[0])) nearest = nearest.filter((word) => word[0] === typed[0]);
  // A dropped letter is likelier than a wrong one.
  if (nearest.some((word) => word.length > typed.length))
    nearest = nearest.filter((word) => word.length > typed.length || weightOf(word, placeWords) > 2);
  const weights = nearest.map((word) => weightOf(word, placeWords));
  const weightiest = nearest.filter((_, index) => weights[index] === Math.max(...weights));
  const meanings = weightiest.map((word) => longestPhrase([plainWord(word)], 0).phrase?.sense ?? word);
  return new Set(meanings).size === 1 ? weightiest[0] : undefined;
}

/** "Fallback" and "thedepot" are two words run together; "button" and "footbridge" are not. */
function lacksSpace(halves: string[], placeWords: Set<string>): boolean {
  if (longestPhrase(halves.map(plainWord), 0).length === 2) return true;
  const [first, second] = halves.map((half) => weightOf(half, placeWords));
  return (first >= 2 && (second >= 2 || ARTICLES.has(halves[1]))) || (ARTICLES.has(halves[0]) && second >= 2);
}

function mend(typed: string, placeWords: Set<string>): Word[] {
  const isKnown = (word: string): boolean => placeWords.has(word) || VOCABULARY.has(word);
  if (isKnown(typed) || SOUNDS_LIKE.has(typed) || NO_TYPOS.has(typed) || !/^\p{L}/u.test(typed)) {
    return [plainWord(typed)];
  }

  const stem = stemsOf(typed).find((word) => word.length > 2 && isKnown(word));
  if (stem) return [{ ...plainWord(stem), isInflected: true }];
  // "Attacked" tells what has happened, and is no slip for "attack".
  const isPast = typed.endsWith('ed') && [typed.slice(0, -1), typed.slice(0, -2)].some(isKnown);
  const mended = isPast ? undefined : mendTypo(typed, placeWords);
  if (mended) return [plainWord(mended)];

  for (let cut = 2; cut <= typed.length - 2; cut++) {
    const halves = [typed.slice(0, cut), typed.slice(cut)];
    if (halves.every(isKnown) && lacksSpace(halves, placeWords)) return halves.map(plainWord);
  }
  return [plainWord(typed)];
}

function readWords(text: string, placeWords: Set<string>): Word[] {
  const typed = splitWords(text);
  const words: Word[] = [];
  let followsArticle = false;
  for (let at = 0; at < typed.length; at++) {
    // Dictation splits names that it does not know: "light house", "cas bah".
    const joined = soundOf(typed[at] + (typed[at + 1] ?? ','));
    const whole = [...placeWords].find((word) => word !== typed[at] && soundOf(word) === joined);
    for (const word of whole ? [plainWord(whole)] : mend(typed[at], placeWords)) {
      if (!ARTICLES.has(word.text)) words.push({ ...word, followsArticle });
      followsArticle = ARTICLES.has(word.text);
    }
    if (whole) at++;
  }
  return words;
}

/** The places that the longest run of words from `at` may name: by a whole name, or else by a part of one. */
function placesAt(words: readonly Word[], at: number, places: Map<string, string[]>): [string[], number] {
  let found: [string[], number] = [[], 0];
  for (let length = 1; at + length <= words.length; length++) {
    const run = words
      .slice(at, at + length)
      .map(({ text }) => (CARDINALS.includes(text) ? String(CARDINALS.indexOf(text)) : text));
    const holders = [...places].filter(([, parts]) => run.every((word) => parts.includes(word)));
    if (holders.length === 0) break;
    const whole = holders.filter(([, parts]) => parts.length === length);
    const names = (whole.length > 0 ? whole : holders).map(([name]) => name);
    // In "squad 3 hold Front 3", the first number is no part of the place.
    if (/^\d/.test(run[0])) break;
    if (!run.every((word) => MODIFIERS.has(word))) found = [names, length];
  }
  return found;
}

function numberAt(words: readonly Word[], at: number): [Meaning, number, number] | undefined {
  const { text } = words[at];
  const digits = /^(\d+)(\D*)$/.exec(text);
  if (digits) return [digits[2] ? 'ordinal' : 'number', Number(digits[1]), 1];
  if (ORDINALS.includes(text)) return ['ordinal', ORDINALS.indexOf(text), 1];

  const next = CARDINALS.indexOf(words[at + 1]?.text);
  const units = next > 0 && next < 10 ? next : 0;
  if (TENS.includes(text)) return ['number', 20 + 10 * TENS.indexOf(text) + units, units > 0 ? 2 : 1];
  if (units > 0 && ['zero', 'oh', 'o'].includes(text)) return ['number', units, 2];
  return CARDINALS.includes(text) ? ['number', CARDINALS.indexOf(text), 1] : undefined;
}

function termAt(words: readonly Word[], at: number, places: Map<string, string[]>): [Meaning, string[], number] {
  if (/^[,?]$/.test(words[at].text)) return ['pause', [], 1];
  let { phrase, length } = longestPhrase(words, at);
  // A phrase may not take half of a name: "hold Front 2" is not "hold the front".
  for (let cut = at + 1; cut < at + length; cut++) {
    if (cut + placesAt(words, cut, places)[1] > at + length)
      ({ phrase, length } = longestPhrase(words.slice(0, cut), at));
  }
  const [names, nameLength] = placesAt(words, at, places);
  if (nameLength > 0 && nameLength >= length) return ['place', names, nameLength];

  const number = numberAt(words, at);
  if (number && number[2] >= length) return [number[0], [String(number[1])], number[2]];
  return phrase ? [phrase.sense, phrase.names, length] : ['unknown', [], 1];
}

export function readTerms(text: string, placeNames: readonly string[]): Term[] {
  const partsOf = (name: string): string[] => splitWords(name).filter((word) => !ARTICLES.has(word));
  const places = new Map(placeNames.map((name) => [name, partsOf(name)]));
  const words = readWords(text, new Set([...places.values()].flat()));

  const terms: Term[] = [];
  for (let at = 0; at < words.length;) {
    const [sense, names, length] = termAt(words, at, places);
    const covered = words.slice(at, at + length);
    const isInflected = covered.some((word) => word.isInflected);
    terms.push({ ...words[at], sense, names, isInflected, text: covered.map((word) => word.text).join(' ') });
    at += length;
  }
  return terms;
}
