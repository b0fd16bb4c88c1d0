// Generated from shared/farkle/protocol by scripts/generate_types.py. Do not edit.

export type Protocol =
  | ClientFrame
  | BotLevel
  | BotPace
  | Cheer
  | ServerMessage
  | ErrorCode
  | RuleReason
  | PositionReason
  | TableEvent
  | State
  | Position
  | ChartQuestion
  | BankChart
  | DiceCatalogue
  | WorthQuestion
  | BestQuestion
  | LoadoutWorth
  | Regulars
  | RoadView
  | Daily
  | Puzzle
  | Review
  | PresetInfo
  | RuleList
  | RulesQuestion
  | Rulebook
  | ServerInfo
  | TablePreview
  | Tables
  | Problem
  | ClubView
  | Standings
  | RatingChart
  | HeadToHead
  | TvCode
  | TvAnswer
  | PastGames
  | ImportReport
  | PastImports
  | TakenBack
  | FileProblem
  | FileErrorCode
  | MovedTitles
  | TournamentView
  | MyClub
  | Me
  | ProfileChanges
  | PadGame
  | PadReceipt
  | Devices
  | DeviceCode
  | CodeAnswer
  | PlayerKey
  | MyKnock
  | Knocks
  | Ledger
  | KeeperAnswer;
export type ClientFrame =
  | Hello
  | Ping
  | Lift
  | Create
  | Join
  | Watch
  | QuickPlay
  | AddBot
  | AddSeat
  | Configure
  | Start
  | Stir
  | Roll
  | Bank
  | UseCharm
  | GiveUp
  | Score
  | Undo
  | Correct
  | Mend
  | Arrange
  | Leave
  | Remove
  | TakeBack
  | SetCrest
  | SetLoadout
  | SetPace
  | SetWager
  | Pause
  | Skip
  | DrawChair
  | GiveSeat
  | RefuseClaim
  | Chat
  | Toast
  | Sync
  | Recall
  | Advise
  | FoundClub
  | JoinClub
  | FollowClub
  | UnfollowClub
  | LeaveClub
  | AddMember
  | AddMembers
  | LockName
  | ConfigureClub
  | RenameMember
  | MergeMembers
  | RemoveMember
  | UnlockMember
  | SetKeeper
  | EnterResult
  | CorrectGame
  | VoidGame
  | SetTally
  | CloseSeason
  | AddSeason
  | EditSeason
  | RemoveSeason
  | CloseTable
  | DetachTable
  | ReplaceLink
  | DeleteClub
  | OpenTournament
  | StartRound
  | RingBell
  | EnterTournament
  | LeaveTournament
  | SwapPlayers
  | EnterTableResult
  | EndTournament;
export type BotLevel = "novice" | "steady" | "master";
export type BotPace = "slow" | "normal" | "fast";
export type Cheer = "cheers" | "well_thrown" | "bad_luck" | "roll_on" | "bank_it" | "good_game";
export type ServerMessage =
  | Welcome
  | Update
  | Beat
  | ErrorMessage
  | Lifted
  | Advised
  | Tale
  | Notice
  | ClubAnswer
  | ClubNews
  | ClubTablesNews
  | TournamentNews
  | ClubLost;
export type ErrorCode =
  | "bad_message"
  | "bad_name"
  | "bad_rules"
  | "bad_dice"
  | "bad_position"
  | "no_such_room"
  | "no_such_seat"
  | "no_such_game"
  | "not_seated"
  | "room_full"
  | "table_locked"
  | "banned"
  | "name_of_absent"
  | "name_at_table"
  | "name_of_member"
  | "not_host"
  | "too_few_players"
  | "too_many_players"
  | "not_your_turn"
  | "illegal_keep"
  | "below_opening"
  | "below_minimum"
  | "must_roll"
  | "must_bank"
  | "cannot_mend"
  | "over_target"
  | "over_budget"
  | "no_such_charm"
  | "cannot_charm"
  | "bad_score"
  | "no_real_dice"
  | "cannot_undo"
  | "would_end"
  | "cannot_advise"
  | "wrong_phase"
  | "paused"
  | "stale"
  | "no_such_club"
  | "no_such_member"
  | "not_member"
  | "not_keeper"
  | "name_taken"
  | "name_locked"
  | "needs_keeper"
  | "needs_device"
  | "already_seated"
  | "bad_result"
  | "bad_keeper_code"
  | "season_closed"
  | "bad_season"
  | "club_full"
  | "too_many_clubs"
  | "no_such_regular"
  | "not_reached"
  | "not_owned"
  | "short_of_coins"
  | "stake_open"
  | "for_a_stake"
  | "already_played"
  | "not_today"
  | "daily_game"
  | "sealed"
  | "wrong_passphrase"
  | "rate_limited"
  | "server_full"
  | "no_space"
  | "unavailable"
  | "internal";
export type RuleReason =
  | "no_preset"
  | "bad_value"
  | "needs_six_dice"
  | "above_target"
  | "too_many_lines"
  | "line_worth"
  | "nothing_scores"
  | "nothing_banks"
  | "out_of_reach"
  | "exact_gap"
  | "exact_target"
  | "exact_charms";
export type PositionReason =
  | "no_choices"
  | "game_over"
  | "past_exact"
  | "no_turn_left"
  | "wrong_closer"
  | "player_count"
  | "one_each"
  | "farkle_count"
  | "score_too_high"
  | "score_step"
  | "has_opened"
  | "below_zero"
  | "not_opened"
  | "below_first_bank"
  | "dice_count"
  | "needs_dice"
  | "only_one"
  | "needs_points"
  | "no_offer"
  | "bad_offer"
  | "turn_points"
  | "too_few_points";
export type TableEvent =
  | Rolled
  | Tied
  | Ordered
  | Kept
  | Charmed
  | HotDice
  | Piggybacked
  | Farkled
  | Banked
  | Missed
  | Passed
  | Corrected
  | Mended
  | Undone
  | LastRound
  | LastRoundOff
  | Overtime
  | BellRang
  | Won
  | DiceSet
  | Waiting
  | Ready
  | RoundOpened
  | RoundEnded
  | Joined
  | Left
  | Watching
  | Away
  | Returned
  | HostChanged
  | SeatGiven
  | ClaimRefused
  | HousePlays
  | TimedOut
  | TookBack
  | Configured
  | Arranged
  | Started
  | Paused
  | Said
  | Toasted
  | Closed;
export type State = FarkleState | HighRollState;
export type FileErrorCode =
  "file_too_large" | "bad_file" | "no_games_found" | "bad_rows" | "dates_unclear" | "club_not_empty" | "club_changed";

/**
 * The first frame. Answered with `welcome`.
 */
export interface Hello {
  type: "hello";
  token?: string;
  room?: string;
  cookie?: boolean;
}
/**
 * Answered at once with a `beat`, to tell a live socket from a dead one.
 */
export interface Ping {
  type: "ping";
}
/**
 * The places in `turn.dice` that the sender has picked up. Shown to the table, not stored.
 */
export interface Lift {
  type: "lift";
  /**
   * @maxItems 6
   */
  dice: number[];
  step: number;
}
/**
 * Opens a table, with the sender as its host.
 */
export interface Create {
  id: string;
  type: "create";
  name: string;
  preset?: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  hints?: boolean;
  listed?: boolean;
  grows?: boolean;
  locked?: boolean;
  patient?: boolean;
  real_dice?: boolean;
  rules_name?: string;
  rules_note?: string;
  /**
   * @maxItems 64
   */
  players?: string[];
  own_seat?: number | "none";
  start?: boolean;
  club?: string;
  regular?: string;
  /**
   * @maxItems 32
   */
  dice?: string[];
  charm?: string;
  daily?: string;
  pace?: "slow" | "normal" | "fast";
  crest?: number;
  entropy?: string;
  passphrase?: string;
}
/**
 * Takes a seat. `room` is a code in any case or spacing, or a link.
 */
