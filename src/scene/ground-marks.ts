import type { Point } from '../core/base/math.ts';
import { endTick, type Mission } from '../core/protocol/support.ts';
import { enemyOf } from '../core/protocol/units.ts';
import type { PlaceView, SideView } from '../core/protocol/view.ts';
import { SUPPORT } from '../core/rules/support.ts';
import type { Camera } from './camera.ts';
import { HexMarks } from './hex-marks.ts';
import { perTeam, type Marks, type Stroke } from './marks.ts';
import { RAMP } from './palette.ts';
import { Plumb } from './plumb.ts';

const HELD = perTeam(11, 3);
const TAKING = perTeam(13, 3, 12);
const CALLED = perTeam(11, 2, 6);
const WARNING: Stroke = { ramp: RAMP.fire, tone: 12, width: 3, dash: 6 };
const BASE = perTeam(10, 2, 8);
const FREE: Stroke = { ramp: RAMP.plaster, tone: 15, width: 1.4, dash: 0 };
/** White alone is lost on pale paving. */
const FREE_EDGE: Stroke = { ramp: RAMP.steel, tone: 5, width: 3.4, dash: 0 };

/** What the scene marks on the ground by itself: capture rings, bases, territory, and where shells will fall. */
export class GroundMarks {
  private readonly marks: Marks;
  private readonly hexes: HexMarks;
  private readonly centre: Plumb;

  constructor(marks: Marks, camera: Camera) {
    this.marks = marks;
    this.centre = new Plumb(camera.terrain);
    this.hexes = new HexMarks(marks, camera);
  }

  drawRings(view: SideView): void {
    if (view.rules.peaceful) return;
    view.places.forEach(this.captureRing);
    if (view.objective.kind === 'territory') this.hexes.draw(view.objective);
    // A besieged base is its HQ's ring, and the waves have none.
    if (view.map.rules.siege) return;
    this.marks.arc(this.centreOf(view.base), view.base.radiusM, BASE[view.team]);
    this.marks.arc(this.centreOf(view.enemyBase), view.enemyBase.radiusM, BASE[enemyOf(view.team)]);
  }

  drawDangerAreas({ missions, warnings, tick, team }: SideView): void {
    for (let i = 0; i < missions.length; i++) this.dangerArea(missions[i], tick, CALLED[team]);
    for (let i = 0; i < warnings.length; i++) {
      this.dangerArea(warnings[i], tick, tick % 6 < 3 ? WARNING : CALLED[warnings[i].team]);
    }
  }

  private dangerArea(mission: Mission, tick: number, stroke: Stroke): void {
    const { radiusM, lengthM, rounds } = SUPPORT[mission.what];
    if (rounds === 0 || tick > endTick(mission)) return;
    const rings = lengthM > 0 ? rounds : 1;
    for (let ring = 0; ring < rings; ring++) {
      const alongM = rings > 1 ? lengthM * (ring / (rings - 1) - 0.5) : 0;
      this.centre.x = mission.x + Math.sin(mission.heading) * alongM;
      this.centre.z = mission.z - Math.cos(mission.heading) * alongM;
      this.marks.arc(this.centre.toSurface(), radiusM, stroke);
    }
  }

  private readonly captureRing = (place: PlaceView): void => {
    if (place.role !== 'objective') return;
    const { marks } = this;
    const centre = this.centreOf(place);
    const share = Math.abs(place.bar);
    if (place.owner === null) {
      marks.arc(centre, place.radiusM, TAKING[place.bar > 0 ? 0 : 1], 0, share);
      marks.arc(centre, place.radiusM, FREE_EDGE, share, 1);
      marks.arc(centre, place.radiusM, FREE, share, 1);
    } else {
      marks.arc(centre, place.radiusM, TAKING[enemyOf(place.owner)], 0, 1 - share);
      marks.arc(centre, place.radiusM, HELD[place.owner], 1 - share, 1);
    }
  };

  private centreOf({ x, z }: Point): Plumb {
    this.centre.x = x;
    this.centre.z = z;
    return this.centre.toSurface();
  }
}
