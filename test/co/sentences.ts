// Model-labelled sentences for the balanced force on Palm Valley. Each key is the order that its sentences mean.

export const SURE = {
  'SQ-03 hold Depot': `SQ-03 hold the Depot; sq3 hold depot; SQ 03 HOLD DEPOT!!!;
    squad three defend the depot; 3rd squad guard the depot; third squad, protect the depot;
    squad tree hold the depot; squad free defend depot; sqaud 3 hodl teh depot; squad 3 hld depot;
    squad #3 garrison the depot; have squad 3 dig in at the depot; tell squad three to hold the depot;
    I want squad 3 holding the depot; put squad 3 on the depot; send squad 3 to the depot;
    squad 3 go to the depot and hold it; hold the depot with squad 3; hold the depot, squad 3;
    three, hold the depot; squad 3 stay at the depot; squad 3 lock down the depo; squad 3 keep the depot safe;
    squad 3 hold the depot at all costs; ok um squad three uh hold the depot thanks;
    squad 3 take up positions at the depot; squad 3 needs to defend the depot; s q 3 hold the depot;
    squad number three hold the deepot; can you get squad 3 to guard the depot?; squad 3 to the depot;
    squad 3 hold the line at the depot; squad 3 fall back to the depot and hold; squad 3 take and hold the depot;
    the depot is under attack, squad 3 defend it; squad 3 hold the depot, they're coming; team 3 camp the depot;
    squad 3 hold the depot because we can't lose it; squad 3, this is command, hold the depot, over;
    squad 3 hunker down in the depot; sq-o3 hold depot; squad oh three hold the depot; squad 3 sit on the depot;
    squad 3 set up a defence at the depot; I need squad 3 to protect our depot right now; Sq. 3 hold Depot.;
    squad 3 defend the depot from the enemy; squad 3 defend the depot against the enemy; squad 3 man the depot;
    squad 3 go and defend the fuel depot; squad 3 hold the depot and don't let them in;
    squad 3 you hold the depot; squad 3 get over to the depot and dig in; squad 3 is to hold the depot;
    let's have squad 3 reinforce the depot; squad 3 hold the depot, good luck; use squad 3 to hold the depot;
    squad 3 hold the depot for me would you`,
  'SQ-02 screen Quarry': `squad 2 screen the quarry; squad to screen the quarry;
    squad too screen the query; second squad scout the quarry; sq2 watch quarry;
    squad two keep an eye on the quarry; squad 2 recon the qarry; get squad 2 to scout out the quarry;
    squad 2 go and watch the quarry; squad 2 overwatch on the quarry; squad 2 scren the quary;
    squad two set up a screen at the quarry; squad 2 screen in front of the quarry;
    squad 2 keep watch over the quarry; tell squad to to screen the quarry; squad 2 picket the quarry;
    squad 2 cover the approach to the quarry; I want eyes on the quarry, squad 2;
    squad 2 take a look at the quarry; squad 2 watch the quarry for enemies;
    2nd squad form a screen ahead of the quarry`,
  'SQ-02 screen Quarry quietly': `squad 2 quietly screen the quarry; squad 2 screen the quarry, hold fire;
    squad 2 scout the quarry without firing; squad 2 watch the quarry but don't shoot;
    squad 2 screen quarry quitely; silently screen the quarry with squad two;
    squad 2 sneak up and watch the quarry; squad 2 screen the quarry on the quiet;
    squad 2 screen the quarry and stay hidden; squad 2 screen the quarry, weapons tight;
    squad 2 screen quarry quiet; squad two screen the quarry but keep it quiet;
    squad 2 screen the quarry and hold your fire`,
  'SQ-04 grab Kasbah': `sq4 grab kasbah; squad for grab the casbah; squad four take the kasba;
    squad 4 capture the Kasbah; fourth squad seize the kazbah; squad 4 go cap kasbah; squad 4 attack the kasbah;
    send squad 4 to take the kasbah; squad 4 snatch the kasbha; squad 4 take back the kasbah;
    take the kasbah with squad 4; squad 4 storm the cas bah; squad 4 go get the kasbah;
    squad 4 grab the kasbah, it's empty; the kasbah is empty squad 4 grab it; squad 4 garb kasbah;
    squad 4 capture the kasbah before they do; squad 4 run over and nab the kasbah real quick;
    squad fore take control of the kasbah; squad4 cap kasbah asap; squad 4 push into the kasbah`,
  'SQ-04 grab Mine quietly': `squad 4 sneak in and grab the mine; squad 4 stealthily take the mines;
    quietly, squad four, grab the mine; squad 4 grab the mine without being seen; squad 4 grab mine no shooting`,
  'SQ-01 join the attack': `first squad join the attack; squad one join the assault;
    squad won join the attack; sq1 join; squad 1 attack; squad 1 help with the attack;
    squad 1 get in on the attack; squad 1 jion the atack; add squad 1 to the attack;
    squad 1 support the main push; throw squad 1 into the fight; squad 1 join in;
    have squad 1 go with the attack; 1st squad, reinforce the assault; squad 1 get in the fight;
    squad 1 join the push`,
  'SQ-07 rejoin': `squad 7 rejoin; squad seven re-join; sq7 rejion; release squad 7;
    squad 7 back to the CO; take squad 7 back; give squad 7 back to the commander; squad 7 is yours;
    squad 7 as you were; squad 7 back under your command; hand squad 7 back; rejoin squad seven;
    squad 7 rejoin the others; squad 7 go back to the plan; squad 7 resume normal duties;
    you can have squad 7 back; squad 7 return to CO control`,
  'SQ-10 hold Depot': 'engineers hold the depot; squad ten defend the depot; the engineer squad should guard the depot',
  'SQ-08 hold Souk': 'squad ate hold the souk; squad 8 hold the sook; squad eight defend the souq',
  'Everyone hold Bridge': `everyone hold the bridge; everybody defend the brige;
    all squads guard the bridge; all units hold bridge; evryone hold the birdge; get everyone to the bridge;
    all of you, dig in at the bridge; every squad hold the bridge; all hold bridge;
    I want everybody on the bridge and holding it`,
  'Everyone grab Pumps': 'everyone grab the pumps; all squads capture the pump',
  'Everyone rejoin': 'everyone rejoin; all squads back to the CO',
  'Everyone join the attack': 'everyone join the attack; all squads join the assault',
  'Fresh squads hold Kasbah': `fresh squads guard the Kasbah; new squads hold kasbah;
    reinforcements to the kasbah; squads at base defend the kasbah; send the fresh troops to hold the kasbah;
    all fresh squads hold the kasbah; fresh hold kasbah; anyone at base, hold the kasbah;
    the fresh squads at base should defend the kasbah`,
  'Fresh squads join the attack': 'fresh squads join the attack; reinforcements join the assault',
  'Take Bridge': `take the bridge; capture the bridge; attack the bridge; TAKE BRIDGE;
    tkae the bridge; seize the bridge!; let's take the bridge; we need to take the bridge; storm the bridge;
    go for the bridge; push to the bridge; assault the brdige; retake the bridge; take back the bridge;
    get me that bridge; hit the bridge hard; CO, take the bridge please; advance on the bridge;
    take the bridge before they do; move on the bridge; attack the enemy at the bridge;
    our objective is the bridge; could you take the bridge?; go take the bridge`,
  'Take Souk quietly': 'take the souk quietly; quietly capture the souk; take the souk without firing a shot',
  Press: `PRESS!; press the attack; push; keep pushing; push harder; attack!; charge!;
    all out attack; go aggressive; keep the pressure on; press on; pres; everyone push; full assault;
    go on the offensive; push forward; press them; be more aggressive; hit them hard; don't let up;
    keep up the pressure; give em hell; advance; press harder boys`,
  'Pull back': `fall back; pull back; retreat!; withdraw; fallback; everyone fall back; fall bak;
    retreet; back off; all units retreat; pull everyone back; get out of there; disengage;
    we're losing fall back; break contact; we're getting slaughtered, pull back; fall back and regroup;
    fall back to base; we need to pull back now; RETREAT RETREAT; pull out; pul back`,
  'Hold the line': `hold the line; hold teh line; dig in; stand your ground; hold what we have;
    hold positions; stand firm; everyone hold the line; go defensive; hold the line, no retreat;
    hold the line boys; defend what we've got; dig in and hold; hold our ground; just hold the lines`,
  'Bleed them': `bleed them; bleed them dry; bleed em out; wear them down; bleed their tickets;
    let them bleed; blead them; grind them down; drain their tickets; sit tight and bleed them;
    play for attrition; make them bleed; bleed the enemy`,
  'Go quiet': `go quiet; go silent; hold fire; hold your fire; cease fire; stay quiet;
    everyone go quiet; stealth mode; go dark; keep quiet; lay low; stop shooting; go quite; weapons tight;
    quiet!; be quiet everyone; radio silence`,
  'ST-01 move to Depot': `move the supply truck to the Depot; supply truck to depot; ST-01 go to the depot;
    st1 move depot; send the ammo truck to the depot; bring the suply truck up to the depot;
    take the supply truck to the depot; drive the logi over to the depot; supply truck, head for the depot;
    get the supply truck over to the depot`,
  'ST-01 go home': `supply truck refill; supply truck go home; send the supply truck back to base;
    refill the supply truck; ST-01 go restock; supply truck go home and refill;
    supply truck go get more supplies; truck resupply`,
  'AP-01 go home': `APC go home; apc rtb; a.p.c. return to base; a p c go home; AP-01 home;
    bring the APC home; apc fall back to base; pull the apc back to base; acp go hom; apc head back home;
    the armored car should go home`,
  'AP-01 hold Quarry': `apc hold at the quarry; APC guard the quarry; park the apc at the quarry;
    ap1 stay at quarry; apc go to the quarry and hold there; keep the APC at the quarry; apc cover the quarry;
    armour hold the quarry`,
  'AP-01 hold there': 'apc hold there; APC hold position; apc stay where you are; apc stay put',
  'AP-01 move to Bridge': `apc move to the bridge; apc to bridge; roll the APC up to the bridge;
    APC one go to the bridge; apc advance to the bridge; personnel carrier drive to the bridge; apc -> bridge`,
  'AP-01 rejoin': 'apc rejoin; release the apc; APC back to the CO',
  'TR-01 move to Kasbah': 'TR-01 move to kasbah; send the troop truck to the casbah',
};

