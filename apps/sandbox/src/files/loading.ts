// What is being opened tells its dimension only once it is read, so the 3D part is fetched when it is found missing.
import { signal } from "@preact/signals";
import { NotLoaded } from "../dimension.js";
import { revision } from "../document/store.js";
import { loadDimension } from "../load-dimension.js";
import { report } from "../notices.js";

export const isLoading = signal(false);
let latest = 0;

async function fetchSpace(): Promise<void> {
  isLoading.value = true;
  try {
    await loadDimension(3);
  } catch (cause) {
    throw new Error("the sandbox's 3D part could not be fetched. Check the connection, reload, and open it again.", {
      cause,
    });
  } finally {
    isLoading.value = false;
  }
}

/**
 * Runs an action at once, and again with the 3D part if it needs that, unless something else has been opened meanwhile.
 * The action must change nothing when it throws. If it fails, this shows why and resolves to false.
 */
export async function attemptOpening(action: () => void, context: string): Promise<boolean> {
  const [ticket, shown] = [++latest, revision.peek().id];
  try {
    try {
      action();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await fetchSpace();
      if (ticket === latest && shown === revision.peek().id) action();
    }
    return true;
  } catch (error) {
    report(error, context);
    return false;
  }
}
