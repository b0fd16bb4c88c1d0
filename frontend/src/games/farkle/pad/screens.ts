// All of the pad is fetched at once: on plain HTTP, nothing more can be once the tavern has gone.
export { GameAlone } from "./alone/GameAlone";
export { prepareForOffline, prepareClubForOffline, sendWhatWaits } from "./away/ready";
export { startScoring } from "./away/startScoring";
export { Unsent } from "./away/Unsent";
export { ScoreBookView } from "./ScoreBookView";
export { KeepScore } from "./setup/KeepScore";