export interface Join {
  id: string;
  type: "join";
  room: string;
  name: string;
  crest?: number;
  ask_if_absent?: boolean;
  ask_if_known?: boolean;
  as_member?: boolean;
  entropy?: string;
}
/**
 * A watcher with a name is offered to the host for a chair; a big screen gives none.
 */
export interface Watch {
  id: string;
  type: "watch";
  room: string;
  name?: string;
  claim?: boolean;
}
/**
 * High Roll, in the oldest room with a free place.
 */
export interface QuickPlay {
  id: string;
  type: "quick_play";
  name: string;
  crest?: number;
  entropy?: string;
}
/**
 * The host seats a bot.
 */
export interface AddBot {
  id: string;
  type: "add_bot";
  level: "novice" | "steady" | "master";
  /**
   * @maxItems 32
   */
  loadout?: string[];
}
/**
 * One more seat, played by the sender.
 */
export interface AddSeat {
  id: string;
  type: "add_seat";
  name?: string;
  member?: string;
  crest?: number;
  late?: boolean;
}
/**
 * `preset` starts afresh from that preset; `rules` changes single rules on top.
 *
 * Either returns a finished table to `lobby`. The other settings may change during a game.
 */
export interface Configure {
  id: string;
  type: "configure";
  preset?: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  hints?: boolean;
  listed?: boolean;
  grows?: boolean;
  locked?: boolean;
  patient?: boolean;
  real_dice?: boolean;
  rules_name?: string;
  rules_note?: string;
}
/**
 * The host starts a game or a rematch.
 */
export interface Start {
  id: string;
  type: "start";
  entropy?: string;
}
/**
 * Adds entropy to the next game, once the sender has seen its `seed_hash`.
 */
export interface Stir {
  id: string;
  type: "stir";
  entropy: string;
}
/**
 * Throws, after setting the faces in `keep` aside.
 */
export interface Roll {
  id: string;
  ago?: number;
  type: "roll";
  step: number;
  seat?: string;
  /**
   * @maxItems 32
   */
  keep?: number[];
  piggyback?: boolean;
  /**
   * @maxItems 32
   */
  faces?: number[];
  ask_first?: boolean;
  /**
   * @maxItems 32
   */
  places?: number[];
}
/**
 * Sets `keep` aside and ends the turn.
 */
export interface Bank {
  id: string;
  ago?: number;
  type: "bank";
  step: number;
  seat?: string;
  /**
   * @maxItems 32
   */
  keep?: number[];
  ask_first?: boolean;
  /**
   * @maxItems 32
   */
  places?: number[];
}
/**
 * Uses the mover's charm, as `turn.charm` offers.
 *
 * `places` are the dice to throw again or turn. A `bonus` takes a keep, and banks it.
 */
export interface UseCharm {
  id: string;
  ago?: number;
  type: "charm";
  step: number;
  seat?: string;
  /**
   * @maxItems 32
   */
  keep?: number[];
  /**
   * @maxItems 32
   */
  places?: number[];
}
/**
 * Lets a throw with nothing to keep be a farkle, though a charm could save it.
 */
export interface GiveUp {
  id: string;
  ago?: number;
  type: "give_up";
  step: number;
  seat?: string;
}
/**
 * A whole turn that was played with real dice, before its first throw. 0 is a farkle.
 */
export interface Score {
  id: string;
  ago?: number;
  type: "score";
  step: number;
  seat?: string;
  points: number;
  ask_first?: boolean;
}
/**
 * Takes back the move that the state's `undo` names.
 */
export interface Undo {
  id: string;
  type: "undo";
  step: number;
}
/**
 * The host of a real-dice table sets a total.
 */
export interface Correct {
  id: string;
  ago?: number;
  type: "correct";
  step: number;
  seat: string;
  score: number;
  ask_first?: boolean;
}
/**
 * The host of a real-dice table changes what an earlier typed turn scored. 0 is a farkle.
 */
export interface Mend {
  id: string;
  ago?: number;
  type: "mend";
  step: number;
  seat: string;
  turn: number;
  points: number;
  ask_first?: boolean;
}
/**
 * The host puts every seat in order, between games.
 */
export interface Arrange {
  id: string;
  type: "arrange";
  /**
   * @maxItems 64
   */
  seats: string[];
}
/**
 * Gives up all of the sender's seats. The table closes behind the last person.
 */
export interface Leave {
  id: string;
  type: "leave";
}
/**
 * The host removes any seat or watcher; anyone may remove a seat that they added.
 */
export interface Remove {
  id: string;
  ago?: number;
  type: "remove";
  seat?: string;
  watcher?: string;
  ban?: boolean;
  ask_first?: boolean;
}
/**
 * The sender's seats are theirs again, after the house took them over.
 */
export interface TakeBack {
  id: string;
  type: "take_back";
}
/**
 * Refused as `wrong_phase` if another wears it.
 */
export interface SetCrest {
  id: string;
  type: "set_crest";
  crest: number;
  seat?: string;
}
/**
 * Picks a seat's dice, between games. The host may also pick a bot's.
 */
export interface SetLoadout {
  id: string;
  type: "loadout";
  /**
   * @maxItems 32
   */
  dice: string[];
  charm?: string;
  seat?: string;
}
/**
 * Anyone with a seat sets how long the bots take over a move, at any time.
 */
export interface SetPace {
  id: string;
  type: "set_pace";
  pace: "slow" | "normal" | "fast";
}
/**
 * Puts coins from the sender's purse on the next game, at a table of two. 0 calls it off.
 */
export interface SetWager {
  id: string;
  type: "wager";
  coins: number;
  answers?: string;
}
/**
 * The host pauses the game, or resumes it.
 */
export interface Pause {
  id: string;
  type: "pause";
  paused: boolean;
}
/**
 * The host ends the countdown for whoever is away: the house plays for them at once.
 *
 * At a real-dice table, their turn is passed over instead.
 */
export interface Skip {
  id: string;
  ago?: number;
  type: "skip";
  seat?: string;
  step?: number;
  ask_first?: boolean;
}
/**
 * The host seats a watcher, in the game in play or for the next one.
 */
export interface DrawChair {
  id: string;
  type: "draw_chair";
  player: string;
  when: "now" | "next";
}
/**
 * The host hands a person's seats to `player`, if that person is away or `player` claims them.
 *
 * Or one of the seats that the host runs for others, to its person's own device.
 */
export interface GiveSeat {
  id: string;
  type: "give_seat";
  seat: string;
  player: string;
}
/**
 * The host tells a watcher that the seat which they claim isn't theirs.
 */
export interface RefuseClaim {
  id: string;
  type: "refuse_claim";
  player: string;
}
/**
 * Speaks to the table.
 */
export interface Chat {
  id: string;
  type: "chat";
  text: string;
}
/**
 * Speaks to the table, in words that each page shows in its own language.
 */
export interface Toast {
  id: string;
  type: "toast";
  cheer: "cheers" | "well_thrown" | "bad_luck" | "roll_on" | "bank_it" | "good_game";
}
/**
 * Asks for the present state, which goes to the sender alone.
 */
export interface Sync {
  id: string;
  type: "sync";
}
/**
 * Asks what has happened so far in the table's game. Answered with `tale`.
 */
export interface Recall {
  id: string;
  type: "recall";
  sheet?: boolean;
  log?: boolean;
  chat?: boolean;
}
/**
 * Asks the solver about a position. Answered with `advice`, to the sender alone.
 */
export interface Advise {
  id: string;
  type: "advise";
  position?: Position;
  step?: number;
}
/**
 * A moment in a game. Lists run clockwise over those still in, from the player to move.
 */
