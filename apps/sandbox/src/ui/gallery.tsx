import { GALLERY_CATEGORIES } from "@saddle/gallery";
import { Box, PencilRuler, type IconNode } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FILE } from "../commands/file.js";
import type { Demo } from "../demo.js";
import { demos } from "../demos/index.js";
import type { Dimensions } from "../dimension.js";
import { buildEntry } from "../document/rebuilding.js";
import type { AnyEntry } from "../document/store.js";
import { featuredIn, galleries } from "../files/galleries.js";
import { attemptOpening } from "../files/loading.js";
import { newScene, openComparison, openEntry } from "../files/opening.js";
import { startDemo } from "../run/sessions.js";
import { homeViewOf, stageDimensions } from "../stage/framing.js";
import { dialog } from "../state.js";
import { CommandButton, Icon } from "./buttons.js";
import { Modal } from "./modal.js";
import { Card, Shelf } from "./scene-card.js";
import { demoPicture, scenePicture, type Picture } from "./thumbnail.js";
import { Logo } from "./top-bar.js";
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

function entryCard(entry: AnyEntry, badge?: string): VNode {
  function picture(): Picture {
    const built = buildEntry(entry);
    return scenePicture(built, homeViewOf(built, { entry, parameters: {} }));
  }
  const open = (): void => (entry.category === "experiments" ? openComparison(entry) : openEntry(entry, "run"));
  return (
    <Card
      key={entry.name}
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

function NewCard({
  dimensions,
  title,
  icon,
  text,
}: {
  dimensions: Dimensions;
  title: string;
  icon: IconNode;
  text: string;
}): VNode {
  return (
    <button class="scene-card new" aria-label={title} onClick={() => newScene(dimensions)}>
      <span class="thumbnail">
        <Icon icon={icon} />
      </span>
      <span class="text">
        <strong>{title}</strong>
        <span>{text}</span>
      </span>
    </button>
  );
}

/** The 3D scenes are a page of their own, since their pictures take three.js. */
function DimensionTabs({ shown, show }: { shown: Dimensions; show(dimensions: Dimensions): void }): VNode {
  function choose(dimensions: Dimensions): void {
    galleries.in(dimensions);
    show(dimensions);
  }
  return (
    <nav class="segments dimension-tabs" aria-label="Scenes to show">
      {([2, 3] as const).map((dimensions) => (
        <button
          aria-pressed={dimensions === shown}
          onClick={() => void attemptOpening(() => choose(dimensions), "Could not list the scenes")}
        >
          {dimensions}D scenes
        </button>
      ))}
    </nav>
  );
}

export function Gallery(): VNode {
  const [shown, show] = useState(stageDimensions.peek());
  const shelves = CATEGORIES.map((category) => {
    const inCategory = (item: Pick<Demo, "category">): boolean => item.category === category;
    const cards = [
      ...galleries
        .in(shown)
        .gallery.filter(inCategory)
        .map((entry) => entryCard(entry)),
      ...(shown === 2 ? demos : []).filter(inCategory).map(demoCard),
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
      <DimensionTabs shown={shown} show={show} />
      <OfferedFiles />
      <div class="shelf featured-shelf">
        <div class="new-cards">
          <NewCard dimensions={2} title="New scene" icon={PencilRuler} text="Draw shapes, join them, and press Play." />
          <NewCard dimensions={3} title="New 3D scene" icon={Box} text="Place solids, join them, and press Play." />
        </div>
        {featuredIn(shown).map((entry) => entryCard(entry, "Primal against dual"))}
      </div>
      <YourScenes />
      {shelves}
    </Modal>
  );
}
