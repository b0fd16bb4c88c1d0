import { Icon, Name } from "@/kit/ui";
import "./chooseFile.css";

interface ChooseFileProps {
  label: string;
  file?: File;
  onFile(file: File): void;
}

/** A place to drop a file, or to tap and pick one. */
export function ChooseFile({ label, file, onFile }: ChooseFileProps) {
  return (
    <label className="choose-file">
      <Icon name="scroll" />
      {file ? <Name>{file.name}</Name> : <span>{label}</span>}
      <input
        type="file"
        aria-label={label}
        onChange={({ target }) => {
          const [chosen] = target.files ?? [];
          if (chosen) onFile(chosen);
          target.value = ""; // or the same file, once mended, could not be picked again
        }}
      />
    </label>
  );
}