export interface Position {
  preset: string;
  scores: number[];
  rules?: {
    [k: string]: boolean | number | string;
  };
  points?: number;
  dice?: number[];
  opened?: boolean[];
  farkles?: number[];
  closer?: number;
  offer?: Offer;
  dice_left?: number;
  loadouts?: string[][];
  kinds?: string[];
  charms?: string[];
  charm_uses?: number[];
  doubled?: boolean;
  turns_played?: number[];
  triple?: number[];
  misses?: number;
  alone?: boolean;
}
/**
 * A banked turn that the next player may take over, under the piggyback rule.
 */
export interface Offer {
  points: number;
  dice: number;
}
/**
 * The founder is the club's first keeper.
 */
export interface FoundClub {
  id: string;
  type: "found_club";
  name: string;
  member_name: string;
  from_table?: boolean;
  passphrase?: string;
  time_zone?: string;
}
/**
 * The sender picks a name, or adds one. A `member_name` that is there already is picked.
 */
export interface JoinClub {
  id: string;
  club: string;
  type: "join_club";
  member?: string;
  member_name?: string;
  keeper_code?: string;
}
/**
 * Anyone with the link may. A `club_news` comes before the answer, and after each change.
 *
 * A socket follows one club at a time, and a new socket must ask again.
 */
export interface FollowClub {
  id: string;
  club: string;
  type: "follow_club";
}
export interface UnfollowClub {
  id: string;
  club: string;
  type: "unfollow_club";
}
/**
 * The club forgets the sender's devices. The name and its games stay.
 */
export interface LeaveClub {
  id: string;
  club: string;
  type: "leave_club";
}
/**
 * Any member adds a name for someone else, who needs no device.
 */
export interface AddMember {
  id: string;
  club: string;
  type: "add_member";
  name: string;
}
/**
 * Adds all of the names that the club lacks, or none if one is refused.
 */
export interface AddMembers {
  id: string;
  club: string;
  type: "add_members";
  /**
   * @minItems 1
   * @maxItems 500
   */
  names: string[];
}
/**
 * While the sender's name is locked, it is theirs alone: others who picked it lose it.
 */
export interface LockName {
  id: string;
  club: string;
  type: "lock_name";
  locked: boolean;
}
/**
 * As in a table's `configure`, `preset` starts afresh and `rules` changes single rules.
 */
export interface ConfigureClub {
  id: string;
  club: string;
  type: "configure_club";
  name?: string;
  preset?: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  rules_name?: string;
  rules_note?: string;
  time_zone?: string;
}
export interface RenameMember {
  id: string;
  club: string;
  type: "rename_member";
  member: string;
  name: string;
}
/**
 * `member` was `into` all along, who gets their games. It can't be undone.
 */
export interface MergeMembers {
  id: string;
  club: string;
  type: "merge_members";
  member: string;
  into: string;
}
/**
 * They leave the standings. Past games still show their name, and count for the others.
 *
 * At the club's open tables they become a guest, and one that no other member is at is detached.
 */
export interface RemoveMember {
  id: string;
  club: string;
  type: "remove_member";
  member: string;
}
/**
 * Frees a name from its devices, for someone who has lost theirs.
 */
export interface UnlockMember {
  id: string;
  club: string;
  type: "unlock_member";
  member: string;
}
/**
 * A new keeper's name must have been picked by exactly one player, and becomes locked.
 */
export interface SetKeeper {
  id: string;
  club: string;
  type: "set_keeper";
  member: string;
  keeper: boolean;
}
/**
 * A game that was played away from the tavern.
 */
export interface EnterResult {
  id: string;
  club: string;
  type: "enter_result";
  /**
   * @minItems 2
   * @maxItems 24
   */
  seats: EnteredSeat[];
  ended?: number;
  day?: string;
  season?: number;
}
/**
 * A `member`, or else a guest's `name`.
 */
export interface EnteredSeat {
  member?: string;
  name?: string;
  score?: number;
  won?: boolean;
}
/**
 * Gives every seat of the game anew, in the order that the list of games has them.
 */
export interface CorrectGame {
  id: string;
  club: string;
  type: "correct_game";
  game: string;
  /**
   * @minItems 1
   * @maxItems 24
   */
  seats: EnteredSeat[];
  day?: string;
  season?: number;
}
/**
 * The game stays in the list, and counts for nothing. It can't be undone.
 */
export interface VoidGame {
  id: string;
  club: string;
  type: "void_game";
  game: string;
}
/**
 * What a member had in the old paper book. It replaces their earlier tally.
 *
 * A member who has several, after a merge, has only the one for the same season replaced.
 */
export interface SetTally {
  id: string;
  club: string;
  type: "set_tally";
  member: string;
  games: number;
  wins: number;
  best_turn?: number;
  all_time_only?: boolean;
  season?: number;
}
/**
 * The next season begins at once.
 */
export interface CloseSeason {
  id: string;
  club: string;
  type: "close_season";
  name?: string;
  champion?: string;
  season?: number;
}
/**
 * A past season, which takes the games up to `last_day` from the season that had them.
 */
export interface AddSeason {
  id: string;
  club: string;
  type: "add_season";
  last_day: string;
  name?: string;
  champion?: string;
}
/**
 * Changes a closed season. What is left out stays as it is.
 */
export interface EditSeason {
  id: string;
  club: string;
  type: "edit_season";
  season: number;
  last_day?: string;
  name?: string;
  champion?: string;
}
/**
 * A closed season's games and tallies join the season after it, and its title goes.
 */
export interface RemoveSeason {
  id: string;
  club: string;
  type: "remove_season";
  season: number;
}
/**
 * Closes one of the club's tables for good, whoever is at it. A game in play is dropped.
 */
export interface CloseTable {
  id: string;
  club: string;
  type: "close_table";
  room: string;
}
/**
 * One of the club's tables plays on as an ordinary one, and no more of its games count.
 */
export interface DetachTable {
  id: string;
  club: string;
  type: "detach_table";
  room: string;
}
/**
 * The old link stops working. Only keepers learn the new one by themselves.
 */
export interface ReplaceLink {
  id: string;
  club: string;
  type: "replace_link";
}
export interface DeleteClub {
  id: string;
  club: string;
  type: "delete_club";
}
/**
 * The answer names the `tournament`. Its tables play by the club's rules.
 */
export interface OpenTournament {
  id: string;
  club: string;
  type: "open_tournament";
  name: string;
  /**
   * @maxItems 500
   */
  members?: string[];
  rounds?: number;
  table_size?: number;
  final?: number;
  rank_by?: "points" | "wins";
  real_dice?: boolean;
  round_seconds?: number;
  sign_up?: boolean;
}
/**
 * Opens the tables that are drawn, and closes those of the round before.
 */
export interface StartRound {
  id: string;
  club: string;
  tournament: string;
  type: "start_round";
  round: number;
}
/**
 * Each table finishes its present round of turns, and the best score wins.
 */
export interface RingBell {
  id: string;
  club: string;
  tournament: string;
  type: "ring_bell";
  round: number;
}
/**
 * They play from the next round that starts.
 */
export interface EnterTournament {
  id: string;
  club: string;
  tournament: string;
  type: "enter_tournament";
  /**
   * @maxItems 500
   */
  members?: string[];
}
/**
 * They are drawn no more, and keep what they have scored.
 */
export interface LeaveTournament {
  id: string;
  club: string;
  tournament: string;
  type: "leave_tournament";
  /**
   * @maxItems 500
   */
  members?: string[];
}
/**
 * Two people change places in the next round's draw. For a final, one may be left out of it.
 */
export interface SwapPlayers {
  id: string;
  club: string;
  tournament: string;
  type: "swap_players";
  member: string;
  other: string;
}
/**
 * A table's result from paper, which closes the table. `correct_game` changes it later.
 */
