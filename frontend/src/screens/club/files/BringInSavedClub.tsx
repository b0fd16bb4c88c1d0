import { useState } from "react";
import { savedClubs } from "@/features/clubs/savedClub";
import { useClub } from "../club";
import { BringIn } from "./BringIn";

/** Offers to import the file that was picked when this club was founded. */
export function BringInSavedClub() {
  const { link } = useClub();
  const [file, setFile] = useState(savedClubs.get(link));
  function close() {
    savedClubs.delete(link);
    setFile(undefined);
  }
  return file && <BringIn given={file} onClose={close} />;
}
