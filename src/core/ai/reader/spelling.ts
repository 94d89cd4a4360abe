// From text to words, with slips of the finger and of dictation mended.

const SHORTEST_MENDED = 3;
const TWO_SLIPS_FROM = 8;
/** Past the first letter, exchanging two is the likeliest slip, so it wins a tie. */
const SWAP_COST = 0.9;
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** Lower-case words and numbers, with "," for any pause and "?" for itself. */
export function splitWords(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[’‘`´]/g, "'")
    .replace(/'re\b/g, ' are')
    .replace(/\b(it|that|there|what|who|where|how)'s\b/g, '$1 is')
    .replace(/'/g, '')
    .replace(/\b[a-z](?:[. ][a-z]\b){2,}\.?|\bs[. ]q\b\.?/g, (letters) => `${letters.replace(/[. ]/g, '')} `)
    .replace(/\b(sq|sqd|no)\.(?= ?\d)/g, (_, word) => (word === 'no' ? 'number ' : 'sq '))
    .replace(/(?<![a-z])o(?=\d)|#/g, ' ')
    .replace(/[&+/]/g, ' and ')
    .replace(/-*>|→|@/g, ' to ')
    .replace(/([a-z])\1{2,}/g, '$1$1')
    .replace(/[.;:!\n()—–…]|\s-+\s/g, ',');
  return plain.match(/every1|\d+(?:st|nd|rd|th)\b|\d+|\p{L}+|[,?]/gu) ?? [];
}

/** Letters added, dropped, changed or exchanged to get from one word to the other. */
function slipsBetween(a: string, b: string): number {
  let twoBack: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (isSwap) row[j] = Math.min(row[j], twoBack[j - 2] + (i > 2 ? SWAP_COST : 1));
    }
    [twoBack, last] = [last, row];
  }
  return last[b.length];
}

/** One spelling for each sound, for names that dictation has never met: "Casbah", "sook". */
export function soundOf(word: string): string {
  return word
    .replace(/ph/g, 'f')
    .replace(/ck|que$|[cq]/g, 'k')
    .replace(/oo|ou/g, 'u')
    .replace(/z/g, 's')
    .replace(/y/g, 'i')
    .replace(/(.)\1/g, '$1')
    .replace(/(?<=[aeiou])h$/, '');
}

/** A wrong first letter makes another word ("ridge", "fridge") far more often than a typo. */
function beginsAlike(typed: string, word: string): boolean {
  if (typed[0] === word[0] || (typed[0] === word[1] && typed[1] === word[0])) return true;
  const areNeighbours = KEY_ROWS.some((row) => row.includes(typed[0] + word[0]) || row.includes(word[0] + typed[0]));
  return areNeighbours && typed.length > SHORTEST_MENDED && typed.slice(1) === word.slice(1);
}

/** The words that a mistyped one is nearest to, if any is near enough. */
export function nearestWords(typed: string, words: Iterable<string>): string[] {
  if (typed.length < SHORTEST_MENDED) return [];
  let fewest = typed.length >= TWO_SLIPS_FROM ? 2 : 1;
  let nearest: string[] = [];
  for (const word of words) {
    if (Math.abs(word.length - typed.length) > fewest || word.length < SHORTEST_MENDED) continue;
    const slips = beginsAlike(typed, word) ? slipsBetween(typed, word) : Infinity;
    // Any three letters are one change from some word.
    const isGuess = word.length === SHORTEST_MENDED && typed.length === SHORTEST_MENDED && slips === 1;
    if (slips > fewest || isGuess) continue;
    if (slips < fewest) nearest = [];
    fewest = slips;
    nearest.push(word);
  }
  return nearest;
}

/** What a word may be a plural or a participle of. */
export function stemsOf(word: string): string[] {
  if (word.endsWith('ing')) return [word.slice(0, -3), `${word.slice(0, -3)}e`, word.slice(0, -4)];
  return word.endsWith('s') ? [word.slice(0, -1), word.replace(/es$/, '')] : [];
}
