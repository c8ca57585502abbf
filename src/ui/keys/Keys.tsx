export function Keys({ names }: { names: readonly string[] }) {
  return (
    <span className="keys" translate="no">
      {names.map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}
