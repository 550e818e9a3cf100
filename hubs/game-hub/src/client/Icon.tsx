/** The centre of each pip of the 5-3. */
const PIPS = [
  [27, 13],
  [37, 13],
  [32, 19],
  [27, 25],
  [37, 25],
  [27, 39],
  [32, 45],
  [37, 51],
];

export default function Icon({ className }: { className?: string }) {
  return (
    <svg className={className} viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" rx="12" fill="#1f6b45" />
      <g transform="rotate(20 32 32)" fill="#23201c">
        <rect x="19" y="6" width="26" height="52" rx="4" fill="#f7f1e1" />
        <rect x="22" y="31.4" width="20" height="1.2" />
        {PIPS.map(([x, y], index) => (
          <circle key={index} cx={x} cy={y} r="2.6" />
        ))}
      </g>
    </svg>
  );
}