export interface EnterTableResult {
  id: string;
  club: string;
  tournament: string;
  type: "enter_table_result";
  round: number;
  table: number;
  /**
   * @maxItems 12
   */
  seats: EnteredSeat[];
}
/**
 * Between rounds, it ends as it stands. Before the first, it is struck from the list.
 */
export interface EndTournament {
  id: string;
  club: string;
  tournament: string;
  type: "end_tournament";
}
export interface Welcome {
  type: "welcome";
  player: string;
  token: string;
  now: number;
  version: string;
  build: string;
  room?: string;
  signed_out?: boolean;
  remembered?: boolean;
  innkeeper?: boolean;
}
export interface Update {
  type: "update";
  room: string;
  seq: number;
  cause: string | null;
  events: (
    | Rolled
    | Tied
    | Ordered
    | Kept
    | Charmed
    | HotDice
    | Piggybacked
    | Farkled
    | Banked
    | Missed
    | Passed
    | Corrected
    | Mended
    | Undone
    | LastRound
    | LastRoundOff
    | Overtime
    | BellRang
    | Won
    | DiceSet
    | Waiting
    | Ready
    | RoundOpened
    | RoundEnded
    | Joined
    | Left
    | Watching
    | Away
    | Returned
    | HostChanged
    | SeatGiven
    | ClaimRefused
    | HousePlays
    | TimedOut
    | TookBack
    | Configured
    | Arranged
    | Started
    | Paused
    | Said
    | Toasted
    | Closed
  )[];
  state: FarkleState | HighRollState;
}
/**
 * `opening` marks the single die that decides the order.
 */
export interface Rolled {
  player: string;
  dice: number[];
  opening?: boolean;
  type: "rolled";
  typed?: boolean;
  kinds?: string[];
  places?: number[];
}
/**
 * These players throw the opening die again.
 */
export interface Tied {
  players: string[];
  type: "tied";
}
/**
 * The opening die is settled; the first of these starts.
 */
export interface Ordered {
  players: string[];
  type: "ordered";
}
export interface Kept {
  player: string;
  dice: number[];
  points: number;
  type: "kept";
  places?: number[];
  jokers?: number[];
}
/**
 * A charm was used. If it throws dice, a `rolled` follows.
 */
export interface Charmed {
  player: string;
  charm: string;
  effect: "head_start" | "line" | "triple" | "ward" | "rethrow" | "turn" | "second_chance" | "double" | "bonus";
  uses: number;
  type: "charmed";
  places?: number[];
  face?: number;
  points?: number;
}
export interface HotDice {
  player: string;
  type: "hot_dice";
}
export interface Piggybacked {
  player: string;
  points: number;
  type: "piggybacked";
}
/**
 * `lost` is the turn's points; `penalty` also came off the score, for three in a row.
 */
export interface Farkled {
  player: string;
  lost: number;
  penalty?: number;
  type: "farkled";
  whole?: boolean;
}
export interface Banked {
  player: string;
  points: number;
  score: number;
  type: "banked";
  whole?: boolean;
}
/**
 * A lone die scored nothing, and may be thrown again.
 */
export interface Missed {
  player: string;
  tries_left: number;
  type: "missed";
}
/**
 * The host passed over this turn, which ends with no points and is no farkle.
 */
export interface Passed {
  player: string;
  type: "passed";
}
/**
 * The host set this total.
 */
export interface Corrected {
  player: string;
  score: number;
  was: number;
  type: "corrected";
}
/**
 * The host changed a typed turn from `was` to `points`; 0 is a farkle. `score` is the total.
 */
export interface Mended {
  player: string;
  turn: number;
  points: number;
  was: number;
  score: number;
  type: "mended";
}
/**
 * The last move, made by or for `player`, was taken back. `score` is their total again.
 */
export interface Undone {
  player: string;
  move: "roll" | "bank" | "score" | "pass" | "correct" | "mend";
  score: number;
  type: "undone";
}
/**
 * `player` is the closer, and `score` is the one to pass.
 */
export interface LastRound {
  player: string;
  score: number;
  type: "last_round";
}
/**
 * The closer left or lost their total, and nobody else has reached the target.
 */
export interface LastRoundOff {
  type: "last_round_off";
}
/**
 * These players go on, each from `score`.
 */
export interface Overtime {
  players: string[];
  score: number;
  type: "overtime";
}
/**
 * At a tournament's table: this round of turns is the last.
 */
export interface BellRang {
  type: "bell_rang";
}
export interface Won {
  player: string;
  type: "won";
  instant?: boolean;
}
/**
 * High Roll: how many dice everyone throws.
 */
export interface DiceSet {
  dice: number;
  type: "dice_set";
}
/**
 * High Roll: the table is cleared, and waits for a second player.
 */
export interface Waiting {
  type: "waiting";
}
/**
 * High Roll: anyone may open a round.
 */
export interface Ready {
  type: "ready";
}
/**
 * High Roll: the first throw lit the fuse, `at` this Unix time in ms.
 */
export interface RoundOpened {
  round: number;
  at: number;
  type: "round_opened";
}
/**
 * High Roll: everyone with the highest sum wins.
 */
export interface RoundEnded {
  winners: string[];
  type: "round_ended";
}
/**
 * A seat was taken; `player` is its id.
 */
export interface Joined {
  player: string;
  name: string;
  type: "joined";
}
/**
 * A seat was given up or, with `removed`, a seat or watcher was sent away.
 */
export interface Left {
  player: string;
  name: string;
  removed?: boolean;
  type: "left";
}
export interface Watching {
  player: string;
  name: string;
  type: "watching";
}
/**
 * `player` is a person, who may own several seats.
 */
export interface Away {
  player: string;
  type: "away";
}
export interface Returned {
  player: string;
  type: "returned";
}
export interface HostChanged {
  player: string;
  type: "host_changed";
}
export interface SeatGiven {
  seat: string;
  player: string;
  type: "seat_given";
}
/**
 * The host has said no to this watcher's claim, or the seat's owner has come back.
 */
export interface ClaimRefused {
  player: string;
  type: "claim_refused";
}
/**
 * The house takes over this seat, whose time ran out.
 */
export interface HousePlays {
  player: string;
  type: "house_plays";
}
/**
 * The turn clock ran out, and the house makes this one move for the seat.
 */
export interface TimedOut {
  player: string;
  type: "timed_out";
}
/**
 * This seat's owner plays it again, in place of the house.
 */
export interface TookBack {
  player: string;
  type: "took_back";
}
export interface Configured {
  type: "configured";
}
/**
 * The host put the seats in this order.
 */
export interface Arranged {
  players: string[];
  type: "arranged";
}
export interface Started {
  game: string;
  type: "started";
}
export interface Paused {
  paused: boolean;
  type: "paused";
}
export interface Said {
  player: string;
  name: string;
  text: string;
  type: "chat";
}
export interface Toasted {
  player: string;
  name: string;
  cheer: "cheers" | "well_thrown" | "bad_luck" | "roll_on" | "bank_it" | "good_game";
  type: "toast";
}
/**
 * The table was closed by the server's operator or a club's keeper, or its time ran out.
 */
