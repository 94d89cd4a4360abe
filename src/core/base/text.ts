/** Outside text as one line of at most so many letters. Half of a pair that the cut has split is dropped. */
export function clip(text: string, letters: number): string {
  return text
    .slice(0, letters)
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\p{Cs}/gu, '');
}
