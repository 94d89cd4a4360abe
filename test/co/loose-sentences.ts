// A fourth model-labelled set, in the same form, of looser talk.

export const LOOSE_SURE = {
  'SQ-07 hold Kasbah': `squad 7 defend the kasbah with everything you've got; sq seven hold kazba;
    squad 7 hang tight at the kasbah; Squad seven, fortify the Kasbah; squad 7 hold the kasbah at all cost;
    squad 7 stay in the kasbah and defend it; would squad 7 please guard the kasbah;
    squad seven go sit in the kasbah; squad 7 needs to hold kasbah; yo squad 7 hold down kasbah;
    SQ_07 hold Kasbah; sq7, kasbah, hold; squad 7 keep hold of the kasbah; squad 7 keep the kasbah;
    squad 7 defend the kasbah, enemy incoming; squad 7 dig in on the kasbah would ya; 7th sqd defend kasbah;
    squad no. 7 hold the kasbah; squad 7 is gonna hold the kasbah; assign squad 7 to defend the kasbah;
    I'd like squad seven posted at the kasbah; skwad 7 hold kasbah; squad 7 holdthe kasbah; sqaud7 hold kasbah`,
  'SQ-03 screen Bridge': `squad 3 screen bridge; squad three screne the bridge;
    squad 3 watch over the bridge; squad 3 go keep an eye out at the bridge; let squad 3 screen the bridge;
    squad 3 scout around the bridge; squad 3 do recon on the bridge; squad 3 screen for the bridge;
    squad 3 post a picket at the bridge; squad 3 lookout on bridge; squad three scream the bridge;
    squad 3 screen off the bridge`,
  'SQ-10 grab Souk': `squad ten grab the souk; squad 10 go take the suq;
    tenth squad capture the souk; sq-10 take souk; squad 10 go and get the souk for me; engineers take the souk;
    squad 10 make a grab for the souk; squad 10 move in and take the souk; squad 10 quickly cap the souk;
    squad ten snap up the souk`,
  'SQ-06 grab Pumps quietly': `squad 6 grab the pumps, and be quiet about it;
    squad 6 take the pumps in stealth mode; squad 6 grab the pumps with weapons held;
    squad 6 take the pumps, keep it down; squad 6 covertly capture the pumps;
    squad 6 grab the pumps holding fire; squad 6 grab the pumps, no shots fired; squad 6 grab pumps qiuetly;
    squad 6 take the pumps, but do it quietly; squad 6 grab the pumps and don't make a sound`,
  'SQ-05 join the attack': `squad 5 join the fight; squad five go join the attack;
    squad 5 join the main attack please; squad 5 help attack; squad 5 go in with the attack;
    squad 5 get with the attack; squad 5 link up with the assault; squad 5 join the rest of the attack;
    send squad 5 to join the attack; squad 5 assist the assault; squad 5 go attack`,
  'SQ-08 rejoin': `squad 8 rejoin the fold; squad eight back to the plan;
    squad 8 go back to auto; squad 8 rejoin the commander; CO take squad 8 back; squad 8 rejoin now;
    let the CO have squad 8 back; squad 8 fall back in; squad 8 rejoing`,
  'Take Mine': `take the mine; go capture the mine; we need the mine, take it;
    take the mine next; attack mine; let's go for the mine; take the mine now please; take that mine;
    get the mine back; conquer the mine`,
  Press: `press the attack, keep going; PUSH THEM; press forward; keep the pressure up;
    press it; go go go, press; push the attack; turn up the heat; pressure them; drive them back`,
  'Pull back': `pull back, pull back; everyone retreat now; fall back to safety;
    all units fall back; retreat, we're losing; pull the line back; fall back immediately; fallback everyone;
    withdraw now please`,
  'Hold the line': `hold the line whatever happens; hold our positions;
    hold the line at all costs; everybody dig in; hold the line, guys; hold the line for now;
    keep holding the line`,
  'Bleed them': `bleed them dry boys; bleed them for tickets; start bleeding them;
    bleed the bastards; bleed out the enemy; bleeed them`,
  'Go quiet': `go quiet everybody; time to go quiet; go radio silent; keep silent;
    all go quiet; go qiuet`,
  'AP-01 move to Souk': `apc drive to souk; APC, move up to the Souk; move our APC over to the souk;
    take the apc to the souk; apc go souk; the APC should head to the souk; AP1 move souk`,
  'AP-01 go home': `apc go to base; APC head back to base; send apc back home;
    apc pull back home`,
  'AP-01 hold Depot': `apc wait at the depot; apc stop at the depot; apc stay by the depot;
    apc hold near depot; have the apc guard the depot`,
  'ST-01 go home': `supply truck go back and refill; supply truck needs to refill;
    supply truck home; ammo truck go reload at base`,
  'AP-01 hold there': `ap1 stop right there; stop the apc; apc, halt!`,
  'ST-01 rejoin': `supply truck rejoin; st-01 rejoin`,
  'Fresh squads screen Mine': `fresh squads screen the mine; all the new squads watch the mine;
    fresh ones screen the mine`,
};

export const LOOSE_UNSURE = `hold kasbah; squad 3 quarry quietly; squad 99 rejoin;
    squad 3 defend the castle; don't let squad 3 hold the depot; apc dont go home; do not bleed them;
    squad 3 shouldn't hold the depot; is it quiet; it's too quiet; squad 1 hold depot squad 2 hold quarry;
    take the bridge then press; everyone hold the bridge except squad 2; squad 2 or 3 hold the depot;
    either hold the line or fall back; helicopter go to the bridge; can we hold the line; who is at the depot;
    lol; take me home; hold me; the quarry looks nice; squad 3 dance at the depot; squad 3 blow up the bridge;
    destroy the bridge; squad 3 cross the bridge; squad 3 retreat; apc attack; everyone go home;
    take the bridge with the apc; press f to pay respects; I need to take a break; fall back asleep; that's mine;
    squad 3 is mine; take mine and theirs; squad 2 screen; squad 3 hold the depot for 2 minutes;
    squad 3 hold base; squad 3 hold the depot and apc too; never go quiet; without attacking the bridge;
    we should never take the bridge; can't take the bridge; unable to hold the line;
    squad 3 relieve squad 2 at the depot; help squad 3 hold the depot; defend squad 3; squad 3 defend the apc;
    bleeding edge; take the bridge off the list; press pause; hold the phone; squad 3 do nothing;
    let them take the bridge; make them retreat; force them to fall back; squad 2 watch out for the bridge;
    squad 2 hold the depot at dawn; squad 5 hold depot provided it's empty; squad 4 lay mines;
    squad 4 clear the mines; squad 2 sweep mines;
    squad 5 grab the quarry as long as it's empty; squad 5 grab the quarry the moment they leave;
    apc stop going to the depot; squad 2 stop`;
