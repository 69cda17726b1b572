import { GALLERY_CATEGORIES, gallery, type GalleryEntry } from "@saddle/gallery";
import { PencilRuler } from "lucide";
import type { VNode } from "preact";
import { FILE } from "../commands/file.js";
import type { Demo } from "../demo.js";
import { demos } from "../demos/index.js";
import { inPlane } from "../dimension.js";
import { buildEntry } from "../document/rebuilding.js";
import { newScene, openComparison, openEntry } from "../files/opening.js";
import { startDemo } from "../run/sessions.js";
import { dialog } from "../state.js";
import { CommandButton, Icon } from "./buttons.js";
import { Modal } from "./modal.js";
import { Card, Shelf } from "./scene-card.js";
import { demoPicture, scenePicture, type Picture } from "./thumbnail.js";
import { FEATURED, Logo } from "./top-bar.js";
import { OfferedFiles, YourScenes } from "./your-scenes.js";

const HEADINGS: Record<Demo["category"], string> = {
  showcase: "Showcase",
  structures: "Structures",
  impacts: "Impacts",
  experiments: "Solver experiments",
  robots: "Robots",
  numerics: "Numerics",
  speed: "Speed",
};

const CATEGORIES = [...GALLERY_CATEGORIES.filter((category) => category !== "speed"), "numerics", "speed"] as const;

function entryCard(entry: GalleryEntry, badge?: string): VNode {
  const picture = (): Picture => scenePicture(inPlane(buildEntry(entry)), entry.view);
  const open = (): void => (entry.category === "experiments" ? openComparison(entry) : openEntry(entry, "run"));
  return (
    <Card
      id={`scene ${entry.name}`}
      title={entry.title}
      description={entry.description}
      picture={picture}
      open={open}
      badge={badge}
    />
  );
}

function demoCard(demo: Demo): VNode {
  function open(): void {
    dialog.value = undefined;
    startDemo(demo);
  }
  return (
    <Card
      id={`demo ${demo.name}`}
      title={demo.title}
      description={demo.description}
      picture={() => demoPicture(demo)}
      open={open}
    />
  );
}

export function Gallery(): VNode {
  const shelves = CATEGORIES.map((category) => {
    const inCategory = (item: Pick<Demo, "category">): boolean => item.category === category;
    const cards = [
      ...gallery.filter(inCategory).map((entry) => entryCard(entry)),
      ...demos.filter(inCategory).map(demoCard),
    ];
    return cards.length > 0 && <Shelf heading={HEADINGS[category]} cards={cards} />;
  });
  const heading = (
    <>
      <Logo />
      <h2>Saddle</h2>
      <span class="detail wide-only">Build a scene, run it, and compare solvers side by side.</span>
      <CommandButton command={FILE.open} labelled kind="outlined" />
    </>
  );
  return (
    <Modal label="Gallery" heading={heading}>
      <OfferedFiles />
      <div class="shelf featured-shelf">
        <button class="scene-card new" aria-label="New scene" onClick={() => newScene()}>
          <span class="thumbnail">
            <Icon icon={PencilRuler} />
          </span>
          <span class="text">
            <strong>New scene</strong>
            <span>Draw shapes, join them with hinges and wheels, and press Play.</span>
          </span>
        </button>
        {FEATURED.map((entry) => entryCard(entry, "Primal against dual"))}
      </div>
      <YourScenes />
      {shelves}
    </Modal>
  );
}
