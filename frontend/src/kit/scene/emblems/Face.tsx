import "./emblems.css";

// Each is a file of its own, fetched only when it is shown.
const FACES = import.meta.glob<string>("../faces/*.svg", {
  query: "?no-inline",
  import: "default",
  eager: true,
});

/** A regular's portrait. It has a crest's shape, and stands wherever one would. */
export function Face({ regular, size }: { regular: string; size?: number | string }) {
  const picture = FACES[`../faces/${regular}.svg`];
  return <img className="crest face" src={picture} alt="" style={{ width: size }} />;
}
