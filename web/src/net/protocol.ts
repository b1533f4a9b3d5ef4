// Written by scripts/generate-types from src/nomeny/protocol. Do not edit.
export interface AckMessage {
  type: "ack";
  id: string;
}
export interface AddSeat {
  type: "add_seat";
  name?: string;
  bot?: "easy" | "medium" | "hard" | null;
  level?: "all" | "children" | "hard";
}
export interface Admit {
  type: "admit";
  target: number;
  agreed: boolean;
}
export interface Album {
  found?: Record<string, number>;
}
export interface AlbumDeal {
  found?: Record<string, number>;
  theme?: string | null;
  seen?: Array<number>;
}
export interface AlbumTheme {
  name: string;
  title: string;
  image: string;
  size: number;
  found: Array<AlbumWord>;
}
export interface AlbumView {
  themes: Array<AlbumTheme>;
}
export interface AlbumWord {
  text: string;
  tile: number;
  definition: string;
}
export interface AnswerView {
  word: number;
  text: string;
  near?: boolean;
}
export interface Asked {
  shown?: Array<string>;
  chosen?: string | null;
}
export interface AssignmentView {
  id: string;
  kind: "homework" | "lesson";
  title: string;
  date: string;
  spelling: "lenient" | "strict" | "exact";
}
export interface Borrowed {
  definitions: Array<string>;
  drawings: Array<string>;
  form: string;
}
export interface BotResult {
  level: "easy" | "medium" | "hard";
  score: number;
  tiles: Array<number>;
}
export interface Buy {
  type: "buy";
  word: number;
}
export interface Card {
  number: number;
  words: Array<Word>;
  cells: Record<string, Content>;
}
export interface CardNumber {
  card: number;
}
export interface CardView {
  number: number;
  cells: Record<string, Content>;
  found: Array<string | null>;
  wrong: Array<AnswerView>;
  words?: Array<WordView>;
  solutions?: Array<string>;
  rest?: Record<string, Content>;
}
export interface CardWord {
  found: number;
  text: string;
  clue: string;
  image: string;
}
export interface Choice {
  cards?: string | null;
  random?: number | null;
  pupils?: number | null;
}
export interface Choices {
  encoding?: string | null;
  separator?: string | null;
  sheet?: string | null;
  header_row?: number | null;
  first_row?: number | null;
  word?: string | null;
  clues?: Array<string> | null;
  theme?: string | null;
  ignored?: Array<string>;
  language?: string | null;
  title?: string | null;
  drawings?: boolean;
  lexicon?: boolean;
  layout?: "rows" | "pairs" | "words" | null;
  kept_rows?: Array<number>;
  accept?: boolean;
  senses?: Record<string, number>;
  commonest_sense?: boolean;
}
export interface ClassLock {
  locked: boolean;
}
export interface ClassTableView {
  code: string;
  ended: boolean;
  pupils: Array<PupilView>;
}
export interface ClassView {
  code: string;
  title: string;
  deck: string;
  language: string;
  mode: "sheet" | "duplicate";
  phase: "lobby" | "playing" | "ended";
  stopped: boolean;
  locked: boolean;
  needs_slip: boolean;
  card: number;
  cards: number;
  revealed: boolean;
  name: string | null;
  table: string | null;
  score: number;
  teacher: boolean;
  group: string | null;
  absent: Array<string>;
  returns: Array<ReturnView>;
  waiting: Array<PupilView>;
  tables: Array<ClassTableView>;
  card_words: Array<CardWord>;
  podium: Array<PodiumStep>;
  words: Array<HardWord>;
}
export interface Column {
  name: string;
  role: "word" | "clue" | "alias" | "theme" | "level" | "drawing" | "language" | "title" | "borrowed" | "ignored";
}
export interface Content {
  kind: "letters" | "definition" | "drawing" | "joker" | "hint" | "frame" | "camera" | "loser" | "solution";
  text?: string;
  image?: string;
  alt?: string;
}
export interface DailyBots {
  bots: Array<BotResult>;
}
export interface Deadline {
  seat: number;
  type: "idle" | "bench" | "verdict" | "round";
  seconds: number;
}
export interface Dealt {
  seq: number;
  seat: number;
  type: "dealt";
  card: number;
  free_clues?: number;
}
export interface DeckFacts {
  title: string;
  language: "fr" | "en";
  cards: number;
  max_cards: number;
  max_pupils: number;
}
export interface DeckLink {
  packed: string;
  photos: number;
}
export interface DeckView {
  name: string;
  title: string;
  language: string;
  capacity: number;
  private: boolean;
}
export interface DeskDeck {
  edit: string;
  play: string;
  title: string;
  words: number;
}
export interface DeskView {
  name: string;
  decks: Array<DeskDeck>;
  groups: Array<GroupSummary>;
  lessons: Array<AssignmentView>;
}
export interface Dice {
  column: "A" | "B" | "C" | "D" | "E" | "F";
  row: 1 | 2 | 3 | 4 | 5 | "joker";
}
export interface Drawing {
  name: string;
  image: string;
  alt: string;
}
export interface Edits {
  words?: Array<WordEdit>;
  title?: string | null;
  language?: string | null;
  shows_answers?: boolean | null;
}
export interface Ended {
  seq: number;
  type: "ended";
  scores: Array<number>;
  winners: Array<number>;
  reason: "first" | "all" | "no_seat_left" | "stopped";
}
export interface ErrorMessage {
  type: "error";
  id?: string | number;
  code: string;
  message: string;
}
export interface EventsMessage {
  type: "events";
  events: Array<Dealt | OpeningRoll | SeatEvent | Rolled | RoundStarted | Scratched | Proposed | Guessed | GaveUp | Took | Stopped | Ended>;
  legal: Array<Move>;
  pending?: Array<Pending>;
  deadlines?: Array<Deadline>;
}
export interface GameRecord {
  format: string;
  version: number;
  deck: string;
  language: string;
  options: Options;
  seats: Array<RecordSeat>;
  cards: Array<Card>;
  events: Array<Dealt | OpeningRoll | SeatEvent | Rolled | RoundStarted | Scratched | Proposed | Guessed | GaveUp | Took | Stopped | Ended>;
}
export interface GaveUp {
  seq: number;
  seat: number;
  type: "gave_up";
  word: number;
  solution?: string;
}
export interface GiveUp {
  type: "give_up";
  word: number;
}
export interface Grid {
  id: string;
  kind: "homework" | "lesson";
  title: string;
  date: string;
  language: string;
  group: string | null;
  words: Array<string>;
  pupils: Array<PupilResults>;
  hardest: Array<HardWord>;
  revise: Array<string>;
}
export interface GroupSummary {
  id: string;
  name: string;
  pupils: number;
}
export interface GroupView {
  id: string;
  name: string;
  pupils: Array<Slip>;
  assignments: Array<AssignmentView>;
}
export interface Guess {
  type: "guess";
  word: number;
  text?: string;
}
export interface Guessed {
  seq: number;
  seat: number;
  type: "guessed";
  word: number;
  text: string;
  right: boolean;
  solution?: string;
  near?: boolean;
  cost?: number;
  tile?: number;
}
export interface HardWord {
  text: string;
  dealt: number;
  found: number;
  troubled: number;
  wrong: Array<string>;
  misspelt: Array<string>;
  clues: number;
}
export interface HeldClass {
  code: string;
  token: string;
}
export interface Holdings {
  decks?: Array<string>;
  classes?: Array<HeldClass>;
}
export interface HomeworkChanges {
  due?: string | null;
  spelling?: "lenient" | "strict" | "exact" | null;
  refresh?: boolean;
}
export interface HomeworkView {
  id: string;
  title: string;
  due: string;
  total: number;
  known: number;
  to_do: number;
}
export interface Hurry {
  type: "hurry";
}
export interface Invitation {
  invitation: string;
}
export interface InvitationView {
  seat: number;
  name: string;
  kind: "share" | "move";
  yours: boolean;
}
export interface Join {
  name?: string;
  level?: "all" | "children" | "hard";
  seen?: Array<number>;
  invitation?: string | null;
}
export interface KeptVersion {
  edit: string;
  play: string;
  title: string;
  words: number;
}
export interface Layout {
  paper?: "a4" | "letter";
  per_page?: 1 | 2;
  colour?: boolean;
  language?: "fr" | "en";
  kit?: boolean;
  mask?: boolean;
  backs?: boolean;
  offset_x?: number;
  offset_y?: number;
  calibration?: boolean;
}
export interface ListedWord {
  text: string;
  definitions: Array<string>;
  aliases: Array<string>;
  drawings: Array<Picture>;
  theme: string;
  level: number;
  borrowed: Borrowed | null;
}
export interface Lock {
  type: "lock";
  locked: boolean;
}
export interface Move {
  seat: number;
  type: "roll" | "scratch" | "guess" | "take" | "pass" | "resign" | "verdict" | "start" | "buy" | "give_up";
  cells?: Array<string>;
  words?: Array<number>;
  positions?: Array<number>;
  spoken?: boolean;
}
export interface Named {
  name?: string;
}
export interface NewClass {
  deck?: string;
  options?: Record<string, unknown>;
  level?: "all" | "children" | "hard";
  table_size?: number;
  cards?: number | null;
  group?: string | null;
  utc_offset?: number;
}
export interface NewCopy {
  decks: Array<string>;
  title?: string;
  given?: boolean;
}
export interface NewGroup {
  names?: Array<string>;
  name?: string;
}
export interface NewHomework {
  deck: string;
  due: string;
  spelling?: "lenient" | "strict" | "exact";
  utc_offset?: number;
}
export interface NewInvitation {
  seat: number;
  kind: "share" | "move";
}
export interface NewPupil {
  name?: string;
  seen?: Array<number>;
  namesake?: "another" | "same" | "ask";
}
export interface NewPupils {
  names?: Array<string>;
}
export interface NewReport {
  card: number;
  word: number;
  cell: string;
}
export interface NewRevision {
  title?: string;
}
export interface NewSeat {
  name?: string;
  bot?: "easy" | "medium" | "hard" | null;
  level?: "all" | "children" | "hard";
}
export interface NewTable {
  seats: Array<NewSeat>;
  options?: Record<string, unknown>;
  deck?: string;
  deal?: Array<number>;
  seed?: string | null;
  seen?: Array<number>;
}
export interface OpeningRoll {
  seq: number;
  seat: number;
  type: "opening_roll";
  value: number;
}
export interface Options {
  ending: "first" | "all";
  cards: 2 | 1;
  judge: "server" | "neighbour";
  pace: "single" | "keep" | "together";
  solved: "scratch" | "free";
  spelling: "lenient" | "strict" | "exact";
  idle_seconds: number;
  mode: "sheet" | "duplicate";
  round_seconds: number;
}
export interface Order {
  deck?: string;
  choice?: Choice;
  layout?: Layout;
  seed?: number | null;
}
export interface OutcomeView {
  scores: Array<number>;
  winners: Array<number>;
  reason: "first" | "all" | "no_seat_left" | "stopped";
}
export interface PaperGuess {
  word: number;
  text: string;
  with_solution?: boolean;
}
export interface PaperVerdict {
  right: boolean;
  solution?: string;
}
export interface Pass {
  type: "pass";
}
export interface Pending {
  seat: number;
  type: "scratch" | "take" | "verdict" | "bench";
  why?: "roll" | "column_joker" | "joker" | "solved" | "bare_cell" | "bare_column" | "bare_grid" | "bare_words" | "camera" | "bare_lottery" | "free" | "frame";
  word?: number;
  text?: string;
}
export interface Picture {
  name: string;
  alt: string;
}
export interface PlayedWord {
  text: string;
  played: Try;
}
export interface PlayerView {
  cards: Array<CardView>;
  tiles: Array<number>;
  score: number;
  solo_score: number;
  rolls: number;
  dice: Dice | null;
  misses_turn: boolean;
  resigned: boolean;
  ready?: boolean;
  free_clues?: number;
}
export interface PodiumStep {
  names: Array<string>;
  score: number;
}
export interface PongMessage {
  type: "pong";
}
export interface PracticeView {
  title: string;
  language: string;
  spelling: "lenient" | "strict" | "exact";
  total: number;
  known: number;
  to_do: number;
  later: number;
  card: number;
  table: string | null;
  token: string;
  last: Array<PlayedWord>;
}
export interface Practise {
  deck: string;
  name?: string;
  spelling?: "lenient" | "strict" | "exact";
  utc_offset?: number;
  work?: Work;
  deal?: boolean;
}
export interface Practised {
  view: PracticeView;
  work: Work;
}
export interface Preview {
  understood: Understood;
  title: string;
  language: string;
  words: Array<ListedWord>;
  skipped: Array<Remark>;
  notes: Array<Remark>;
  pictures: Record<string, string>;
  problem: Remark | null;
  can_accept: boolean;
  senses: Record<string, Array<Borrowed>>;
  count: number;
  drawings: Array<Drawing>;
  clues: Array<Array<ShownClue>>;
  borrowing: number;
  in_doubt: number;
}
export interface PreviewOrder {
  deck?: string;
  choice?: Choice;
  layout?: Layout;
  seed?: number | null;
  bare?: boolean;
}
export interface ProblemView {
  card: number;
  word: string;
  kind: "too_long" | "no_glyph" | "no_drawing" | "small" | "borrowed_font";
  detail: string;
  blocks: boolean;
}
export interface Proof {
  cards: Array<number>;
  pages: number;
  qr: boolean;
  problems: Array<ProblemView>;
  pictures: Record<string, string>;
}
export interface Proposed {
  seq: number;
  seat: number;
  type: "proposed";
  word: number;
  text: string;
}
export interface PupilHistory {
  name: string;
  weeks: Array<PupilWeek>;
}
export interface PupilHome {
  name: string;
  group: string;
  lesson: string | null;
  homework: Array<HomeworkView>;
}
export interface PupilResults {
  number: number;
  name: string;
  known: number;
  words: Array<WordResult | null>;
}
export interface PupilView {
  number: number;
  name: string;
  words: number;
  score: number;
  present: boolean;
}
export interface PupilWeek {
  id: string;
  kind: "homework" | "lesson";
  title: string;
  date: string;
  language: string;
  total: number;
  known: number;
  shaky: number;
  missed: number;
  words: Record<string, WordResult>;
}
export interface React {
  type: "react";
  reaction: "bravo" | "laugh" | "wow" | "think" | "cry" | "luck";
}
export interface ReactionMessage {
  type: "reaction";
  seat: number;
  reaction: "bravo" | "laugh" | "wow" | "think" | "cry" | "luck";
}
export interface Reclaim {
  type: "reclaim";
}
export interface Recognition {
  pupil?: number | null;
}
export interface RecordSeat {
  name: string;
  bot?: string | null;
}
export interface Remark {
  code: string;
  message: string;
  values: Record<string, string>;
  row: number;
  control: string;
}
export interface Rematch {
  type: "rematch";
}
export interface RemoveSeat {
  type: "remove_seat";
  target: number;
  key?: string | null;
}
export interface Resign {
  type: "resign";
}
export interface ReturnView {
  id: number;
  pupils: Array<number>;
}
export interface Review {
  faults: Record<string, Array<string>>;
  cards: number;
  capacity: number;
  card: Card | null;
  place: number;
  suggestions: Array<Drawing>;
  in_use: Record<string, Borrowed>;
  senses: Array<Borrowed>;
  sense_drawings: Array<Drawing>;
}
export interface Roll {
  type: "roll";
}
export interface Rolled {
  seq: number;
  seat: number;
  type: "rolled";
  column: "A" | "B" | "C" | "D" | "E" | "F";
  row: 1 | 2 | 3 | 4 | 5 | "joker";
}
export interface RoomMessage {
  type: "room";
  room: RoomView;
  legal: Array<Move>;
  deadlines: Array<Deadline>;
}
export interface RoomView {
  code: string;
  phase: "lobby" | "playing" | "ended";
  you: Array<number>;
  host: boolean;
  asking: boolean;
  seats: Array<SeatView>;
  options: Options;
  deck: DeckView;
  locked: boolean;
  classroom: boolean;
  rematch: string | null;
  share_key: string | null;
  seed: string | null;
}
export interface RoundStarted {
  seq: number;
  type: "round";
  number: number;
  column: "A" | "B" | "C" | "D" | "E" | "F";
  row: 1 | 2 | 3 | 4 | 5 | "joker";
}
export interface Saved {
  version: number;
  clashed: boolean;
  moved: Record<string, string>;
  changed: number;
}
export interface Scratch {
  type: "scratch";
  cell: string;
}
export interface Scratched {
  seq: number;
  seat: number;
  type: "scratched";
  cell: string;
  content?: Content;
  word?: number;
  cost?: number;
  tile?: number;
}
export interface SeatEvent {
  seq: number;
  seat: number;
  type: "turn" | "skipped" | "passed" | "resigned" | "benched" | "resumed" | "withdrawn" | "ready" | "hidden";
}
export interface SeatRequest {
  name: string;
  seat: number;
}
export interface SeatView {
  key: string;
  name: string;
  bot: "easy" | "medium" | "hard" | null;
  level: "all" | "children" | "hard";
  host: boolean;
  present: boolean;
  devices: number;
  stand_in: boolean;
  request: string | null;
}
export interface SetLevel {
  type: "set_level";
  target: number;
  level: "all" | "children" | "hard";
  key?: string | null;
}
export interface SetOptions {
  type: "set_options";
  options?: Record<string, unknown>;
  deck?: string | null;
}
export interface SetSeen {
  type: "set_seen";
  seen: Array<number>;
}
export interface ShownClue {
  kind: "definition" | "drawing" | "hint";
  text: string;
  borrowed: boolean;
  image: string;
}
export interface SignIn {
  code: string;
}
export interface Site {
  decks: Array<DeckView>;
  address: string | null;
  addresses: Array<string>;
  reach: "machine" | "lan" | "public";
  can_invite: boolean;
  can_quit: boolean;
}
export interface Slip {
  number: number;
  name: string;
  code: string;
}
export interface StandIn {
  type: "stand_in";
  target: number;
}
export interface Start {
  type: "start";
}
export interface Stopped {
  seq: number;
  type: "stopped";
}
export interface StoredDeck {
  play: string;
  version: number;
  title: string;
  language: string;
  shows_answers: boolean;
  words: Record<string, ListedWord>;
  drawings: Array<Drawing>;
}
export interface TableView {
  code: string;
  phase: "lobby" | "playing" | "ended";
  you: Array<number>;
  host: boolean;
  asking: boolean;
  seats: Array<SeatView>;
  options: Options;
  deck: DeckView;
  locked: boolean;
  classroom: boolean;
  rematch: string | null;
  share_key: string | null;
  seed: string | null;
  players: Array<PlayerView>;
  stacks: Array<number>;
  turn: number | null;
  pending: Array<Pending>;
  outcome: OutcomeView | null;
  round?: number;
}
export interface Take {
  type: "take";
  position: number;
}
export interface Took {
  seq: number;
  seat: number;
  type: "took";
  position: number;
  value: number;
}
export interface Try {
  mark: "known" | "shaky" | "missed";
  card: number;
  day?: number;
  tile?: number;
  clues?: number;
  wrong?: Array<string>;
  misspelt?: string;
}
export interface Understood {
  kind: "text" | "workbook" | "document" | "json" | "glossary" | "deck";
  encoding: string;
  separator: string;
  layout: "rows" | "pairs" | "words";
  sheet: string;
  sheets: Array<string>;
  header_row: number;
  first_row: number;
  columns: Array<Column>;
  top_rows: Array<[number: number, cells: Array<string>]>;
}
export interface Verdict {
  type: "verdict";
  right: boolean;
}
export interface ViewMessage {
  type: "view";
  seq: number;
  view: TableView;
  legal: Array<Move>;
  deadlines: Array<Deadline>;
}
export interface Word {
  text: string;
  letters: string;
  aliases: Array<string>;
  theme: string;
  level: number;
}
export interface WordEdit {
  id: string;
  before?: ListedWord | null;
  after?: ListedWord | null;
  at?: number | null;
}
export interface WordResult {
  mark: "known" | "shaky" | "missed";
  tries: Array<Try>;
}
export interface WordView {
  state: "open" | "found" | "given_up";
  tile?: number;
  cost?: number;
  solution?: string;
}
export interface Work {
  tries?: Record<string, Array<Try>>;
  scores?: Record<string, number>;
  card?: number;
  table?: string | null;
}
export type ServerMessage = ViewMessage | RoomMessage | EventsMessage | ReactionMessage | AckMessage | ErrorMessage | PongMessage;
export type Action = Roll | Scratch | Guess | Take | Pass | Resign | Verdict | Buy | GiveUp | SetOptions | AddSeat | SetLevel | SetSeen | RemoveSeat | Lock | StandIn | Admit | Reclaim | Start | Rematch | React | Hurry;
export type GameEvent = Dealt | OpeningRoll | SeatEvent | Rolled | RoundStarted | Scratched | Proposed | Guessed | GaveUp | Took | Stopped | Ended;
export const CARDS_A_LESSON = 20;
export const LIST_BYTES = 10485760;
export const PICTURE_BYTES = 5242880;
export const DEFINITION_CHARACTERS = 300;
export const LABEL_CHARACTERS = 80;
export const LINK_CHARACTERS = 32000;
export const EDITS_AT_ONCE = 200;
export const WORDS_REVIEWED_AT_ONCE = 100;
export const PUPILS_A_GROUP = 60;
export const WORDS_A_HOMEWORK = 200;
export const PUPIL_CODE_LENGTH = 8;
export const NAME_CHARACTERS = 24;
export const GUESS_CHARACTERS = 64;
export const SEED_CHARACTERS = 64;
export const MESSAGE_BYTES = 4096;
export const BODY_BYTES = 65536;
export const CARDS_SEEN = 2000;
export const MAX_SEATS = 6;
export const MAX_OFFSET_MM = 5;
