import { EntityKind, slotOf, stateOf, Phase } from "@saddle/core";
import type { Pose, WorldPicture } from "@saddle/draw/shared";
import type { Physics } from "@saddle/engine";
import { observe, onRemove } from "bitecs";
import { Matrix, type Container } from "pixi.js";
import { BodyIdentity } from "./body-identity.js";

interface Binding {
  readonly body: number;
  readonly sprite: Container;
  readonly identity: BodyIdentity;
  /** Whether the sprite was showing when its body went. */
  wasVisible: boolean;
  /** Whether the view has brought it back, which the game may not know of. */
  isRevived: boolean;
}

/** Keeps display objects on their bodies, wherever in the display tree they are, and off the stage without them. */
export class Sprites {
  /** Counts the changes to which bodies have sprites. */
  revision = 0;
  private readonly bound = new Map<number, Binding>();
  /** Those whose bodies have gone, for as long as a restore could bring them back. */
  private readonly orphans = new Set<Binding>();
  private readonly latest = new WeakMap<Container, Binding>();
  /** Where each sprite was taken from. */
  private readonly homes = new WeakMap<Container, { parent: Container; index: number }>();
  private readonly stopObserving: () => void;
  private readonly pose: Pose = { x: 0, y: 0, angle: 0 };
  private shapesRevision = 0;

  /** `world` is the container whose units are the world's. */
  constructor(
    private readonly physics: Physics,
    private readonly world: Container,
  ) {
    this.stopObserving = observe(physics.ecs, onRemove(physics.components.Body), (body: number) => this.orphan(body));
  }

  has(body: number): boolean {
    return this.bound.has(body);
  }

  bind(body: number, sprite: Container): void {
    slotOf(stateOf(this.physics, Phase.InCallback), body, EntityKind.Body); // Throws unless it is a body.
    const replaced = this.bound.get(body);
    if (replaced?.isRevived && replaced.sprite !== sprite) this.orphan(body);
    const identity = new BodyIdentity(this.physics, body);
    const binding = { body, sprite, identity, wasVisible: true, isRevived: false };
    this.latest.set(sprite, binding);
    this.adopt(binding);
  }

  unbind(body: number): void {
    if (this.bound.delete(body)) this.revision++;
    else for (const orphan of this.orphans) if (orphan.body === body) orphan.identity.forget();
  }

  update(picture: WorldPicture): void {
    for (const orphan of this.orphans) if (this.settle(orphan)) this.orphans.delete(orphan);
    if (this.shapesRevision !== picture.shapes.revision)
      for (const { identity } of this.bound.values()) identity.note();
    this.shapesRevision = picture.shapes.revision;
    this.place(picture);
  }

  destroy(): void {
    this.stopObserving();
    for (const orphan of this.orphans) if (this.isOurs(orphan) && !orphan.sprite.visible) this.takeOff(orphan.sprite);
    this.orphans.clear();
    this.bound.clear();
  }

  private adopt(binding: Binding): void {
    this.putBack(binding.sprite);
    this.bound.set(binding.body, binding);
    this.revision++;
  }

  /** It leaves the stage only at the next update, since the game may yet want it, or be going through its siblings. */
  private orphan(body: number): void {
    const binding = this.bound.get(body);
    if (!binding) return;
    this.bound.delete(body);
    this.revision++;
    if (!this.isOurs(binding)) return;
    binding.wasVisible = binding.sprite.visible;
    binding.sprite.visible = false;
    this.orphans.add(binding);
  }

  /** Returns whether there is no more to do for it. */
  private settle(orphan: Binding): boolean {
    const { body, sprite, identity } = orphan;
    // A sprite that the game has itself taken off the stage is the game's again.
    if (!this.isOurs(orphan) || !(sprite.parent || this.homes.has(sprite))) return true;
    if (sprite.visible) {
      this.putBack(sprite);
      return true;
    }
    if (identity.isPresent() && !this.bound.get(body)?.identity.isPresent()) {
      // A restore can turn one body into another under the same id.
      this.orphan(body);
      sprite.visible = orphan.wasVisible;
      orphan.isRevived = true;
      this.adopt(orphan);
      return true;
    }
    this.takeOff(sprite);
    return identity.isPresent() || !identity.canReturn();
  }

  private isOurs(binding: Binding): boolean {
    return !binding.sprite.destroyed && this.latest.get(binding.sprite) === binding;
  }

  private takeOff(sprite: Container): void {
    const { parent } = sprite;
    if (!parent) return;
    this.homes.set(sprite, { parent, index: parent.getChildIndex(sprite) });
    parent.removeChild(sprite);
  }

  private putBack(sprite: Container): void {
    const home = this.homes.get(sprite);
    this.homes.delete(sprite);
    if (sprite.parent) return;
    if (home && !home.parent.destroyed)
      home.parent.addChildAt(sprite, Math.min(home.index, home.parent.children.length));
    else this.world.parent?.addChild(sprite);
  }

  private place(picture: WorldPicture): void {
    const { pose } = this;
    const mappings = new Map<Container, Matrix>();
    for (const { body, sprite } of this.bound.values()) {
      if (sprite.destroyed || !sprite.parent) continue;
      let mapping = mappings.get(sprite.parent);
      if (!mapping) mappings.set(sprite.parent, (mapping = mappingBetween(this.world, sprite.parent)));
      const { a, b, c, d, tx, ty } = mapping;
      picture.readPose(body, pose);
      sprite.position.set(a * pose.x + c * pose.y + tx, b * pose.x + d * pose.y + ty);
      sprite.rotation = Math.atan2(b, a) + Math.sign(a * d - b * c) * pose.angle;
    }
  }
}

function mappingBetween(from: Container, to: Container): Matrix {
  const [origin, x, y] = [
    to.toLocal({ x: 0, y: 0 }, from),
    to.toLocal({ x: 1, y: 0 }, from),
    to.toLocal({ x: 0, y: 1 }, from),
  ];
  return new Matrix(x.x - origin.x, x.y - origin.y, y.x - origin.x, y.y - origin.y, origin.x, origin.y);
}
