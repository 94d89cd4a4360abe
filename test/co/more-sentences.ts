// A second model-labelled set, in the same form, and sentences for the places of other maps.

export const MORE_SURE = {
  'SQ-05 hold Mine': `Squad 5, you're holding the Mine now; squad five babysit the mine;
    5th squad dig in around the mine; hey squad five can you defend the mine for a bit;
    squad 5 protect the mine please and thank you; sqd 5 gaurd mine; get squad 5 defending the mine;
    squad 5 secure the mine; make squad 5 hold onto the mine; SQ-5: hold mine; station squad five at the mine;
    squad fife hold the mine; squad 5 head over to the mine and stay there; squad 5 defned the mien`,
  'SQ-06 screen Pumps': `squad six patrol the pumps; squad sex screen the pumps;
    squad 6 scout ahead to the pumps; have the sixth squad observe the pumps; squad 6 be my eyes at the pumps;
    squad 6 screan the pumsp; squad six, I need you screening the pumps; squad 6 go check out the pumps;
    squad 6 set up overwatch near the pumps`,
  'SQ-06 grab Souk quietly': `squad 6 slip into the souk and take it; squad six capture the souk on the sly;
    squad 6 grab souk, no noise; squad 6 go quiet and grab the souk; squad 6 take the souk nice and quietly;
    squad 6 grab the souk (quietly); squad 6 quietley grab the suok`,
  'SQ-09 hold Quarry quietly': `squad nine hold the quarry quietly; medics guard the quarry and hold fire;
    squad niner hold the quarry in silence; squad 9 hold the quarry, don't open fire;
    squad 9 hold quarry stay low`,
  'SQ-01 grab Depot': `squad 1 go and capture the depot for us; number one squad take the depot;
    squad one claim the depot; Squad 1 - seize Depot; squad 1 I want you to take the depot;
    order squad one to capture the depot; 1 grab depot; squad 1 rush the depot; squad 1 captrue the deopt;
    squad 1 take the depot back`,
  'SQ-02 join the attack': `squad two join the main assault; squad 2 go help the others attack;
    squad to join the attack; squad 2, pile in; put squad 2 on the attack; squad 2 join the offensive now;
    squad 2 back up the assault; squad 2 join the attacking force; send in squad 2 with the attack;
    squad 2 lend a hand with the attack`,
  'SQ-04 rejoin': `squad 4 rejoin the plan; squad for rejoin; squad 4 you're released;
    CO take over squad 4; return squad 4 to the CO; squad 4 back on auto; squad 4 carry on;
    hand squad four back to the co; squad 4 re join`,
  'Everyone hold Kasbah': `all squads, defend the Kasbah; everybody to the kasbah;
    every one hold the kasbah; all troops protect the casbah; the whole army should hold the kasbah;
    everyone fall back to the kasbah`,
  'Fresh squads grab Quarry': `fresh squads take the quarry; new guys grab the quarry;
    squads in base go capture the quarry; have the reinforcements seize the quarry; frsh squads grab the quarry;
    the squads that just spawned grab the quarry`,
  'Take Pumps': `capture the pumps now; we must take the pumps; go after the pumps;
    take pumps pls; alright let's attack the pumps next; launch an attack on the pumps; time to take the pumps;
    overrun the pumps; make the pumps our next target; focus the attack on the pumps;
    take the pumps at all costs; atack the pumps`,
  Press: `press the advantage; push push push; go on the attack; keep attacking;
    pile on the pressure; more pressure; push them back; attack attack attack; presss; put the pressure on them;
    get aggressive; keep pressing them`,
  'Pull back': `everybody pull back now; retreat to base; fall back fall back;
    withdraw the troops; pull them back; get back!; sound the retreat; full retreat; back off a bit; fal back;
    pullback; time to withdraw; tactical retreat`,
  'Hold the line': `hold that line; hold firm; dig in everyone; hodl the line; stand fast;
    just hold what we've got; keep the line; hold the front; defensive positions; all units hold position;
    hold the line no matter what`,
  'Bleed them': `bleed them out; just bleed 'em; bleed thme; let's bleed them white;
    starve them of tickets; run down their tickets; wear the enemy down; keep bleeding them;
    let the tickets bleed`,
  'Go quiet': `everyone hold fire; go stealth; all units go silent; no shooting; keep it quiet;
    go queit; quiet down; silence; everybody stay quiet; shhh; going quiet`,
  'AP-01 move to Depot': `get the APC to the depot; apc proceed to depot; move apc depot;
    I need the APC at the depot; apc mvoe to the depot; AP 01 relocate to the depot;
    armored personnel carrier go to the depot; APC, depot, go`,
  'AP-01 go home': `apc back to base; send the apc home; APC return home; apc get back to base now;
    recall the apc to base; apc retreat to base; apc go back to HQ`,
  'ST-01 hold Kasbah':
    'supply truck wait at the kasbah; supply truck hold at kasbah; park the supply truck in the kasbah',
  'ST-01 go home':
    'supply truck reload; top up the supply truck; supply truck head home for more supplies; supplies truck rtb',
};

