// Keeps a picture on each body, and shows the aim and the effects.
import { type Application, Container, Graphics, type PointData } from "pixi.js";
import { type Point, getUserObject, listBodies, unitVector } from "saddle-physics";
import { createView } from "saddle-physics/render";
import { SCALE, drawBackdrop, drawBody, drawShot, drawWater, toPixels } from "./art.js";
import { type Aim, releasePoint } from "./catapult.js";
import type { Effect, Game } from "./game.js";
import { BEDROCK, GRAVITY, HILL, WIDTH } from "./level.js";
import type { Piece } from "./pieces.js";

/** A burst of discs: how many, their radius and reach in pixels, and how long it lasts, s. */
const BURSTS: Record<Effect["kind"], { colors: number[]; count: number; radius: number; reach: number; life: number }> =
  {
    blast: { colors: [0x5b5160, 0xff6b2c, 0xffb02e, 0xfff2b0], count: 28, radius: 38, reach: 90, life: 0.7 },
    splash: { colors: [0xffffff, 0xbfe6ff], count: 9, radius: 4, reach: 42, life: 0.6 },
    dust: { colors: [0xe8dfd0], count: 5, radius: 9, reach: 20, life: 0.6 },
    knockout: { colors: [0xffd23f, 0x3559c7, 0xffffff], count: 18, radius: 6, reach: 64, life: 1 },
  };
/** Spreads any number of discs evenly, rad. */
const GOLDEN_ANGLE = 2.4;
/** Of the flight that the dots show, s. The rest is the player's to judge. */
const PREVIEW_TIME = 1.6;

export interface Stage {
  draw(aim: Aim): void;
  toWorld(pointer: PointData): Point;
  destroy(): void;
}

export function createStage({ stage, screen }: Application, game: Game): Stage {
  const { physics } = game;
  const root = stage.addChild(new Container());
  const [pieces, land, overlay] = [new Container(), new Container(), new Graphics()];
  root.addChild(drawBackdrop(), pieces, drawWater(), land, overlay);
  const view = createView(physics, root, { scale: SCALE, shapes: false, overlays: [] });
  const pictures = new Map<Piece, Graphics>();
  let bursts: (Effect & { time: number })[] = [];

  function followPieces(): void {
    const gone = new Map(pictures);
    for (const body of listBodies(physics)) {
      const piece = getUserObject<Piece>(physics, body);
      if (!piece) continue;
      gone.delete(piece);
      let picture = pictures.get(piece);
      if (!picture) {
        picture = (piece.kind === "ground" ? land : pieces).addChild(drawBody(physics, body, piece.kind));
        pictures.set(piece, picture);
        view.bind(body, picture);
      }
      picture.tint = 0x010101 * Math.round(255 - 70 * Math.min(piece.damage, 1));
    }
    view.update();
    for (const [piece, picture] of gone) {
      pictures.delete(piece);
      picture.destroy();
    }
  }

  return {
    draw(aim) {
      followPieces();
      overlay.clear();
      drawAim(overlay, game, aim);
      bursts.push(...game.effects.map((effect) => ({ ...effect, time: physics.time })));
      bursts = bursts.filter(({ kind, time }) => physics.time < time + BURSTS[kind].life);
      let shake = 0;
      for (const burst of bursts) {
        const age = (physics.time - burst.time) / BURSTS[burst.kind].life;
        drawBurst(overlay, burst, age);
        if (burst.kind === "blast") shake += 6 * (1 - age) ** 2 * Math.sin(40 * age);
      }
      root.scale.set(screen.width / (SCALE * WIDTH));
      root.position.set(shake, screen.height + SCALE * root.scale.y * (BEDROCK - 0.5));
    },
    toWorld(pointer) {
      const { x, y } = root.toLocal(pointer);
      return [x / SCALE, -y / SCALE];
    },
    destroy: () => root.destroy({ children: true, context: true }),
  };
}

/** The start of the flight, and the shots that wait their turn. */
function drawAim(overlay: Graphics, { catapult, ammunition }: Game, { elevation, speed }: Aim): void {
  const isLoaded = catapult.shot !== undefined;
  ammunition.slice(Number(isLoaded)).forEach((kind, index) => drawShot(kind, overlay, [2 + 1.1 * index, HILL - 1.4]));
  const [[fromX, fromY], [alongX, alongY]] = [releasePoint(elevation), unitVector(elevation)];
  for (let time = 0; time < PREVIEW_TIME; time += 0.08) {
    const { x, y } = toPixels([fromX + speed * alongX * time, fromY + (speed * alongY - (GRAVITY * time) / 2) * time]);
    overlay.circle(x, y, 4 - 1.5 * time).fill({ color: 0xffffff, alpha: isLoaded ? 0.9 : 0.25 });
  }
}

function drawBurst(overlay: Graphics, { kind, point }: Effect, age: number): void {
  const { colors, count, radius, reach } = BURSTS[kind];
  const { x, y } = toPixels(point);
  for (let index = 0; index < count; index++) {
    const distance = reach * Math.sqrt(age * (1 - index / count));
    const [alongX, alongY] = unitVector(GOLDEN_ANGLE * index);
    const rise = kind === "splash" ? 2 * (1 - age) * Math.abs(alongY) : alongY;
    overlay
      .circle(x + distance * alongX, y - distance * rise, radius * (1 - age))
      .fill({ color: colors[Math.floor((colors.length * index) / count)], alpha: 0.85 });
  }
}
