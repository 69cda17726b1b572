import { EntityKind, Phase, slotOf, stateOf, type AnyPhysics } from "@saddle/core/shared";
import { observe, onRemove } from "bitecs";
import { BodyIdentity } from "./body-identity.js";

export interface Binding<Sprite> {
  readonly body: number;
  readonly sprite: Sprite;
  readonly identity: BodyIdentity;
  /** Whether the sprite was showing when its body went. */
  wasVisible: boolean;
  /** Whether the view has brought it back, which the game may not know of. */
  isRevived: boolean;
}

/** Which of a renderer's objects stands for which body. It keeps them off the stage while their bodies are gone. */
export abstract class Bindings<Sprite extends { visible: boolean }> {
  /** Counts the changes to which bodies have sprites. */
  revision = 0;
  protected readonly bound = new Map<number, Binding<Sprite>>();
  /** Those whose bodies have gone, for as long as a restore could bring them back. */
  private readonly orphans = new Set<Binding<Sprite>>();
  private readonly latest = new WeakMap<Sprite, Binding<Sprite>>();
  private readonly stopObserving: () => void;
  private shapesRevision = 0;

  constructor(private readonly physics: AnyPhysics) {
    this.stopObserving = observe(physics.ecs, onRemove(physics.components.Body), (body: number) => this.orphan(body));
  }

  protected abstract takeOff(sprite: Sprite): void;
  protected abstract putBack(sprite: Sprite): void;
  /** Whether the game has itself taken it off the stage, which makes it the game's again. */
  protected abstract isTaken(sprite: Sprite): boolean;

  has(body: number): boolean {
    return this.bound.has(body);
  }

  bind(body: number, sprite: Sprite): void {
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

  /** Parts sprites from their bodies, living or gone. */
  protected release(sprites: readonly Sprite[]): void {
    for (const sprite of sprites) {
      const binding = this.latest.get(sprite);
      this.latest.delete(sprite);
      if (binding && this.bound.get(binding.body) === binding) this.unbind(binding.body);
    }
  }

  /** Brings back and takes off what is due. `shapesRevision` is that of the world's shapes. */
  protected follow(shapesRevision: number): void {
    for (const orphan of this.orphans) if (this.settle(orphan)) this.orphans.delete(orphan);
    if (this.shapesRevision !== shapesRevision) for (const { identity } of this.bound.values()) identity.note();
    this.shapesRevision = shapesRevision;
  }

  destroy(): void {
    this.stopObserving();
    for (const orphan of this.orphans) if (this.isOurs(orphan) && !orphan.sprite.visible) this.takeOff(orphan.sprite);
    this.orphans.clear();
    this.bound.clear();
  }

  private adopt(binding: Binding<Sprite>): void {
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
  private settle(orphan: Binding<Sprite>): boolean {
    const { body, sprite, identity } = orphan;
    if (!this.isOurs(orphan) || this.isTaken(sprite)) return true;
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

  protected isOurs(binding: Binding<Sprite>): boolean {
    return this.latest.get(binding.sprite) === binding;
  }
}
