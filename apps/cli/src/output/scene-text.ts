/** Where a key goes: what tells things apart comes first, and what is long comes last. */
const RANKS: Readonly<Record<string, number>> = {
  $schema: -5,
  version: -4,
  dimensions: -3,
  name: -2,
  type: -1,
  shapes: 1,
  bodies: 1,
  joints: 2,
};

function fieldsOf(definition: object): [string, unknown][] {
  return Object.entries(definition)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (RANKS[a] ?? 0) - (RANKS[b] ?? 0));
}

/** A scene as JSON with one body or joint a line, which stays short and compares well between versions. */
export function formatScene(scene: object): string {
  const fields = fieldsOf(scene).map(([key, value]) => {
    const isList = (key === "bodies" || key === "joints") && Array.isArray(value) && value.length > 0;
    const text = isList
      ? `[\n${value.map((item) => `    ${JSON.stringify(Object.fromEntries(fieldsOf(item)))}`).join(",\n")}\n  ]`
      : JSON.stringify(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}
