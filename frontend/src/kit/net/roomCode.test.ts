import { expect, test } from "vitest";
import { roomCode } from "./roomCode";

test.each([
  "kxq 7md",
  " KXQ-7MD. ",
  "ＫＸＱ７ＭＤ",
  "kxq%207md",
  "КХQ7МD",
  "http://example.org/r/tavern/tv/KXQ7MD",
  "https://dice.example.org/tavern/r/KXQ7MD/?from=chat#top",
  "Come and play: http://192.168.1.4:8765/r/kxq7md, now! 100%",
])("%s is KXQ7MD", (typed) => expect(roomCode(typed)).toBe("KXQ7MD"));

test.each(["", "KXQ7M", "KXQ7MDD", "ЖXQ7MD", "https://dice.example.org/"])(
  "%s holds no code",
  (typed) => expect(roomCode(typed)).toBeUndefined(),
);
