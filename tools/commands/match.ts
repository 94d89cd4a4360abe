import { InputError } from '../../src/core/base/input-error.ts';
import { ticks } from '../../src/core/base/time.ts';
import { writeReplay } from '../../src/core/match/replay.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { splitAddress } from '../browser/address.ts';
import { numberOption, type Command } from '../cli/command.ts';
import { prepareOutput } from '../cli/files.ts';
import { reportText, Witness } from '../match/account.ts';
import { playMatch } from '../match/play.ts';

export const command: Command = {
  options: {
    seconds: { value: 'N', help: 'Stop after so much match time' },
    replay: { value: 'FILE', help: 'Record the match' },
    url: { value: 'URL', help: 'Play it in the page at this address, in headless Chrome' },
    feed: { help: 'Print the whole kill feed' },
  },
  takesParameters: true,

  async run(input) {
    const { options, switches, progress } = input;
    const address = options.url === undefined ? undefined : splitAddress(options.url);
    const parameters = { cpu: 'both', ...address?.parameters, ...input.parameters };
    if ('commander' in parameters || 'model' in parameters) throw new InputError('Use arena to play a model.');
    const maxTicks = ticks(numberOption(input, 'seconds', { min: 0, max: 86_400 }) ?? Infinity);
    const write = options.replay === undefined ? undefined : prepareOutput(options.replay);
    const record = write !== undefined;

    if (address) {
      const { playInPage } = await import('../match/in-page.ts');
      const { report, replay } = await playInPage(parameters, { url: address.url, maxTicks, record, progress });
      if (replay) write?.(replay);
      return { json: report, text: reportText(report) };
    }

    const witness = new Witness(progress);
    const settings = settingsFrom(readParameters(parameters));
    const { report, match, recorder } = playMatch(settings, { maxTicks, record, afterTick: witness.afterTick });
    if (recorder) write?.(writeReplay(recorder));
    return { json: report, text: `${witness.account(match, switches.has('feed'))}\n\n${reportText(report)}` };
  },
};
