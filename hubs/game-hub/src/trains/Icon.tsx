/** The angle of each train that leaves the station. */
const TRAINS = [0, 72, 144, 216, 288];

export default function Icon({ className }: { className?: string }) {
  return (
    <svg className={className} viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" rx="12" fill="#1f6b45" />
      <circle cx="32" cy="33" r="6.5" fill="#e2b13c" />
      {TRAINS.map((angle) => (
        <g key={angle} transform={`rotate(${angle} 32 33)`} fill="#23201c">
          <rect x="27" y="4" width="10" height="20" rx="2" fill="#f7f1e1" />
          <rect x="28.5" y="13.6" width="7" height="0.8" />
          <circle cx="32" cy="9" r="1.5" />
          <circle cx="30" cy="17.3" r="1.2" />
          <circle cx="34" cy="20.7" r="1.2" />
        </g>
      ))}
    </svg>
  );
}
