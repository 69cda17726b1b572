import { EntityKind, Phase, invalidValue, slotOf, stateOf, type Physics } from "@saddle/core/3d";
import { Bindings, SPACE, type Binding, type Spatial, type WorldPicture } from "@saddle/draw/shared-3d";
import { Matrix4, Quaternion, Vector3, type InstancedMesh, type Object3D } from "three";
import { FrameChange, checkObject3D } from "./frames.js";

/** One instance of a game's mesh. It is hidden by having no size, so its scale is kept here. */
class Slot {
  readonly scale = new Vector3(1, 1, 1);
  private isShown = true;

  constructor(
    readonly parent: InstancedMesh,
    readonly index: number,
  ) {}

  get visible(): boolean {
    return this.isShown;
  }

  set visible(isShown: boolean) {
    this.isShown = isShown;
    if (isShown) return;
    this.parent.setMatrixAt(this.index, new Matrix4().makeScale(0, 0, 0));
    markMoved(this.parent);
  }

  /** Takes the scale that its matrix has, unless that is hidden. */
  readScale(): void {
    const matrix = new Matrix4();
    this.parent.getMatrixAt(this.index, matrix);
    if (matrix.determinant() !== 0) matrix.decompose(new Vector3(), new Quaternion(), this.scale);
  }
}

type Follower = Object3D | Slot;

/** Keeps objects and instances on their bodies, wherever in the scene graph they are, and out of sight without them. */
export class Followers extends Bindings<Follower> {
  /** Where each object was taken from. */
  private readonly homes = new WeakMap<Object3D, Object3D>();
  private readonly slots = new WeakMap<InstancedMesh, Slot[]>();
  private readonly pose = SPACE.createPose();
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();
  private readonly matrix = new Matrix4();

  /** `frame` is the object whose coordinates are the world's. */
  constructor(
    private readonly world: Physics,
    private readonly frame: Object3D,
  ) {
    super(world);
  }

  bindObject(body: number, object: Object3D): void {
    checkObject3D(object, "object");
    this.bind(body, object);
  }

  bindInstances(bodies: ArrayLike<number>, mesh: InstancedMesh): void {
    if (!mesh?.isInstancedMesh) throw invalidValue("mesh", "an InstancedMesh of three.js", mesh);
    const { count } = mesh.instanceMatrix;
    if (!(bodies?.length <= count))
      throw invalidValue("bodies", `a list of at most the mesh's ${count} instances`, bodies?.length ?? bodies);
    const state = stateOf(this.world, Phase.InCallback);
    const list = Array.from(bodies);
    list.forEach((body, index) => slotOf(state, body, EntityKind.Body, `bodies[${index}]`));

    const slots = this.slots.get(mesh) ?? [];
    this.slots.set(mesh, slots);
    this.release(slots);
    list.forEach((body, index) => {
      const slot = (slots[index] ??= new Slot(mesh, index));
      slot.visible = true;
      slot.readScale();
      this.bind(body, slot);
    });
    mesh.count = list.length;
    if (!mesh.parent) this.frame.parent?.add(mesh);
  }

  update(picture: WorldPicture<Spatial>): void {
    this.follow(picture.shapes.revision);
    if (this.bound.size > 0) this.place(picture);
  }

  protected isTaken(follower: Follower): boolean {
    return !(follower instanceof Slot) && !follower.parent && !this.homes.has(follower);
  }

  protected takeOff(follower: Follower): void {
    if (follower instanceof Slot || !follower.parent) return;
    this.homes.set(follower, follower.parent);
    follower.removeFromParent();
  }

  protected putBack(follower: Follower): void {
    if (follower instanceof Slot) return;
    const home = this.homes.get(follower) ?? this.frame.parent;
    this.homes.delete(follower);
    if (!follower.parent) home?.add(follower);
  }

  /** From the root outwards, since one that is bound may carry others, as a bone does. */
  private place(picture: WorldPicture<Spatial>): void {
    const families = new Map<Object3D, Binding<Follower>[]>();
    for (const binding of this.bound.values()) {
      const { parent } = binding.sprite;
      if (parent && !families.get(parent)?.push(binding)) families.set(parent, [binding]);
    }
    for (const [parent, family] of [...families].sort(([a], [b]) => depthOf(a) - depthOf(b))) {
      const change = FrameChange.between(this.frame, parent);
      for (const { body, sprite } of family) {
        picture.readPose(body, this.pose);
        change.carry(this.pose, this.position, this.rotation);
        this.move(sprite);
      }
      if (this.slots.has(parent as InstancedMesh)) markMoved(parent as InstancedMesh);
    }
  }

  private move(follower: Follower): void {
    const { position, rotation } = this;
    if (follower instanceof Slot) {
      follower.parent.setMatrixAt(follower.index, this.matrix.compose(position, rotation, follower.scale));
      return;
    }
    if (!follower.matrixAutoUpdate) follower.matrix.decompose(follower.position, follower.quaternion, follower.scale);
    follower.position.copy(position);
    follower.quaternion.copy(rotation);
    if (!follower.matrixAutoUpdate) follower.updateMatrix();
  }
}

const depthOf = ({ parent }: Object3D): number => (parent ? 1 + depthOf(parent) : 0);

/** three.js measures it again when it next needs to, for culling or a ray. */
function markMoved(mesh: InstancedMesh): void {
  mesh.instanceMatrix.needsUpdate = true;
  mesh.boundingSphere = mesh.boundingBox = null;
}
