import { offset } from '../core/base/math.ts';
import type { Zone } from '../core/maps/game-map.ts';
import { endTick, type Mission } from '../core/protocol/support.ts';
import { enemyOf } from '../core/protocol/units.ts';
import type { PlaceView, SideView } from '../core/protocol/view.ts';
import { SUPPORT } from '../core/rules/support.ts';
import type { Camera } from './camera.ts';
import { HexMarks } from './hex-marks.ts';
import { perTeam, Sweep, type Marks, type Stroke } from './marks.ts';
import { RAMP } from './palette.ts';
import { plumbAt, type Plumb } from './plumb.ts';

const HELD = perTeam(11, 3);
const TAKING = perTeam(13, 3, 12);
const CALLED = perTeam(11, 2, 6);
const WARNING: Stroke = { ramp: RAMP.fire, tone: 12, width: 3, dash: 6 };
const BASE = perTeam(10, 2, 8);
const FREE: Stroke = { ramp: RAMP.plaster, tone: 15, width: 1.4, dash: 0 };
/** White alone is lost on pale paving. */
const FREE_EDGE: Stroke = { ramp: RAMP.steel, tone: 5, width: 3.4, dash: 0 };

type DangerArea = { rings: Plumb[]; lastTick: number };

/** What the scene marks on the ground by itself: capture rings, bases, territory, and where shells will fall. */
export class GroundMarks {
  private readonly marks: Marks;
  private readonly hexes: HexMarks;
  private readonly camera: Camera;
  /** Each zone and mission is let down onto the ground once. */
  private readonly rings = new WeakMap<Zone, Plumb>();
  private readonly dangerAreas = new WeakMap<Mission, DangerArea>();
  /** The two parts of a capture ring. */
  private readonly before = new Sweep();
  private readonly after = Object.assign(new Sweep(), { to: 1 });

  constructor(marks: Marks, camera: Camera) {
    this.marks = marks;
    this.camera = camera;
    this.hexes = new HexMarks(marks, camera);
  }

  drawRings(view: SideView): void {
    if (view.rules.peaceful) return;
    view.places.forEach(this.captureRing);
    if (view.objective.kind === 'territory') this.hexes.draw(view.objective);
    // A besieged base is its HQ's ring, and the waves have none.
    if (view.map.rules.siege) return;
    this.marks.circle(this.ringOf(view.base), BASE[view.team]);
    this.marks.circle(this.ringOf(view.enemyBase), BASE[enemyOf(view.team)]);
  }

  drawDangerAreas({ missions, warnings, tick, team }: SideView): void {
    for (let i = 0; i < missions.length; i++) this.dangerArea(missions[i], tick, CALLED[team]);
    for (let i = 0; i < warnings.length; i++) {
      this.dangerArea(warnings[i], tick, tick % 6 < 3 ? WARNING : CALLED[warnings[i].team]);
    }
  }

  private dangerArea(mission: Mission, tick: number, stroke: Stroke): void {
    const { rings, lastTick } = this.dangerAreas.get(mission) ?? this.layDangerArea(mission);
    if (tick > lastTick) return;
    for (let i = 0; i < rings.length; i++) this.marks.circle(rings[i], stroke);
  }

  private layDangerArea(mission: Mission): DangerArea {
    const { radiusM, lengthM, rounds } = SUPPORT[mission.what];
    const count = lengthM > 0 ? rounds : Math.min(1, rounds);
    const rings = Array.from({ length: count }, (_, ring) => {
      const alongM = count > 1 ? lengthM * (ring / (count - 1) - 0.5) : 0;
      return plumbAt(this.camera.terrain, offset(mission, mission.heading, alongM), radiusM);
    });
    const area = { rings, lastTick: endTick(mission) };
    this.dangerAreas.set(mission, area);
    return area;
  }

  private readonly captureRing = (place: PlaceView): void => {
    if (place.role !== 'objective') return;
    const { marks, before, after } = this;
    const { owner, bar } = place;
    let ring = this.ringOf(place);
    // The search for a cache closes in on it.
    if (ring.x !== place.x || ring.z !== place.z || ring.radiusM !== place.radiusM) ring = this.layRing(place);
    if (owner === null) {
      before.to = after.from = Math.abs(bar);
      marks.arc(ring, TAKING[bar > 0 ? 0 : 1], before);
      marks.arc(ring, FREE_EDGE, after);
      marks.arc(ring, FREE, after);
    } else {
      before.to = after.from = 1 - Math.abs(bar);
      marks.arc(ring, TAKING[enemyOf(owner)], before);
      marks.arc(ring, HELD[owner], after);
    }
  };

  private ringOf(zone: Zone): Plumb {
    return this.rings.get(zone) ?? this.layRing(zone);
  }

  private layRing(zone: Zone): Plumb {
    const ring = plumbAt(this.camera.terrain, zone, zone.radiusM);
    this.rings.set(zone, ring);
    return ring;
  }
}
