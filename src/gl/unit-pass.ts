import { INSTANCE_FLOATS, PAINT_SLOTS, type UnitBatch, type UnitMesh, type Units } from '../scene/description.ts';
import { VEC4, type Attribute, type Device } from './device.ts';
import { Texture } from './texture.ts';

type Uploaded = { array: WebGLVertexArrayObject; instances: WebGLBuffer; owned: object[] };

/** Every unit model, posed in the vertex shader: one draw a model, however many wear it. */
export class UnitPass {
  private readonly device: Device;
  private readonly poses: Texture;
  private readonly paints: Texture;
  private readonly meshes = new Map<UnitMesh, Uploaded>();
  private units: Units | null = null;
  private posesVersion = -1;
  private paintsVersion = -1;

  constructor(device: Device) {
    this.device = device;
    this.poses = new Texture(device, 'uPoses', 'rgba32f');
    this.paints = new Texture(device, 'uPaints', 'rgba8');
  }

  upload(units: Units): void {
    if (units !== this.units) this.adopt(units);
    const { poses, paints } = units;

    if (poses.version !== this.posesVersion) this.poses.upload(poses.bonesPerRow * 3, poses.rows, poses.data);
    else if (poses.liveRows > 0) {
      this.poses.uploadRows(poses.bakedRows, poses.liveRows, poses.data, poses.bakedRows * poses.bonesPerRow * 12);
    }
    if (paints.version !== this.paintsVersion) this.paints.upload(PAINT_SLOTS, paints.rows, paints.data);
    this.posesVersion = poses.version;
    this.paintsVersion = paints.version;

    units.batches.forEach(this.uploadBatch);
  }

  draw(units: Units): void {
    const { gl } = this.device;
    gl.enable(gl.CULL_FACE);
    units.batches.forEach(this.drawBatch);
    gl.disable(gl.CULL_FACE);
  }

  private readonly uploadBatch = ({ mesh, instances }: UnitBatch): void => {
    if (instances.count === 0) return;
    this.device.stream(this.uploaded(mesh).instances, instances.data, instances.count * INSTANCE_FLOATS);
  };

  private readonly drawBatch = ({ mesh, instances }: UnitBatch): void => {
    if (instances.count === 0) return;
    const { gl } = this.device;
    const type = mesh.indices instanceof Uint16Array ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    this.device.drawIndexed(this.uploaded(mesh).array, mesh.indices.length, type, instances.count);
  };

  /** Frees the models of the last scene that this one does not use. */
  private adopt(units: Units): void {
    this.units = units;
    this.posesVersion = this.paintsVersion = -1;
    for (const [mesh, { owned }] of this.meshes) {
      if (units.batches.some((batch) => batch.mesh === mesh)) continue;
      for (const made of owned) this.device.release(made);
      this.meshes.delete(mesh);
    }
  }

  private uploaded(mesh: UnitMesh): Uploaded {
    return this.meshes.get(mesh) ?? this.uploadMesh(mesh);
  }

  private uploadMesh(mesh: UnitMesh): Uploaded {
    const { device } = this;
    const array = device.vertexArray();
    const streams: [ArrayBufferView, Attribute][] = [
      [mesh.positions, { size: 3, type: 'float' }],
      [mesh.normals, { size: 4, type: 'byte', normalised: true }],
      [mesh.info, { size: 4, type: 'unsignedByte' }],
    ];
    const buffers = streams.map(([data, attribute], location) => {
      const buffer = device.buffer();
      device.fill(buffer, data);
      device.attributes(buffer, location, [attribute]);
      return buffer;
    });
    const instances = device.buffer();
    device.attributes(instances, streams.length, [VEC4, VEC4], true);
    const indices = device.buffer();
    device.fill(indices, mesh.indices, device.gl.ELEMENT_ARRAY_BUFFER);

    const uploaded = { array, instances, owned: [array, instances, indices, ...buffers] };
    this.meshes.set(mesh, uploaded);
    return uploaded;
  }
}
