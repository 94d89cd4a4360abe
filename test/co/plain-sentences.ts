// A third model-labelled set, in the same form.

export const PLAIN_SURE = {
  'SQ-06 hold Bridge': `Squad six, get to the bridge and hold it; sq 6 defend bridge pls;
    squad 6 hold down the bridge; I'd like squad six to guard the bridge; SQUAD 6 PROTECT THE BRIDGE;
    sq06 hold the bridg; squad six hold the bridge until I say otherwise; squad 6 bunker up at the bridge;
    uh squad 6 uh please go hold the bridge; squad6 hodl bridge; sixth squad stand guard at the bridge;
    the bridge needs holding, squad 6; keep squad 6 on the bridge; squad 6 make sure the bridge stays ours;
    squad six hold position at the bridge`,
  'SQ-08 screen Souk': `squad eight screen the souk; AT squad watch the souk;
    squad 8 go scouting around the souk; squad 8 keep a lookout at the souk; sq-8 recce souk;
    squad 8 provide a screen for the souk; anti-tank team screen the suk; squad 8 act as a screen at the souk;
    eighth squad, eyes on the souk`,
  'SQ-01 hold Pumps quietly': `squad one hold the pumps quietly; squad 1 defend the pumps, holding fire;
    squad 1 hold the pumps but stay quiet; quietly have squad 1 guard the pumps; squad 1 hold pumps, no firing;
    squad 1 hold the pumps and keep your heads down; squad 1 guard the pumps in stealth`,
  'SQ-05 grab Quarry': `squad five take the qaurry; squad 5 go snag the quarry;
    get squad five to capture the quarry; 5th squad cap quarry; squad 5 grab the quarry while it's empty;
    sq5 take quarry now!; squad five, the quarry, grab it; squad 5 hurry up and take the quarry;
    squad 5 sieze the quarry; squad fiv grab the quarry`,
  'SQ-09 join the attack': `squad nine join the attack; medic squad join the assault;
    squad 9 go join the others in the attack; squad 9 get stuck in; sq9 join attack; squad 9 support the attack;
    squad 9 attack with the others; squad nine join up with the assault`,
  'SQ-02 rejoin': `squad 2 rejoin; squad two, rejoin the main force; squad too rejoin;
    give squad 2 back; squad 2 back to normal; squad 2 return to the commander; release squad two to the CO;
    squad 2 re-join please`,
  'Everyone screen Depot': `everyone screen the depot; all squads watch the depot`,
  'Everyone hold Mine': `everybody hold the mine; all of the squads defend the mine;
    everyone get to the mine and hold it; all infantry guard the mine; every squad, protect the mine`,
  'Fresh squads hold Depot': `fresh squads hold the depot; the new squads should guard the depot;
    squads waiting at base hold the depot; fresh units defend depot; send the reinforcements to defend the depot`,
  'Take Kasbah': `take the kasbah; we should capture the casbah; take kasbah now;
    seize the Kasbah, quickly; go and take the kasbah; I want you to take the kasbah; assault the kasbah;
    lets go take the kasbah; capture kasbah!!; next, take the kasbah; push on the kasbah;
    main attack on the kasbah`,
  Press: `press; press the attack now; keep on pressing; push on; push hard;
    press them hard; go all out; step up the attack; attack harder`,
  'Pull back': `fall back!; pull back everyone; retreat now; all squads withdraw; falll back;
    pull our guys back; we have to retreat; everyone back off`,
  'Hold the line': `HOLD THE LINE; hold the line men; hold your ground; hold the lien;
    dig in where you are; hold the line please; stand our ground`,
  'Bleed them': `bleed them; bleed 'em dry; bleed them slowly; let's just bleed them;
    wear them out; bleed those tickets`,
  'Go quiet': `go quiet; go quiet now; everyone quiet; all squads hold fire; go silent everyone;
    stay silent`,
  'AP-01 move to Quarry': `APC move to the quarry; drive the apc to the quarry;
    send the armoured carrier to the quarry; apc roll out to the quarry; AP-01 to Quarry;
    have the APC go to the quarry`,
  'AP-01 go home': `apc go back home; APC, return to base; apc come home; get the apc back to base`,
  'ST-01 move to Bridge': `supply truck move to the bridge; bring the supplies to the bridge;
    the supply truck should drive to the bridge; suppy truck go to bridge`,
  'ST-01 go home': `supply truck go refill; supply truck back to base to restock;
    send the supply truck home`,
  'TR-01 rejoin': `troop truck rejoin; TR-01 rejoin`,
  'AP-01 hold Bridge': `apc hold the bridge; apc sit at the bridge; APC defend the bridge;
    apc hold position at the bridge`,
};

export const PLAIN_UNSURE = `defend the kasbah; squad 3 do not grab the mine; never mind;
    squad 12 grab the quarry; squad 1 grab the harbour; hold; screen; what's for dinner;
    squad 1 and squad 2 join the attack; squad 3 guard the depot, squad 4 guard the mine; tank go home;
    don't retreat; stop; is the bridge ours; they took the quarry; squad 1 go; take it; capture the flag;
    do not press; we should not attack the souk; attack the souk or fall back; send somebody to the bridge;
    squad 3 hold the depot not the bridge; hold the bridge and take the souk; play some music; take a screenshot;
    apc join the attack; squad 2 move; fresh squads; everyone; quietly; squad 5 keep away from the mine;
    squad 5 keep clear of the mine; squad 5 stay off the bridge; the bridge was taken by squad 4;
    I told squad 3 to hold the depot; I wonder if we can take the bridge; squad 3 can't hold the depot;
    squad 3 lost the depot; no more pushing; retreating is bad; attack is the best defence`;
