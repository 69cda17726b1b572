// Basketball on Phaser, with Saddle for its physics. To play it, run this here and open the address:
// npx esbuild main.ts --bundle --format=esm --outdir=. --servedir=. --serve=127.0.0.1:8000
import * as Phaser from "phaser";
import { getInterpolatedPose, getShape, listShapes } from "saddle-physics";
import { debugLines, traceShape } from "saddle-physics/draw";
import {
  BALL_RADIUS,
  GRAVITY,
  HAND,
  HEIGHT,
  type Look,
  WIDTH,
  createCourt,
  throwBall,
  updateCourt,
  velocityToPeakAt,
} from "./court.js";

type Graphics = Phaser.GameObjects.Graphics;

const COLORS: Record<Look, number> = {
  floor: 0x9a6b43,
  board: 0xd9e2f0,
  rim: 0xe5484d,
  net: 0xf4f1e8,
  crate: 0x4f9d8f,
  ball: 0xf28c28,
};
const SEAM_COLOR = 0x1b2333;

class CourtScene extends Phaser.Scene {
  private readonly court = createCourt();
  private readonly pictures = new Map<number, Graphics>();
  /** What is drawn afresh in each frame. */
  private overlay!: Graphics;
  private showsPhysics = false;

  create(): void {
    this.overlay = this.add.graphics().setDepth(1);
    this.input.on("pointerdown", ({ x, y }: Phaser.Input.Pointer) => throwBall(this.court, velocityToPeakAt(x, y)));
    this.input.keyboard?.on("keydown-D", () => (this.showsPhysics = !this.showsPhysics));
  }

  override update(_time: number, milliseconds: number): void {
    updateCourt(this.court, milliseconds / 1000);
    this.followBodies();
    this.overlay.clear();
    this.drawAim();
    if (this.showsPhysics) this.drawPhysics();
    else this.drawCords();
    const score = document.querySelector("output");
    if (score) score.value = `${this.court.baskets} of ${this.court.throws}`;
  }

  /** Gives each body a game object, and keeps that on it for as long as the body lasts. */
  private followBodies(): void {
    const { physics, looks } = this.court;
    for (const [body, look] of looks) if (!this.pictures.has(body)) this.pictures.set(body, this.paint(body, look));
    for (const [body, picture] of this.pictures) {
      if (looks.has(body)) {
        const { x, y, angle } = getInterpolatedPose(physics, body);
        picture
          .setPosition(x, y)
          .setRotation(angle)
          .setAlpha(this.showsPhysics ? 0.15 : 1);
      } else {
        picture.destroy();
        this.pictures.delete(body);
      }
    }
  }

  private paint(body: number, look: Look): Graphics {
    const { physics } = this.court;
    const picture = this.add.graphics().fillStyle(COLORS[look]);
    for (const shape of listShapes(physics, body)) {
      const { points } = traceShape(getShape(physics, shape));
      const corners = points.map(([x, y]) => new Phaser.Math.Vector2(x, y));
      picture.fillPoints(corners);
      if (look === "crate") picture.lineStyle(1, SEAM_COLOR).strokePoints(corners, true);
    }
    if (look === "ball") {
      picture
        .lineStyle(1.5, SEAM_COLOR)
        .lineBetween(-BALL_RADIUS, 0, BALL_RADIUS, 0)
        .lineBetween(0, -BALL_RADIUS, 0, BALL_RADIUS);
    }
    return picture;
  }

  private drawAim(): void {
    const [vx, vy] = velocityToPeakAt(this.input.activePointer.x, this.input.activePointer.y);
    this.overlay
      .lineStyle(2, COLORS.ball, 0.6)
      .strokeCircle(...HAND, BALL_RADIUS)
      .fillStyle(0xffffff, 0.35);
    for (let time = 0.06; time < -vy / GRAVITY; time += 0.06) {
      this.overlay.fillCircle(HAND[0] + vx * time, HAND[1] + (vy + (GRAVITY * time) / 2) * time, 2.5);
    }
  }

  private drawCords(): void {
    this.overlay.lineStyle(1, COLORS.net, 0.7);
    for (const cord of this.court.cords) {
      const [from, to] = cord.map((link) => getInterpolatedPose(this.court.physics, link));
      this.overlay.lineBetween(from.x, from.y, to.x, to.y);
    }
  }

  private drawPhysics(): void {
    const { vertices, colors } = debugLines(this.court.physics, {
      pixelSize: 1,
      overlays: ["joints", "contacts", "sleep"],
    });
    for (let line = 0; line < vertices.length / 4; line++) {
      const [red, green, blue, alpha] = colors.subarray(8 * line, 8 * line + 4);
      const [x1, y1, x2, y2] = vertices.subarray(4 * line, 4 * line + 4);
      const color = Phaser.Display.Color.GetColor(255 * red, 255 * green, 255 * blue);
      this.overlay.lineStyle(2, color, alpha).lineBetween(x1, y1, x2, y2);
    }
  }
}

new Phaser.Game({
  scene: CourtScene,
  backgroundColor: "#1b2333",
  scale: { width: WIDTH, height: HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  audio: { noAudio: true },
});