export interface Closed {
  type: "closed";
}
export interface FarkleState {
  kind: "farkle";
  phase: "lobby" | "ordering" | "playing" | "finished";
  preset: string;
  host: string;
  step: number;
  seed_hash: string;
  waiting_for: string[];
  players: SeatState[];
  winners: string[];
  game?: string;
  countdown?: Countdown;
  paused?: boolean;
  quick?: boolean;
  watchers?: WatcherState[];
  listed?: boolean;
  seats?: number;
  grows?: boolean;
  locked?: boolean;
  patient?: boolean;
  real_dice?: boolean;
  rules_name?: string;
  rules_note?: string;
  club_name?: string;
  club_tag?: string;
  pace?: "slow" | "normal" | "fast";
  stake?: Stake;
  wager?: Wager;
  fixture?: Fixture;
  daily?: string;
  target: number;
  turn: TurnState;
  rules?: {
    [k: string]: boolean | number | string;
  };
  last_round?: LastRoundState;
  overtimes?: number;
  hints?: boolean;
  best_turn?: BestTurn;
  undo?: UndoState;
  typed?: number;
  round?: number;
  dice_budget?: number;
}
export interface SeatState {
  id: string;
  owner: string;
  for_another?: boolean;
  name: string;
  score: number;
  out: boolean;
  connected: boolean;
  wins: number;
  crest: number;
  bot?: "novice" | "steady" | "master";
  house?: boolean;
  left?: boolean;
  walked_out?: boolean;
  next_game?: boolean;
  opening_dice?: number[];
  must_open?: number;
  farkles?: number;
  alias?: string;
  real_dice?: boolean;
  member?: string;
  loadout?: string[];
  charm?: string;
  charm_uses?: number;
  charm_foiled?: boolean;
  regular?: string;
}
/**
 * At `until` the house plays for `seat`.
 */
export interface Countdown {
  seat: string;
  reason: "away" | "turn_clock";
  since: number;
  until: number;
}
export interface WatcherState {
  id: string;
  name: string;
  claims?: string;
  granted_at?: number;
  away?: boolean;
}
/**
 * Coins that have left a purse for one game at one table.
 */
export interface Stake {
  id: string;
  regular: string;
  table: string;
  coins: number;
  winnings: number;
}
export interface Wager {
  coins: number;
  pledges: {
    [k: string]: Pledge;
  };
  winner?: string;
}
/**
 * One player's coins, which have left their purse for a table.
 */
export interface Pledge {
  id: string;
  player: string;
  table: string;
  coins: number;
}
/**
 * What a table is to its tournament. It plays one game, and takes no changes.
 */
export interface Fixture {
  tournament: string;
  round: number;
  table: number;
  final?: boolean;
  members: string[];
  bell_at?: number;
  rung?: boolean;
  starts_at?: number;
}
export interface TurnState {
  dice: number[];
  aside: number[][];
  points: number;
  options: OptionState[];
  offer?: Offer;
  typed?: boolean;
  tries_left?: number;
  kinds?: string[];
  aside_kinds?: string[][];
  charm?: CharmOffer;
  doubled?: boolean;
}
export interface OptionState {
  keep: number[];
  points: number;
  can_bank?: boolean;
  can_roll?: boolean;
  no_bank?: string;
  jokers?: number[];
  bonus?: number;
}
/**
 * The mover's charm can be used on this throw.
 */
export interface CharmOffer {
  effect: "head_start" | "line" | "triple" | "ward" | "rethrow" | "turn" | "second_chance" | "double" | "bonus";
  dice?: number;
  face?: number;
}
export interface LastRoundState {
  closer: string;
  to_beat: number;
  to_survive: number;
  remaining: string[];
  only_level?: boolean;
}
export interface BestTurn {
  seat: string;
  points: number;
}
/**
 * What `undo` would take back. The host may, and so may whoever rolled, banked or scored.
 */
export interface UndoState {
  seat: string;
  move: "roll" | "bank" | "score" | "pass" | "correct" | "mend";
  moves: number;
}
/**
 * A seat's `score` is the sum of its throw.
 */
export interface HighRollState {
  kind: "high_roll";
  phase: "setup" | "waiting" | "ready" | "rolling";
  preset: string;
  host: string;
  step: number;
  seed_hash: string;
  waiting_for: string[];
  players: SeatState[];
  winners: string[];
  game?: string;
  countdown?: Countdown;
  paused?: boolean;
  quick?: boolean;
  watchers?: WatcherState[];
  listed?: boolean;
  seats?: number;
  grows?: boolean;
  locked?: boolean;
  patient?: boolean;
  real_dice?: boolean;
  rules_name?: string;
  rules_note?: string;
  club_name?: string;
  club_tag?: string;
  pace?: "slow" | "normal" | "fast";
  stake?: Stake;
  wager?: Wager;
  fixture?: Fixture;
  daily?: string;
  dice: number;
  round: number;
  thrown: {
    [k: string]: number[];
  };
  round_started?: number;
  deadline?: number;
  dice_at?: number;
}
export interface Beat {
  type: "beat";
  now: number;
  seq?: number;
}
/**
 * With no `cause`, `no_such_room` and `not_seated` say that the socket has lost its table.
 */
export interface ErrorMessage {
  type: "error";
  cause: string | null;
  code: string;
  message: string;
  why?: Why;
}
export interface Why {
  reason: string;
  rule?: string;
  figure?: number;
}
/**
 * Show it only if `player` owns the seat to move and `step` is the state's.
 */
export interface Lifted {
  type: "lifted";
  player: string;
  dice: number[];
  step: number;
}
export interface Advised {
  type: "advice";
  cause: string;
  advice: Advice;
  position?: Position;
  seats?: string[];
  step?: number;
}
export interface Advice {
  win: number;
  exact: boolean;
  chances: number[];
  moves?: RatedMove[];
  warning?: string;
  unreachable?: Unreachable;
  exact_soon?: boolean;
  margin?: number;
  mean?: number;
  turns?: number;
}
export interface RatedMove {
  keep: number[];
  then: "roll" | "bank" | "charm" | "give_up";
  win: number;
  points: number;
  throws: number;
  farkle: number;
  piggyback?: boolean;
  places?: number[];
  mean?: number;
  turns?: number;
  cost?: number;
}
/**
 * A warning in parts, for a client that puts it into another language.
 */
export interface Unreachable {
  reason: "turn_points" | "hot_dice" | "farkles" | "no_turn_left" | "min_bank" | "score" | "opening";
  figures?: number[];
}
/**
 * The moves of the table's game, up to and including the update numbered `seq`.
 */
export interface Tale {
  type: "tale";
  cause: string;
  seq: number;
  game?: string;
  moves: ToldMove[];
  sheet?: ScoreSheet;
  log?: GameSoFar;
  chat?: ChatLine[];
}
export interface ToldMove {
  events: (
    | Rolled
    | Tied
    | Ordered
    | Kept
    | Charmed
    | HotDice
    | Piggybacked
    | Farkled
    | Banked
    | Missed
    | Passed
    | Corrected
    | Mended
    | Undone
    | LastRound
    | LastRoundOff
    | Overtime
    | BellRang
    | Won
    | DiceSet
    | Waiting
    | Ready
    | RoundOpened
    | RoundEnded
    | Joined
    | Left
    | Watching
    | Away
    | Returned
    | HostChanged
    | SeatGiven
    | ClaimRefused
    | HousePlays
    | TimedOut
    | TookBack
    | Configured
    | Arranged
    | Started
    | Paused
    | Said
    | Toasted
    | Closed
  )[];
  house?: boolean;
  at?: number;
}
export interface ScoreSheet {
  columns: SheetColumn[];
  rounds: SheetRound[];
}
export interface SheetColumn {
  seat: string;
  name: string;
  total: number;
  left?: boolean;
}
export interface SheetRound {
  number: number;
  entries: SheetEntry[];
}
export interface SheetEntry {
  seat: string;
  kind: "bank" | "farkle" | "pass" | "instant_win" | "correction" | "overtime";
  points: number;
  total: number;
  lost?: number;
  typed?: "faces" | "total";
  house?: boolean;
  move: number;
  turn?: number;
  mended?: boolean;
}
/**
 * The part of a game's record that is public while it is played.
 */
