import { Bindings, type Binding, type Planar, type Pose, type WorldPicture } from "@saddle/draw/shared";
import type { Physics } from "@saddle/engine";
import { Matrix, type Container } from "pixi.js";

/** Keeps display objects on their bodies, wherever in the display tree they are, and off the stage without them. */
export class Sprites extends Bindings<Container> {
  /** Where each sprite was taken from. */
  private readonly homes = new WeakMap<Container, { parent: Container; index: number }>();
  private readonly pose: Pose = { x: 0, y: 0, angle: 0 };

  /** `world` is the container whose units are the world's. */
  constructor(
    physics: Physics,
    private readonly world: Container,
  ) {
    super(physics);
  }

  update(picture: WorldPicture<Planar>): void {
    this.follow(picture.shapes.revision);
    this.place(picture);
  }

  protected override isOurs(binding: Binding<Container>): boolean {
    return !binding.sprite.destroyed && super.isOurs(binding);
  }

  protected isTaken(sprite: Container): boolean {
    return !sprite.parent && !this.homes.has(sprite);
  }

  protected takeOff(sprite: Container): void {
    const { parent } = sprite;
    if (!parent) return;
    this.homes.set(sprite, { parent, index: parent.getChildIndex(sprite) });
    parent.removeChild(sprite);
  }

  protected putBack(sprite: Container): void {
    const home = this.homes.get(sprite);
    this.homes.delete(sprite);
    if (sprite.parent) return;
    if (home && !home.parent.destroyed)
      home.parent.addChildAt(sprite, Math.min(home.index, home.parent.children.length));
    else this.world.parent?.addChild(sprite);
  }

  private place(picture: WorldPicture<Planar>): void {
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
