const pressed = new Set<string>();
addEventListener("keydown", ({ code }) => pressed.add(code));
addEventListener("keyup", ({ code }) => pressed.delete(code));
addEventListener("blur", () => pressed.clear());

export const isDown = (...codes: string[]): boolean => codes.some((code) => pressed.has(code));

/** WASD and the arrows, each from -1 to 1. */
export function readDirections(): { forward: number; right: number } {
  return {
    forward: Number(isDown("KeyW", "ArrowUp")) - Number(isDown("KeyS", "ArrowDown")),
    right: Number(isDown("KeyD", "ArrowRight")) - Number(isDown("KeyA", "ArrowLeft")),
  };
}
