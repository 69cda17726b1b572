// The gallery's shelves of the user's own things.
import { Trash2 } from "lucide";
import type { VNode } from "preact";
import type { OpenedFile } from "../demo.js";
import { revision } from "../document/store.js";
import { storeAll } from "../files/autosave.js";
import { candidateOf } from "../files/file-types.js";
import { CANNOT_OPEN, offered, openFirst } from "../files/gathering.js";
import { attemptOpening } from "../files/loading.js";
import { openAutosave } from "../files/opening.js";
import { baseName } from "../files/paths.js";
import { readCandidate, type Candidate } from "../files/reading.js";
import { deleteAutosave, listAutosaves, type Autosave } from "../files/storage.js";
import { readAutosave } from "../files/stored-autosave.js";
import { CommandButton } from "./buttons.js";
import { Card, Shelf } from "./scene-card.js";
import { demoPicture, scenePicture, type Picture } from "./thumbnail.js";

function filePicture(candidate: Candidate, files: readonly OpenedFile[]): Picture {
  const { opened } = readCandidate(candidate, files);
  return "bodies" in opened ? scenePicture(opened) : demoPicture(opened);
}

function autosaveCard(autosave: Autosave): VNode {
  const { id, name, time } = autosave;
  function picture(): Picture {
    const work = readAutosave(autosave);
    return "files" in work ? filePicture(candidateOf(work.files), work.files) : scenePicture(work.scene);
  }
  function remove(): void {
    if (!confirm(`Delete “${name}” from this browser?`)) return;
    deleteAutosave(autosave);
    storeAll();
  }
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="saved" key={`${id} ${time}`}>
      <Card
        id={`autosave ${id} ${time}`}
        title={name}
        description={when}
        picture={picture}
        open={() => void openAutosave(autosave)}
      />
      <CommandButton command={{ label: `Delete ${name}`, icon: Trash2, run: remove }} kind="remove" />
    </div>
  );
}

export function YourScenes(): VNode | null {
  const autosaves = listAutosaves();
  return autosaves.length > 0 ? <Shelf heading="Your scenes" cards={autosaves.map(autosaveCard)} /> : null;
}

/** What else there is to open among the latest files. */
export function OfferedFiles(): VNode | null {
  if (offered.value?.sceneId !== revision.value.id) return null;
  const { id, candidates, files } = offered.value;
  const cards = candidates.map((candidate, index) => (
    <Card
      key={`${id} ${index}`}
      id={`file ${id} ${index}`}
      title={baseName(candidate.file.name)}
      description={candidate.file.name}
      picture={() => filePicture(candidate, files)}
      open={() => void attemptOpening(() => openFirst([candidate], files), CANNOT_OPEN)}
    />
  ));
  return <Shelf heading="Among the files that you opened" cards={cards} />;
}