export interface GameSoFar {
  started: number;
  players: RecordedPlayer[];
  moves: RecordedMove[];
}
export interface RecordedPlayer {
  id: string;
  name: string;
  crest: number;
  bot?: "novice" | "steady" | "master";
  loadout?: string[];
  charm?: string;
}
export interface RecordedMove {
  type:
    "roll" | "bank" | "charm" | "give_up" | "leave" | "sit" | "score" | "pass" | "correct" | "mend" | "undo" | "bell";
  seat: string;
  keep?: number[];
  piggyback?: boolean;
  dice?: number[];
  typed?: boolean;
  points?: number;
  score?: number;
  house?: boolean;
  player?: RecordedPlayer;
  places?: number[];
  kinds?: string[];
  turn?: number;
  at?: number;
}
export interface ChatLine {
  seq: number;
  at: number;
  event: Said | Toasted;
}
/**
 * Over the socket: read /me/devices, /me/knock, /innkeeper/knocks or /info again.
 */
export interface Notice {
  type: "notice";
  about: "devices" | "my_knock" | "knocks" | "info";
}
export interface ClubAnswer {
  type: "club";
  cause: string;
  club: string;
  member?: string;
  tournament?: string;
}
/**
 * The followed club as it stands.
 */
export interface ClubNews {
  type: "club_news";
  club: string;
  view: ClubView;
}
/**
 * GET /api/v1/clubs/{club}
 */
export interface ClubView {
  name: string;
  tag: string;
  rules: ClubRules;
  members: Standing[];
  seasons: SeasonView[];
  tournaments?: TournamentLine[];
  time_zone?: string;
  games: number;
  void?: number;
  revision?: number;
  recounting?: boolean;
  tables: string[];
  at_tables: ClubTable[];
  you?: string;
}
/**
 * What a table that is opened under the club plays, unless its `create` names a preset.
 */
export interface ClubRules {
  preset: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  rules_name?: string;
  rules_note?: string;
}
/**
 * A member, and how they stand. Lists of these go by wins, and then by rating.
 */
export interface Standing {
  id: string;
  name: string;
  games: number;
  wins: number;
  points?: number;
  rating?: number;
  best_turn?: number;
  farkle_rate?: number;
  accuracy?: number;
  keeper?: boolean;
  locked?: boolean;
  picked?: boolean;
  tally?: PaperTally;
  tally_season?: number;
  other_tallies?: SeasonTally[];
}
export interface PaperTally {
  games: number;
  wins: number;
  best_turn?: number;
  all_time_only?: boolean;
}
export interface SeasonTally {
  tally: PaperTally;
  season?: number;
}
export interface SeasonView {
  number: number;
  name?: string;
  began: number;
  closed?: number;
  last_day?: string;
  champion?: string;
  champion_name?: string;
  shared_by?: Champion[];
  chosen?: boolean;
}
export interface Champion {
  member: string;
  name: string;
}
/**
 * A tournament in its club's list.
 */
export interface TournamentLine {
  id: string;
  name: string;
  opened: number;
  phase: "waiting" | "playing" | "finished";
  players: number;
  winners?: string[];
}
export interface ClubTable {
  room: string;
  players: string[];
  scores: number[];
  members: string[];
  playing: boolean;
  deserted?: boolean;
  real_dice?: boolean;
}
/**
 * Only the followed club's tables have changed.
 */
export interface ClubTablesNews {
  type: "club_tables";
  club: string;
  at_tables: ClubTable[];
}
/**
 * One of the followed club's tournaments that is unfinished, or is its latest, as it stands.
 */
export interface TournamentNews {
  type: "tournament_news";
  club: string;
  view: TournamentView;
}
/**
 * GET /api/v1/clubs/{club}/tournaments/{tournament}
 */
export interface TournamentView {
  id: string;
  name: string;
  opened: number;
  phase: "waiting" | "playing" | "finished";
  round: number;
  rounds: number;
  table_size: number;
  final: number;
  rank_by: "points" | "wins";
  real_dice: boolean;
  sign_up: boolean;
  round_seconds?: number;
  bell_at?: number;
  tables: TournamentTable[];
  next_tables?: TournamentTable[];
  final_by_lot?: boolean;
  earlier: TournamentTable[][];
  standings: TournamentStanding[];
  best_turn?: Feat;
  most_farkles?: Feat;
  changed_final?: ChangedFinal;
}
export interface TournamentTable {
  number: number;
  room: string;
  members: string[];
  scores?: TableScore[];
  game?: string;
}
export interface TableScore {
  member: string;
  points: number;
  won: boolean;
}
export interface TournamentStanding {
  member: string;
  name: string;
  place: number;
  wins: number;
  points: number;
  games: number;
  final_points?: number;
  left?: boolean;
}
export interface Feat {
  members: string[];
  value: number;
}
/**
 * By the results as they now stand, other people would have reached the final.
 */
export interface ChangedFinal {
  tournament: string;
  missed: string[];
  in_place_of: string[];
}
/**
 * The socket hears no more of the club that it followed.
 */
export interface ClubLost {
  type: "club_lost";
  club: string;
  reason: "no_such_club" | "removed";
}
export interface ChartQuestion {
  preset: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  scores?: number[];
}
export interface BankChart {
  exact: boolean;
  rows: ChartRow[];
}
export interface ChartRow {
  scores: number[];
  bank_at: number[];
}
/**
 * GET /api/v1/dice
 */
export interface DiceCatalogue {
  dice: CatalogueDie[];
  charms?: CatalogueCharm[];
}
export interface CatalogueDie {
  id: string;
  name: string;
  family: "plain" | "singles" | "triples" | "straights" | "jokers" | "traps";
  weights: number[];
  price: number;
  joker?: boolean;
}
export interface CatalogueCharm {
  id: string;
  effect: "head_start" | "line" | "triple" | "ward" | "rethrow" | "turn" | "second_chance" | "double" | "bonus";
  strength: number;
  uses?: number;
  percent?: number;
  faces?: number[];
  points?: number;
  dice?: number;
  name: string;
  about: string;
  price: number;
}
/**
 * The body of POST /api/v1/dice/worth.
 */
export interface WorthQuestion {
  dice: string[];
  preset?: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
}
/**
 * The body of POST /api/v1/dice/best.
 */
export interface BestQuestion {
  owned?: {
    [k: string]: number;
  };
  budget?: number;
  preset?: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
}
/**
 * The answer to both questions.
 */
export interface LoadoutWorth {
  dice: string[];
  price?: number;
  farkle: number;
  turn: number;
}
/**
 * GET /api/v1/regulars, in the order of the road.
 */
export interface Regulars {
  taverns: Tavern[];
  regulars: Regular[];
}
export interface Tavern {
  id: string;
  name: string;
  target: number;
}
export interface Regular {
  id: string;
  name: string;
  tavern: string;
  temperament: string;
  habit: string;
  loadout: string[];
  charm?: string;
  stake: number;
  winnings: number;
  prize: string[];
  beaten: number;
}
/**
 * GET /api/v1/road, and `road` in GET /api/v1/me.
 */
export interface RoadView {
  purse: number;
  dice: {
    [k: string]: number;
  };
  loadout: string[];
  charms?: string[];
  charm?: string;
  next?: string;
  tallies: {
    [k: string]: Tally;
  };
  stake?: Stake;
  last?: Settlement;
  pledges?: Pledge[];
}
export interface Tally {
  won: number;
  lost: number;
}
export interface Settlement {
  stake: string;
  regular: string;
  outcome: "won" | "lost" | "walked_out" | "called_off";
  coins: number;
  dice?: string[];
  charm?: string;
}
/**
 * GET /api/v1/daily/{day}. A profile remembers its latest 14 days.
 */
