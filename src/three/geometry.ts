import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Material,
  type Object3D,
} from 'three';
import type { Records } from '../scene/records.ts';

const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

/** The scene has already placed and culled everything, so three.js need do neither. */
export function settled<T extends Object3D>(object: T): T {
  object.frustumCulled = object.matrixAutoUpdate = false;
  object.receiveShadow = true;
  return object;
}

/** An empty geometry that draws so many vertices as quads. */
export function quadGeometry(vertices: number): BufferGeometry {
  const indices = new (vertices < 0xffff ? Uint16Array : Uint32Array)(vertices * 1.5);
  for (let quad = 0; quad < vertices / 4; quad++) {
    for (let i = 0; i < 6; i++) indices[quad * 6 + i] = quad * 4 + QUAD_CORNERS[i];
  }
  return new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
}

export function replaceGeometry(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
}

/** A quad whose corners the vertex shader makes. */
function bareQuad(geometry: BufferGeometry): void {
  geometry.setIndex([0, 1, 2, 2, 1, 3]);
}

/** Draws an instance for each of a frame's records, straight from their memory. */
export class RecordMesh extends Mesh<InstancedBufferGeometry> {
  private readonly fields: readonly string[];
  private readonly shape: (geometry: BufferGeometry) => void;
  private buffer: InstancedInterleavedBuffer | null = null;

  /** `fields` names the attributes, which share each record equally. */
  constructor(material: Material, fields: readonly string[], shape = bareQuad) {
    super(new InstancedBufferGeometry(), material);
    this.fields = fields;
    this.shape = shape;
    settled(this);
  }

  /** Returns the bytes to upload. */
  show(records: Records): number {
    this.visible = records.count > 0;
    if (!this.visible) return 0;

    const buffer = this.buffer?.array === records.data ? this.buffer : this.wrap(records);
    buffer.addUpdateRange(0, records.count * records.stride);
    buffer.needsUpdate = true;
    this.geometry.instanceCount = records.count;
    return records.count * records.stride * Float32Array.BYTES_PER_ELEMENT;
  }

  private wrap({ data, stride }: Records): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(data, stride).setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry();
    const size = stride / this.fields.length;
    this.shape(geometry);
    this.fields.forEach((name, i) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, i * size)),
    );
    replaceGeometry(this, geometry);
    this.buffer = buffer;
    return buffer;
  }
}
