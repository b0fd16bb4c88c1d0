import "./emblems.css";

// Each is a file of its own, fetched only when it is shown.
const PORTRAITS = import.meta.glob<string>("../faces/*.svg", {
  query: "?no-inline",
  import: "default",
  eager: true,
});

/** A regular's. It has a crest's shape, and stands wherever one would. */
export function Portrait({ regular, size }: { regular: string; size?: number | string }) {
  const picture = PORTRAITS[`../faces/${regular}.svg`];
  return <img className="crest portrait" src={picture} alt="" style={{ width: size }} />;
}