export interface Daily {
  day: string;
  ends: number;
  seed_hash: string;
  seed?: string;
  table?: string;
  given_up?: boolean;
  result?: DailyResult;
  best_play?: number;
  streak: number;
  longest_streak: number;
  best: number;
  clubs: ClubDay[];
}
export interface DailyResult {
  game: string;
  score: number;
  late?: boolean;
}
export interface ClubDay {
  name: string;
  scores: DailyScore[];
}
export interface DailyScore {
  name: string;
  score: number;
  you?: boolean;
}
/**
 * GET /api/v1/puzzles/{level}/{number}. The same level and number give the same puzzle.
 */
export interface Puzzle {
  level: number;
  number: number;
  position: Position;
  natural: RatedMove;
  advice: Advice;
}
export interface Review {
  record: GameRecord;
  exact: boolean;
  frames: ReviewFrame[];
  players: PlayerReview[];
  sheet?: ScoreSheet;
  ungraded?: boolean;
  fault?: string;
  exact_soon?: boolean;
  best_play?: number;
  sealed_until?: number;
}
export interface GameRecord {
  format: number;
  kind?: string;
  game: string;
  preset: string;
  rules: Rules;
  started: number;
  seed: string;
  seed_hash: string;
  entropy: Contribution[];
  players: RecordedPlayer[];
  real_dice?: boolean;
  daily?: string;
  weights?: {
    [k: string]: number[];
  };
  jokers?: string[];
  charms?: {
    [k: string]: Charm;
  };
  moves: RecordedMove[];
  ended: number;
  scores: {
    [k: string]: number;
  };
  winners: string[];
}
/**
 * The defaults are Tavern Farkle to 4000. A rule that is worth points is off at 0.
 */
export interface Rules {
  dice: number;
  seats: number;
  target: number;
  three_ones: number;
  multiples: "double" | "add" | "flat" | "none";
  low_straight: number;
  high_straight: number;
  full_straight: number;
  three_pairs: number;
  four_and_pair: number;
  two_triplets: number;
  full_house: number;
  nothing: number;
  opening: number;
  min_bank: number;
  farkle_penalty: number;
  hot_dice: "may" | "must";
  piggyback: boolean;
  ending: "overtime" | "overtime_on_two" | "highest" | "first" | "unbeaten";
  turn_clock: number;
  opening_die: boolean;
  lines: string;
  instant_win: "none" | "six_ones" | "six_of_a_kind" | "five_of_a_kind";
  exact: boolean;
  floor: boolean;
  penalty_repeats: boolean;
  confirm: boolean;
  extend_triples: boolean;
  last_die_tries: number;
  piggyback_opened: boolean;
  turns: number;
  seating: "ranked" | "as_seated";
  dice_budget: number;
  one_last_throw: boolean;
  confirm_straights: boolean;
  every_farkle: boolean;
  reopen: boolean;
  charms: boolean;
  own_dice: boolean;
}
export interface Contribution {
  player: string;
  entropy: string;
}
export interface Charm {
  id: string;
  effect: "head_start" | "line" | "triple" | "ward" | "rethrow" | "turn" | "second_chance" | "double" | "bonus";
  strength: number;
  uses?: number;
  percent?: number;
  faces?: number[];
  points?: number;
  dice?: number;
}
/**
 * The table after one move. The first frame is the table before any.
 */
export interface ReviewFrame {
  state: FarkleState;
  events: (
    | Rolled
    | Tied
    | Ordered
    | Kept
    | Charmed
    | HotDice
    | Piggybacked
    | Farkled
    | Banked
    | Missed
    | Passed
    | Corrected
    | Mended
    | Undone
    | LastRound
    | LastRoundOff
    | Overtime
    | BellRang
    | Won
    | DiceSet
    | Waiting
    | Ready
    | RoundOpened
    | RoundEnded
    | Joined
    | Left
    | Watching
    | Away
    | Returned
    | HostChanged
    | SeatGiven
    | ClaimRefused
    | HousePlays
    | TimedOut
    | TookBack
    | Configured
    | Arranged
    | Started
    | Paused
    | Said
    | Toasted
    | Closed
  )[];
  chances: {
    [k: string]: number;
  };
  decision?: Decision;
}
export interface Decision {
  seat: string;
  position: Position;
  played: RatedMove;
  best: RatedMove;
  cost: number;
  margin?: number;
}
/**
 * `start + luck + play + others` is 1 for the winner and 0 for the rest.
 */
export interface PlayerReview {
  seat: string;
  accuracy?: number;
  decisions: number;
  start: number;
  luck: number;
  play: number;
  others: number;
  faces: number[];
  jokers?: number;
}
/**
 * GET /api/v1/presets/{preset}
 */
export interface PresetInfo {
  rules: Rules | HighRollRules;
  keeps: {
    [k: string]: number;
  };
}
export interface HighRollRules {
  dice: number;
  seats: number;
}
/**
 * GET /api/v1/rules
 */
export interface RuleList {
  rules: RuleInfo[];
}
/**
 * What one rule may be set to.
 */
export interface RuleInfo {
  name: string;
  kind: "switch" | "choice" | "number" | "points" | "text";
  default: boolean | number | string;
  choices?: (boolean | number | string)[];
  min?: number;
  max?: number;
  step?: number;
  needs_six_dice?: boolean;
}
/**
 * The body of POST /api/v1/rules.
 */
export interface RulesQuestion {
  preset: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  lines?: LineChange[];
}
export interface LineChange {
  dice: number[];
  worth?: number;
}
/**
 * The answer to POST /api/v1/rules.
 */
export interface Rulebook {
  rules: Rules;
  changes: {
    [k: string]: boolean | number | string;
  };
  card: CardLine[];
  keeps: {
    [k: string]: number;
  };
  to_confirm?: string[];
}
export interface CardLine {
  name:
    | "single"
    | "triple"
    | "four_of_a_kind"
    | "five_of_a_kind"
    | "six_of_a_kind"
    | "straight"
    | "full_house"
    | "three_pairs"
    | "four_and_pair"
    | "two_triplets"
    | "nothing"
    | "own";
  dice: number[];
  any_faces?: boolean;
  worth: number;
  times?: number;
  rule: string;
  split_pays?: number;
  splits?: Split[];
}
export interface Split {
  dice: number[];
  pays: number;
}
/**
 * GET /api/v1/info
 */
export interface ServerInfo {
  version: string;
  build: string;
  passphrase: boolean;
  invite_url?: string;
  invite: "public" | "tunnel" | "lan" | "loopback_only" | "container" | "no_network";
  push_key?: string;
}
/**
 * GET /api/v1/tables/{room}: what someone with the link would find.
 */
export interface TablePreview {
  room: string;
  host: string;
  kind: string;
  preset: string;
  players: number;
  seats: number;
  playing: boolean;
  locked: boolean;
  for_coins?: boolean;
  regular?: string;
  daily?: boolean;
  fixture?: Fixture;
  drawn?: string[];
  stranger?: boolean;
}
/**
 * GET /api/v1/tables
 */
export interface Tables {
  tables: Listing[];
  high_roll_players: number;
}
export interface Listing {
  room: string;
  host: string;
  preset: string;
  house_rules: boolean;
  players: number;
  seats: number;
  playing: boolean;
}
/**
 * The body of any answer that is not 200.
 */
export interface Problem {
  code: string;
  message: string;
  why?: Why;
}
/**
 * GET .../standings?season=
 */
export interface Standings {
  members: Standing[];
}
/**
 * GET .../chart?season=&members=m1,m2, for up to twelve; by default, the leading eight.
 */
export interface RatingChart {
  lines: RatingLine[];
}
export interface RatingLine {
  member: string;
  points: unknown[][];
  steps: number[];
}
/**
 * GET .../members/{member}/rivals?season=, the most often met first.
 */
