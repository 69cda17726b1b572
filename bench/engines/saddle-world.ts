import { TIME_STEP, type World } from "./engine.js";

/** What both of Saddle's entries export. */
interface Entry<Physics> {
  step(physics: Physics, dt: number): void;
  snapshot(physics: Physics): Uint8Array;
  restore(physics: Physics, bytes: Uint8Array): void;
  setProfiling(physics: Physics, isOn: boolean): void;
  getProfile(physics: Physics): Readonly<Record<string, number>>;
  getStatistics(physics: Physics): { memoryBytes: number };
  destroyPhysics(physics: Physics): void;
}

/** All of a world that has no dimension. */
export function worldOf<Physics>(entry: Entry<Physics>, physics: Physics): Omit<World<never>, "state"> {
  const { step, snapshot, restore, setProfiling, getProfile, getStatistics, destroyPhysics } = entry;
  return {
    step: () => step(physics, TIME_STEP),
    rollBack() {
      const bytes = snapshot(physics);
      restore(physics, bytes);
      return bytes.length;
    },
    profileStep() {
      setProfiling(physics, true);
      step(physics, TIME_STEP);
      const profile = { ...getProfile(physics) };
      setProfiling(physics, false);
      return profile;
    },
    memory: () => getStatistics(physics).memoryBytes,
    free: () => destroyPhysics(physics),
  };
}
