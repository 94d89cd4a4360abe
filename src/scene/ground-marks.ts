import type { Zone } from '../core/maps/game-map.ts';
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
  private readonly camera: Camera;
  private readonly danger: Plumb;
  /** The two bases, and then the places. */
  private readonly rings: Plumb[] = [];

  constructor(marks: Marks, camera: Camera) {
    this.marks = marks;
    this.camera = camera;
    this.danger = new Plumb(camera.terrain);
    this.hexes = new HexMarks(marks, camera);
  }

  drawRings(view: SideView): void {
    if (view.rules.peaceful) return;
    view.places.forEach(this.captureRing);
    if (view.objective.kind === 'territory') this.hexes.draw(view.objective);
    // A besieged base is its HQ's ring, and the waves have none.
    if (view.map.rules.siege) return;
    this.marks.arc(this.ringOf(view.base, 0), BASE[view.team]);
    this.marks.arc(this.ringOf(view.enemyBase, 1), BASE[enemyOf(view.team)]);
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
    this.danger.radiusM = radiusM;
    const rings = lengthM > 0 ? rounds : 1;
    for (let ring = 0; ring < rings; ring++) {
      const alongM = rings > 1 ? lengthM * (ring / (rings - 1) - 0.5) : 0;
      this.danger.x = mission.x + Math.sin(mission.heading) * alongM;
      this.danger.z = mission.z - Math.cos(mission.heading) * alongM;
      this.marks.arc(this.danger.toSurface(), stroke);
    }
  }

  private readonly captureRing = (place: PlaceView, index: number): void => {
    if (place.role !== 'objective') return;
    const { marks } = this;
    const ring = this.ringOf(place, 2 + index);
    if (!this.camera.seesBall(ring)) return;

    const share = Math.abs(place.bar);
    if (place.owner === null) {
      marks.arc(ring, TAKING[place.bar > 0 ? 0 : 1], 0, share);
      marks.arc(ring, FREE_EDGE, share, 1);
      marks.arc(ring, FREE, share, 1);
    } else {
      marks.arc(ring, TAKING[enemyOf(place.owner)], 0, 1 - share);
      marks.arc(ring, HELD[place.owner], 1 - share, 1);
    }
  };

  private ringOf({ x, z, radiusM }: Zone, index: number): Plumb {
    const ring = (this.rings[index] ??= new Plumb(this.camera.terrain));
    const isKnown = ring.x === x && ring.z === z && ring.radiusM === radiusM;
    return isKnown ? ring : Object.assign(ring, { x, z, radiusM }).toSurface();
  }
}
