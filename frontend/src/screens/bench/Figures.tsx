export function Figures({ figures }: { figures: [label: string, value: string][] }) {
  return (
    <div role="status" className="worth">
      <dl>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
