import { fitLoadout, loadoutPoints, maxSquads, type ForceLimits } from '../../core/protocol/loadout.ts';
import {
  DOCTRINE_KINDS,
  DOCTRINES,
  PRESET_NAMES,
  PRESETS,
  type Loadout,
  type PresetName,
} from '../../core/rules/forces.ts';
import { createChoices, field, liveLine, namedButton, picture } from '../kit/choices.ts';
import { el, setAttribute, setShown, setText } from '../kit/dom.ts';
import { capitalised, count } from '../kit/format.ts';
import { icon } from '../kit/icons.ts';
import { PURPOSES } from '../words/units.ts';
import { adviceOn, changeForce, isSameForce, ITEMS, type Item } from './force.ts';

/** Presets, doctrine, and a counter for everything that points can buy. */
export class ForcePanel {
  readonly element: HTMLElement;
  private readonly onChange: (force: Loadout) => void;
  private readonly tally = el('span', 'note');
  private readonly help = liveLine('help');
  private readonly parts: (() => void)[] = [];
  private force!: Loadout;
  private limits!: ForceLimits;

  constructor(onChange: (force: Loadout) => void) {
    this.onChange = onChange;
    const presets = createChoices(
      'Preset',
      PRESET_NAMES.map((value) => ({ value, label: capitalised(value) })),
      (name) => onChange(structuredClone(PRESETS[name])),
    );
    const doctrines = createChoices(
      'Doctrine',
      DOCTRINE_KINDS.map((value) => ({ value, label: DOCTRINES[value].name, help: DOCTRINES[value].summary })),
      (doctrine) => this.changeDoctrine({ ...this.force, doctrine }),
    );
    this.parts.push(() => {
      const offered = PRESET_NAMES.filter((name) => (name === 'garrison') === (this.limits.siege !== undefined));
      for (const choice of presets.element.querySelectorAll('button'))
        setShown(choice, offered.includes(choice.value as PresetName));
      presets.show(offered.find((name) => isSameForce(fitLoadout(PRESETS[name], this.limits), this.force)));
      doctrines.show(this.force.doctrine);
    });

    const heading = el('h2', 'tape', el('span', 'name', 'YOUR FORCE'), this.tally);
    const counters = el('div', 'counters', ...ITEMS.map((item) => this.createCounter(item)));
    const fields = [field('Preset', presets.element), field('Doctrine', doctrines.element)];
    this.element = el('section', 'force', heading, el('div', 'board card', ...fields, counters, this.help));
  }

  /** Shows a force as the map would field it, and returns the points that it leaves. */
  show(wanted: Loadout, limits: ForceLimits): number {
    const force = (this.force = fitLoadout(wanted, limits));
    const { name, summary } = DOCTRINES[force.doctrine];
    const squads = `${force.squads.length} of ${maxSquads(force.doctrine, limits)} squads`;
    this.limits = limits;
    for (const update of this.parts) update();

    setText(this.tally, `${squads} · ${count(force.vehicles.length, 'vehicle')}`);
    const warning = isSameForce(force, wanted)
      ? adviceOn(force, limits)
      : 'Your force has been changed to fit this map.';
    this.say(warning ?? `${name}: ${summary}`, warning !== null);
    return limits.points - loadoutPoints(force);
  }

  private changeDoctrine(wanted: Loadout): void {
    const force = fitLoadout(wanted, this.limits);
    const shed = wanted.squads.length - force.squads.length;
    this.onChange(force);
    if (shed > 0) this.say(`This doctrine cannot field as much, so ${count(shed, 'squad')} had to go.`, true);
  }

  private say(text: string, isWarning = false): void {
    setText(this.help, text);
    this.help.classList.toggle('warning', isWarning);
  }

  private createCounter(item: Item): HTMLElement {
    const price = el('span', 'price');
    const amount = el('span', 'amount name');
    const purpose = `${item.name}: ${PURPOSES[item.kind]}`;
    const changed = (by: 1 | -1): Loadout | string => changeForce(this.force, item, by, this.limits);

    const stepper = (by: 1 | -1): HTMLElement => {
      const press = (): void => {
        const outcome = changed(by);
        if (typeof outcome === 'string') return this.say(outcome, true);
        this.onChange(outcome);
        if (!adviceOn(this.force, this.limits)) this.say(purpose);
      };
      const element = namedButton(
        `${by > 0 ? 'add' : 'remove'}-${item.kind}`,
        '',
        press,
        icon(by > 0 ? 'faster' : 'slower'),
      );
      this.parts.push(() => {
        const now = `${item.count(this.force)} in the force, ${item.price(this.force)} points each`;
        setAttribute(element, 'aria-label', `${by > 0 ? 'Add' : 'Remove'} ${item.name}: ${now}`);
        setAttribute(element, 'aria-disabled', String(typeof changed(by) === 'string'));
      });
      return element;
    };

    const portrait = el('span', 'portrait', picture(`icons/units/${item.kind}-0.png`));
    const face = el('div', 'face card', portrait, el('span', 'words', item.name), price);
    const element = el(
      'div',
      'counter',
      face,
      el('div', 'stepper row', stepper(-1), el('span', 'card', amount), stepper(1)),
    );
    face.addEventListener('pointerenter', () => this.say(purpose));
    this.parts.push(() => {
      setText(price, `${item.price(this.force)} pts`);
      setText(amount, String(item.count(this.force)));
      element.classList.toggle('absent', item.count(this.force) === 0);
    });
    return element;
  }
}