export const MORE_UNSURE = `guard the quarry; watch the mine; get to the kasbah; squad 11 hold the mine;
    squad hold mine; humvee go to the depot; squad 2 hold the hill; take the village;
    squad 2 and the apc hold the bridge; help; don't press; do not hold the line; we can't take the bridge;
    no need to take the bridge; let's not fall back; quit pushing; nobody attack the bridge;
    anything but retreat; stop bleeding them; don't hold fire; not the bridge; squad 2 pull out of the mine;
    squad 2 evacuate the mine; squad 2 withdraw from the mine; squad 2 give up the mine;
    squad 2 no longer holds the mine; squad 2 ignore the mine; squad 2 go around the mine;
    squad 2 get out of the mine; did we take the bridge; why are we falling back; how do I press;
    are we holding the line; bridge taken; we took the bridge; we lost the depot; the bridge is under attack;
    enemy attacking the depot; they hold the bridge; enemies at the bridge; squad 2 is under attack;
    squad 2 needs help; we hold the bridge; I will hold the depot; take the bridge and hold the depot;
    squad 2 hold the mine, squad 3 too; press then fall back; hold the line at the bridge;
    squad 2 screen the mine and grab the souk; apc go to the depot then go home; take the bridge after the souk;
    retreat is not an option; wait to attack the bridge; attack the bridge on my signal; take five; take cover;
    take care; charge my phone; hit me; win the game; what a push; advance warning; good attack; pause the game;
    save; press start; squad 2 take squad 3's place; replace squad 2 at the mine; move; attack the tank;
    push the truck; back to the future`;

/** By the names of a map's places. */
export const OTHER_MAPS = [
  {
    places: ['HQ', 'Front 1', 'Front 2', 'Front 3'],
    sure: { 'squad 3 hold front 2': 'Front 2', 'take front three': 'Front 3', 'squad 1 defend the hq': 'HQ' },
    unsure: ['take the front', 'take front 7'],
  },
  {
    places: [
      'Hermann Castle',
      'Narva Station',
      'Ivangorod Station',
      'Ivangorod Fortress',
      'Friendship Bridge',
      'Rail Bridge',
      'Narva HES',
      'Kreenholm',
    ],
    sure: {
      'take the castle': 'Hermann Castle',
      'take herman castle': 'Hermann Castle',
      'take the fortress': 'Ivangorod Fortress',
      'capture ivangorod station': 'Ivangorod Station',
      'take the freindship bridge': 'Friendship Bridge',
      'take rail bridge': 'Rail Bridge',
      'take creenholm': 'Kreenholm',
      'squad 1 hold narva hes': 'Narva HES',
    },
    unsure: ['take the bridge', 'take the station', 'squad 1 hold ivangorod', 'take the old bridge'],
  },
  {
    places: [
      'West Beach',
      'North Cove',
      'Lighthouse',
      'Harbour',
      'Radar Hill',
      'Bridgehead',
      'Old Bridge',
      'Olive Mill',
      'Outpost',
    ],
    sure: {
      'take the light house': 'Lighthouse',
      'take the harbor': 'Harbour',
      'squad 2 hold the radar': 'Radar Hill',
      'squad 2 grab north cove': 'North Cove',
      'take the beach': 'West Beach',
      'take the bridge head': 'Bridgehead',
      'take the old bridge': 'Old Bridge',
      'squad 2 screen the mill': 'Olive Mill',
      'squad 2 hold the out post': 'Outpost',
    },
    unsure: ['take the north', 'take the east beach', 'take the depot'],
  },
];