export interface HeadToHead {
  rivals: Rival[];
}
export interface Rival {
  member: string;
  games: number;
  ahead: number;
  behind: number;
}
/**
 * POST /api/v1/clubs/{club}/tv-codes
 */
export interface TvCode {
  code: string;
  seconds: number;
}
export interface TvAnswer {
  club: string;
}
/**
 * GET .../games?before=, twenty at a time, the latest first.
 */
export interface PastGames {
  games: PastGame[];
  before?: number;
}
export interface PastGame {
  game: string;
  ended: number;
  day: string;
  season: number;
  preset?: string;
  seats: PastSeat[];
  entered?: boolean;
  corrected?: boolean;
  void?: boolean;
}
export interface PastSeat {
  member?: string;
  name: string;
  guest?: boolean;
  merged?: boolean;
  bot?: "novice" | "steady" | "master";
  score?: number;
  won: boolean;
  left?: boolean;
  best_turn?: number;
  turns?: number;
  farkles?: number;
  accuracy?: number;
}
/**
 * POST .../import: what it did, or with `?preview=true` what it would do.
 */
export interface ImportReport {
  id?: string;
  games?: number;
  tallies?: number;
  repeats?: number;
  first_day?: string;
  last_day?: string;
  names?: NameInFile[];
  unread?: string[];
  titles?: MovedTitle[];
  whole_club?: string;
}
export interface NameInFile {
  name: string;
  games: number;
  becomes: "member" | "new" | "guest" | "skip";
  member?: string;
}
export interface MovedTitle {
  season: number;
  name?: string;
  before: Champion[];
  after: Champion[];
}
/**
 * GET .../imports: those that can be taken back, the latest first.
 */
export interface PastImports {
  imports: PastImport[];
}
export interface PastImport {
  id: string;
  file: string;
  at: number;
  games: number;
}
/**
 * DELETE .../imports/{id}: what went, or with `?preview=true` what would go.
 */
export interface TakenBack {
  games: number;
  members: string[];
  titles: MovedTitle[];
}
/**
 * The body of a `bad_rows` or a `dates_unclear`.
 */
export interface FileProblem {
  code: string;
  message: string;
  why?: Why;
  faults: RowFault[];
}
export interface RowFault {
  sheet?: string;
  row: number;
  kind:
    | "no_date"
    | "bad_date"
    | "date_to_come"
    | "date_unclear"
    | "date_other_way"
    | "bad_score"
    | "bad_value"
    | "bad_name"
    | "no_name"
    | "which_member"
    | "twice"
    | "no_winner"
    | "alone"
    | "too_many";
  value?: string;
  orders?: ("dmy" | "mdy" | "ymd")[];
}
/**
 * POST .../preview, whose body is a keeper's command. It changes nothing.
 */
export interface MovedTitles {
  titles: MovedTitle[];
  changed_final?: ChangedFinal;
}
/**
 * One of a player's clubs, in GET /api/v1/me.
 */
export interface MyClub {
  club: string;
  tag: string;
  name: string;
  member: string;
  member_name: string;
  keeper?: boolean;
}
/**
 * GET /api/v1/me
 */
export interface Me {
  player: string;
  has_profile: boolean;
  has_key?: boolean;
  name: string;
  crest?: number;
  rules?: SavedRules;
  saved_rules?: SavedRules[];
  own_dice?: string[];
  played: number;
  wins: number;
  games: MyGame[];
  clubs: MyClub[];
  tables: MyTable[];
  road: RoadView;
  best_ten_turns?: number;
  puzzles: PuzzleProgress;
}
export interface SavedRules {
  preset: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  rules_name?: string;
  rules_note?: string;
}
/**
 * In GET /api/v1/me, and the body of POST /api/v1/me/games.
 */
export interface MyGame {
  game: string;
  seat: string;
  preset: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  rules_name?: string;
  daily?: string;
  ended: number;
  won: boolean;
  /**
   * @maxItems 64
   */
  rivals: string[];
  score?: number;
  grade?: GameGrade;
  grading?: boolean;
  gone?: boolean;
}
export interface GameGrade {
  accuracy?: number;
  exact: boolean;
  /**
   * @maxItems 3
   */
  mistakes: Mistake[];
}
/**
 * A costly decision, kept as a drill.
 */
export interface Mistake {
  move: number;
  position: Position;
  played: RatedMove;
  cost: number;
  /**
   * @maxItems 12
   */
  seats: DrillSeat[];
  solved?: boolean;
}
export interface DrillSeat {
  name: string;
  crest: number;
  bot?: "novice" | "steady" | "master";
}
export interface MyTable {
  room: string;
  preset: string;
  rules_name?: string;
  rivals: string[];
  playing: boolean;
  your_turn: boolean;
  to_move?: string;
  watching?: boolean;
  club_name?: string;
  daily?: string;
}
/**
 * Which puzzle is next for a player.
 */
export interface PuzzleProgress {
  level: number;
  number: number;
  solved: number;
}
/**
 * PATCH /api/v1/me. What is left out stays as it is.
 */
export interface ProfileChanges {
  name?: string;
  crest?: number;
  best_ten_turns?: number;
  rules?: SavedRules;
  forget_rules?: string;
  die?: string;
  forget_die?: string;
}
/**
 * The body of POST /api/v1/me/sheets.
 */
export interface PadGame {
  game: string;
  preset: string;
  rules?: {
    [k: string]: boolean | number | string;
  };
  rules_name?: string;
  /**
   * @minItems 1
   * @maxItems 64
   */
  players: PadPlayer[];
  own_seat?: string;
  club?: string;
  /**
   * @maxItems 4000
   */
  moves: RecordedMove[];
  started: number;
  ended: number;
  close_table?: boolean;
}
export interface PadPlayer {
  id: string;
  name: string;
  crest: number;
  bot?: "novice" | "steady" | "master";
}
export interface PadReceipt {
  club_refusal?: string;
  ended_otherwise?: boolean;
}
/**
 * GET /api/v1/me/devices, the latest used first.
 */
export interface Devices {
  devices: Device[];
}
export interface Device {
  id: string;
  browser?: string;
  system?: string;
  added: number;
  used: number;
  current?: boolean;
}
/**
 * POST /api/v1/me/codes
 */
export interface DeviceCode {
  code: string;
  seconds: number;
}
export interface CodeAnswer {
  player: string;
  name: string;
  token?: string;
}
/**
 * POST /api/v1/me/key
 */
export interface PlayerKey {
  key: string;
}
export interface MyKnock {
  name: string;
  sign: number[];
  answer: "waiting" | "refused" | "let_in";
  code?: string;
}
export interface Knocks {
  knocks: WaitingKnock[];
}
export interface WaitingKnock {
  id: string;
  name: string;
  sign: number[];
  browser?: string;
  system?: string;
  namesakes: Namesake[];
}
/**
 * A player who goes by the name that a knock gave.
 */
export interface Namesake {
  player: string;
  name: string;
  crest?: number;
  played: number;
  last_here?: number;
  clubs: Membership[];
  tables: string[];
}
export interface Membership {
  club_name: string;
  member_name: string;
  keeper: boolean;
}
export interface Ledger {
  tables: LedgerTable[];
  clubs: LedgerClub[];
}
export interface LedgerTable {
  room: string;
  preset: string;
  rules_name?: string;
  regular?: string;
  daily?: string;
  names: string[];
  playing: boolean;
}
export interface LedgerClub {
  club: string;
  name: string;
  members: LedgerMember[];
}
export interface LedgerMember {
  id: string;
  name: string;
  keeper: boolean;
}
export interface KeeperAnswer {
  keeper_code: string;
}
export const FEWEST_GRADED_DECISIONS = 5;
export const LEAST_COST_OF_A_SLIP = 0.005;
export const MOST_DRILLS = 3;
