import type { FileErrorCode, RowFault } from "@/protocol";

const games = (n: number) => (n === 1 ? "1 game" : `${n.toLocaleString("en")} games`);

const refusals: Record<FileErrorCode, string> = {
  file_too_large: "A file can have 25 MB at most, or 200 MB unpacked.",
  bad_file: "That file can’t be read. It may be damaged, or have a password.",
  no_games_found:
    "No games were found. The header needs a date and a column for each player, or else a date, a game, a name and a score.",
  bad_rows: "Mend these rows, and choose the file again.",
  dates_unclear: "Say which way round the dates are.",
  club_not_empty: "That file is a whole club. Found a new club for it, at the front door.",
  club_changed: "The club changed meanwhile, so nothing was added. Try again.",
};
const faults: Record<RowFault["kind"], (value: string) => string> = {
  no_date: () => "the date is missing.",
  bad_date: (value) => `“${value}” is not a date with a day, a month and a year.`,
  date_to_come: (value) => `${value} is still to come.`,
  date_unclear: (value) => `${value} could be either way round.`,
  date_other_way: (value) => `${value} has its day and month the other way round from the rest.`,
  bad_score: (value) => `“${value}” is not a whole number of points.`,
  bad_value: (value) => `“${value}” doesn’t fit its column.`,
  bad_name: (value) => `“${value}” is not a name of 1 to 24 characters.`,
  no_name: (value) => `${value} stands under no name.`,
  which_member: (value) => `${value} could be more than one member.`,
  twice: (value) => `${value} is in one game twice.`,
  no_winner: () => "it needs every score, or a winner who played.",
  alone: () => "only one person played.",
  too_many: () => "more than 24 played.",
};

export const clubFiles = {
  bringIn: "Bring the past in",
  about: "Take games from a workbook or a CSV. You see what it would add before anything changes.",
  choose: "Choose a file, or drop it here",
  layouts:
    "A row is a game, with a date and a column for each player. Or it is one player of a game, with a date, a game, a name and a score.",
  reading: "Reading…",
  bringing: "Writing it in the book…",
  action: "Bring it in",
  brought: (n: number) => `${games(n)} brought in.`,
  whichWay: (date: string) => `Which way round is ${date}?`,
  dmy: "The day comes first",
  mdy: "The month comes first",
  ymd: "The year comes first",
  adds: (n: number) => (n ? `It adds ${games(n)}.` : "It adds no games."),
  span: (first: string, last: string) =>
    first === last ? `Played on ${first}.` : `Played from ${first} to ${last}.`,
  tallies: (n: number) => `Opening tallies: ${n}.`,
  repeats: (n: number) => `Already in the club: ${n}.`,
  unread: (list: string) => `Left out, as they hold no scores: ${list}.`,
  whoIsWho: "Who is who",
  becomes: { new: "A new member", guest: "A guest", skip: "Leave out" },
  whole: (name: string) => `This is the whole club ${name}, with its rules, seasons and records.`,
  whichIsYou: "Which of them is you?",
  noneOfThem: "None of them",
  row: (row: number, sheet: string | undefined, fault: string) =>
    `${sheet ? `${sheet}, row` : "Row"} ${row}: ${fault}`,
  more: (n: number) => `And ${n} more.`,
  past: (n: number) => `Files brought in (${n})`,
  takeBack: "Take back",
  goes: (n: number) =>
    `This removes its ${games(n)}, their corrections, and any tallies it brought.`,
  membersGo: (list: string) => `The members that it added go too: ${list}.`,
  saveAbout:
    "One file holds the members, rules, seasons, games and records, but not the link. To found the club again on any tavern, tap “Found a club” there and choose this file.",
  refusals,
  faults,
};
