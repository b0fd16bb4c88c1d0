import "./theme.css";
import "./forcedDark.css";
import "./fields.css";

export { Button, IconButton } from "./Button";
export { Dialog } from "./Dialog";
export { ErrorNote } from "./ErrorNote";
export { Field, Tick } from "./Field";
export { Icon, type IconName } from "./Icon";
export { LimitedInput, NAME_LENGTH, useLimit, whyTooLong } from "./limit";
export { Parchment } from "./Parchment";
export { isolate, Name, Text, Words } from "./Text";
export { holdTaps, useTapGuard, type TapGuard } from "./useTapGuard";