export const UNSURE = `hold the depot; defend the bridge; screen the quarry; grab the kasbah;
    join the attack; go home; rejoin; move to the depot; squad 3; the depot; squad 3 depot; squad 3 hold;
    squad 3 grab; take; apc move; squad hold the depot; someone hold the depot; send a squad to the depot;
    tell the squad to hold the depot; two squads hold the depot; send 2 squads to the bridge;
    bravo take the bridge; Smith, take the bridge; squad 40 hold the depot; squad twenty one hold the depot;
    squad 0 hold the depot; tank move to the bridge; apc 2 go home; chopper go home; squad 3 hold the lighthouse;
    take the airport; take the ridge; take the fridge; squad 3 hold the footbridge; take the north bridge;
    squad 1 attack the castle; press the button; take a break;
    squad 1 hold the depot and squad 2 grab the quarry; squads 1 and 2 hold the depot;
    squad 1 and 2 hold the depot; squad 1 hold the depot and the quarry;
    squad 1 hold the depot and the lighthouse; squad 1, 2 hold the depot;
    squad 1 grab the quarry then hold the depot; take the bridge and then the souk; fall back and hold the line;
    go quiet and take the bridge; apc go home, squad 2 rejoin; take the bridge, apc go home;
    press and bleed them; squad 3 hold the depot then rejoin; squad 3 grab the mine and join the attack;
    take the bridge or the mine; don't attack the bridge; do not take the bridge; dont fall back; never retreat;
    no retreat; dnot take the bridge; squad 3 don't hold the depot; stop attacking; stop pressing;
    cancel the attack on the bridge; avoid the bridge; squad 3 leave the depot; squad 3 abandon the depot;
    squad 3 stay away from the depot; squad 3 get off the bridge; squad 3 stop holding the depot;
    forget the bridge; don’t go quiet; squad 3 hold the depot, not quietly; squad 3 fall back from the bridge;
    everyone except squad 3 hold the depot; everyone but squad 3 hold the depot; take the bridge, no wait;
    squad 3 hold the depot, just kidding; squad 3, I mean 4, hold the depot; hold on; apc stay out of the souk;
    take anything but the bridge; hold off on the bridge; we shouldn't take the bridge;
    if they attack, fall back; take the bridge when the apc arrives; take the bridge in two minutes; maybe press;
    squad 3 hold the depot unless they bring tanks; get ready to take the bridge; take the bridge later;
    should we take the bridge?; is squad 3 holding the depot; can squad 3 hold the depot?; where is the apc;
    who holds the bridge; squad 3 is holding the depot; squad 3 held the depot; squad 4 captured the kasbah;
    they are attacking the bridge; the enemy took the depot; the enemy will take the bridge;
    they're falling back; enemy apc at the bridge; attack the enemy apc; I'll take the bridge myself;
    we are holding the line; squad 3 build a fob at the depot; artillery on the bridge; open fire; weapons free;
    squad 3 get in the apc; squad 3 go north of the depot; squad 3 hold here; squad 3 fall back; squad 3 go home;
    apc screen the quarry; apc grab the mine; squad 3 hold the depot furtively; squad 3 bleed them;
    squad 3 hold fire; fall back to the depot; what is the weather like; hello; good job; asdf qwer;
    I love this game; order a pizza; hold my beer; thanks; push notifications; take it easy; press any key;
    that was a nice attack; this game is quiet; go; back; ...; 42; truck go to the kasbah;
    everyone attack the bridge; constructor; __proto__ hold toString`;

export function sentencesOf(list: string): string[] {
  return list.split(';').map((sentence) => sentence.trim());
}
