import type { BodyDefinition, Scene } from "@saddle/core/3d";
import type { GalleryView } from "@saddle/gallery";
import { INK, mixColors } from "@saddle/render/shared";
import type { AnyPose } from "../../any-world.js";
import { Painter, type Palette } from "../../drawing/3d/painter.js";
import { Paper } from "../../drawing/sheet.js";
import { LINE_INK, type Drawer } from "./picture.js";

const SCENERY = { fill: 0xf2f2f2, edge: 0x9a9a9a };
const GHOST_COLOR = "#b8b8b8";
/** A body is filled with its colour and a share of white. Each kind of shape takes the next, so that a hand is not its load. */
const PALENESS = [0.7, 0.2, 0.45];
/** Its edges have the colour itself, with this share of ink. */
const EDGE_INK = 0.3;

/** From "#rrggbb". */
const parseColor = (color: string): number => parseInt(color.slice(1), 16);

const kindOf = ({ shapes }: BodyDefinition): string | undefined => shapes?.[0]?.type;

/** What draws a 3D scene in any poses. A wall that would hide the bodies in `samples` of poses is cut away. */
export function shadedDrawer(
  scene: Scene,
  view: GalleryView,
  size: number,
  samples: readonly (readonly AnyPose[])[],
): Drawer {
  const paper = new Paper(view, size);
  const painter = new Painter(scene, paper, samples);
  const ofJoint: Palette["ofJoint"] = (color) => mixColors(color, INK, LINE_INK);
  const scenery = painter.drawScenery({ ofBody: () => SCENERY, ofJoint });
  const kinds = [...new Set(scene.bodies.filter(({ type }) => type !== "static").map(kindOf))];
  return (poses, { color, earlier, broken }) => {
    const ofBody: Palette["ofBody"] = (body) => ({
      fill: mixColors(
        parseColor(color),
        0xffffff,
        PALENESS[kinds.indexOf(kindOf(scene.bodies[body])) % PALENESS.length],
      ),
      edge: mixColors(parseColor(color), INK, EDGE_INK),
    });
    const ghosts = earlier ? [painter.drawGhosts(earlier, GHOST_COLOR)] : [];
    return paper.frame([scenery, ...ghosts, painter.drawBodies(poses, { ofBody, ofJoint }, broken)], "#fff");
  };
}
