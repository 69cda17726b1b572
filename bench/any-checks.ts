// Figures that expose a fast wrong answer, in any dimension. Their limits catch failure; they do not rank quality.

type Coordinates = Iterable<number> & ArrayLike<number>;

export interface AnyScene {
  readonly bodies: readonly { readonly type?: string; readonly position?: Coordinates }[];
}

export interface AnyState {
  readonly position: Coordinates;
}

/** Passes when its figure, taken from the states at the end of a run, is at most the limit. */
export interface Check<Scene = AnyScene, State = AnyState> {
  readonly label: string;
  readonly limit: number;
  measure(scene: Scene, states: readonly State[]): number;
}

export const largest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

const distance = (a: Coordinates, b: Coordinates = []): number =>
  Math.hypot(...Array.from(a, (part, axis) => part - (b[axis] ?? 0)));

export function dynamicBodies<Body extends { readonly type?: string }, State>(
  { bodies }: { readonly bodies: readonly Body[] },
  states: readonly State[],
  from: number = 0,
  to?: number,
): [Body, State][] {
  const pairs = bodies.map((body, index): [Body, State] => [body, states[index]]);
  return pairs.slice(from, to).filter(([body]) => (body.type ?? "dynamic") === "dynamic");
}

export const notFinite: Check = {
  label: "bodies not finite",
  limit: 0,
  measure: (_, states) => states.filter((state) => !Object.values(state).flat().every(Number.isFinite)).length,
};

/** The furthest that any body from index `from` on has moved. */
export const drift = (limit: number, from?: number): Check => ({
  label: "drift, m",
  limit,
  measure: (scene, states) =>
    largest(dynamicBodies(scene, states, from).map(([body, state]) => distance(state.position, body.position))),
});

export const escaped = <State extends AnyState>(
  isInside: (position: State["position"], states: readonly State[]) => boolean,
  from?: number,
  to?: number,
): Check<AnyScene, State> => ({
  label: "bodies escaped",
  limit: 0,
  measure: (scene, states) =>
    dynamicBodies(scene, states, from, to).filter(([, { position }]) => !isInside(position, states)).length,
});

/** A disc or a ball inside a body. */
export interface Core {
  readonly at: Coordinates;
  readonly radius: number;
  readonly group: number;
}

/** The percentage that are sunk into another by over half of the smaller one's radius. */
export function percentSunk(unsorted: readonly Core[]): number {
  const leftOf = ({ at, radius }: Core): number => at[0] - radius;
  const cores = unsorted.toSorted((a, b) => leftOf(a) - leftOf(b));
  const found = new Set<Core>();
  cores.forEach((a, i) => {
    for (let j = i + 1; j < cores.length && leftOf(cores[j]) < a.at[0] + a.radius; j++) {
      const b = cores[j];
      if (a.group < 0 && a.group === b.group) continue;
      if (a.radius + b.radius - distance(a.at, b.at) > Math.min(a.radius, b.radius) / 2) found.add(a).add(b);
    }
  });
  return (100 * found.size) / cores.length;
}
