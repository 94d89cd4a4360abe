export type Line = {
  speaker: 'squad' | 'hq';
  text: string;
  /** Routine talk waits for a quiet net. News may follow another line closely, and the result is always given. */
  urgency: 'routine' | 'news' | 'final';
  cooldownS: number;
};

function squad(text: string, cooldownS: number, urgency: Line['urgency'] = 'routine'): Line {
  return { speaker: 'squad', text, urgency, cooldownS };
}

function hq(text: string, cooldownS: number, urgency: Line['urgency'] = 'news'): Line {
  return { speaker: 'hq', text, urgency, cooldownS };
}

/** Of two that wait, the earlier here is spoken first. */
export const LINES = {
  'radio-victory': hq('The field is ours. Well done, everyone.', 0, 'final'),
  'radio-defeat': hq('We have lost this one. All units, pull back.', 0, 'final'),
  'radio-draw': hq('The battle is over. There is no winner.', 0, 'final'),
  'radio-incoming': hq('Enemy fire is on the way. Take cover!', 30),
  'radio-wave': hq('An attack is coming. Take your positions.', 20),
  'radio-breach': hq('They have broken through the wall!', 40),
  'radio-wave-held': hq('They are falling back. Repair what you can.', 20),
  'radio-fob-lost': hq('We have lost a forward base.', 20),
  'radio-place-lost': hq('We have lost the objective.', 20),
  'radio-place-taken': hq('We have taken the objective.', 20),
  'radio-tickets-low': hq('We are running out of reserves.', 240),
  'radio-fob-attacked': hq('Our forward base is under attack.', 75),
  'radio-cache-found': hq('We have located the weapons.', 30),
  'radio-rally-lost': hq('The enemy has taken our rally point.', 45),
  'radio-fob-up': hq('The forward base is ready.', 20),
  'radio-armour': squad('Enemy armour, straight ahead!', 70, 'news'),
  'radio-armour-sighted': hq('Enemy armour has been seen in the area.', 90),
  'radio-artillery': hq('Artillery is on the way.', 20),
  'radio-air-strike': hq('Aircraft on the way. Keep your heads down.', 20),
  'radio-drone': hq('Sending the drone now.', 20, 'routine'),
  'radio-smoke': hq('We are sending smoke now.', 20, 'routine'),
  'radio-ambush': squad('Everyone, open fire!', 30, 'news'),
  'radio-contact': squad('Contact! Enemy infantry!', 60),
  'radio-man-down': squad('We have lost a man!', 60),
  'radio-medic': squad('We need a medic over here!', 70),
  'radio-taking-fire': squad('We are taking fire!', 60),
  'radio-target-down': squad('Enemy target destroyed.', 70),
  'radio-reinforcements': hq('Reinforcements have arrived.', 120, 'routine'),
  'radio-rally-down': squad('Rally point established.', 40),
  'radio-digging': squad('We are digging in right here.', 60),
  'radio-moving': squad('Copy that. We are on our way.', 50),
  'radio-reloading': squad('Cover me! I need to reload!', 120),
} satisfies Record<string, Line>;

export type LineName = keyof typeof LINES;
export const LINE_NAMES = Object.keys(LINES) as LineName[];

export function isLine(name: string): name is LineName {
  return Object.hasOwn(LINES, name);
}
