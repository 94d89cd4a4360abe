/** What a card says of its unit. `short` is for a narrow card. */
export type Status = { text: string; short: string; tone: 'plain' | 'warn' | 'alarm' | 'lost' };

const line: Status = { text: '', short: '', tone: 'plain' };

/** Every card asks for one after every tick, so one record serves them all: it is good until the next call. */
export function status(text: string, short = text, tone: Status['tone'] = 'plain'): Status {
  line.text = text;
  line.short = short;
  line.tone = tone;
  return line;
}
