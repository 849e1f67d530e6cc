/** The types of what the server sends, as far as this client reads them. docs/protocol.md is the contract. */

/**
 * @typedef {"N" | "E" | "S" | "W"} Seat
 * @typedef {"ns" | "ew"} Side
 * @typedef {{id: string, name: string}} Person
 * @typedef {Person & {bot: string | null}} Player
 * @typedef {Player & {connected: boolean, away: boolean, ready: boolean}} SeatView
 * @typedef {{team: string | null, timing: boolean, alerts: string, pause_ms: number}} ProgramSeat
 * @typedef {{text: string, signature: string}} SignedRecord
 * @typedef {{boards: number, ns: number, ew: number, voids: number, abandoned: number}} Tally
 * @typedef {{hcp: [number, number], lengths: Record<string, [number, number]>}} Shows
 * @typedef {{explanation: string, alert: boolean, shows?: Shows | null}} Meaning
 * @typedef {{alert: boolean, explanation: string}} OwnWords
 * @typedef {{seat: Seat, call: string, by_bot: boolean, meaning: Meaning | null, words: OwnWords | null}} CallView
 * @typedef {{leader: Seat, cards: string[], winner: Seat | null}} Trick
 * @typedef {{kind: "claim" | "undo", seat: Seat, waiting: Seat[], tricks: number | null}} RequestView
 * @typedef {{end: string, tricks: number | null, score_ns: number | null}} Outcome
 * @typedef {{set: string, board: number, stage: "commit" | "seed", slot: string | null}} DealingView
 * @typedef {{event: string, round: number, table: number, ns: number, ew: number, boards: number[],
 *   paused: boolean, time_up: boolean, revealed: boolean}} SittingView
 * @typedef {{name: string, title: string}} SystemInfo
 * @typedef {{calls: string[], meanings: (Meaning | null)[], next: Record<string, Meaning>}} Meanings
 * @typedef {Meaning & {call: string | null, card: string | null, step: number, reason: object | null}} Advice
 */

/**
 * @typedef {object} Options
 * @property {string} title
 * @property {boolean} listed
 * @property {"imps" | "matchpoints"} scoring
 * @property {number | null} boards
 * @property {boolean} spectators_see_all
 * @property {boolean} hide_partner_meanings
 * @property {boolean} hints
 * @property {boolean} undo
 * @property {boolean} bots_yield
 * @property {boolean} bots_claim
 * @property {number} pace_ms
 * @property {number | null} rest_seconds
 * @property {number | null} idle_seconds
 * @property {number | null} away_seconds
 */

/**
 * @typedef {object} BoardView
 * @property {string} id
 * @property {number} number
 * @property {Seat} dealer
 * @property {string} vulnerable
 * @property {Record<Side, string>} systems
 * @property {string | null} lock Null for a prepared deal, which has no proof.
 * @property {"auction" | "play" | "over"} phase
 * @property {number} step
 * @property {Seat | null} turn
 * @property {Partial<Record<Seat, string>>} hands
 * @property {boolean} kibitzed A spectator has been shown all four hands.
 * @property {CallView[]} calls
 * @property {string | null} contract
 * @property {Seat | null} declarer
 * @property {boolean} taken_over
 * @property {string[]} cards
 * @property {Trick | null} trick
 * @property {Trick | null} last_trick
 * @property {Record<Side, number>} tricks
 * @property {RequestView | null} request
 * @property {{seat: Seat, reason: string} | null} stall A bot gives no move, and the table waits for it.
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} TableView
 * @property {string} id
 * @property {Options} options
 * @property {string | null} host
 * @property {Record<Seat, SeatView | null>} seats
 * @property {Partial<Record<Seat, ProgramSeat>>} programs
 * @property {Person[]} spectators
 * @property {Record<string, Seat[]>} hands_seen The hands that each spectator has been shown.
 * @property {Partial<Record<Seat, Person>>} booked Who gets a seat after this board.
 * @property {Record<Side, string>} systems
 * @property {Tally} tally
 * @property {{we: number, they: number}} score The viewer's own, in whatever seats.
 * @property {boolean} finished
 * @property {number} prepared
 * @property {Seat | null} seat
 * @property {SittingView | null} sitting Null at a casual table.
 * @property {DealingView | null} dealing
 * @property {BoardView | null} board
 * @property {{calls: string[], cards: string[], claim: [number, number] | null, seats: Seat[],
 *   commands: string[]}} legal
 */

/**
 * @typedef {object} Notice
 * @property {number} seq
 * @property {string} type
 * @property {Seat} [seat]
 * @property {Person} [player]
 * @property {string} [call]
 * @property {string} [card]
 * @property {number} [tricks]
 * @property {number} [position]
 * @property {string} [reason]
 * @property {string} [text]
 * @property {SignedRecord} [record]
 */

/**
 * @typedef {{type: "update", seq: number, snapshot: boolean, events: Notice[], view: TableView}} Update
 * @typedef {{type: "left", table: string, reason: string, message?: string}} Left
 * @typedef {{type: "status", paused: boolean, message: string}} Status
 * @typedef {{type: "welcome", player: Person, token: string, public_key: string, tables: string[], bots: string[],
 *   tm_port: number | null, status?: Status}} Welcome
 * @typedef {{id: string, title: string, seats: Record<Seat, Player | null>, tally: Tally}} TableSummary
 */

/**
 * The reply to a command. Each field comes only with the commands that give it.
 * @typedef {object} Ok
 * @property {string} table
 * @property {TableSummary[]} tables
 * @property {FinishedBoard[]} boards
 * @property {SystemInfo[]} systems
 * @property {Meanings} explained
 * @property {Advice} hint
 * @property {{boards: number, warnings: string[]}} prepared
 * @property {string} event
 * @property {EventSummary[]} events
 * @property {Traveller} traveller
 * @property {ScoreCard} card
 * @property {import("./proof/documents.js").Transcript} transcript
 */

/**
 * @typedef {object} FinishedBoard
 * @property {string} id
 * @property {number} number
 * @property {Seat} dealer
 * @property {string} vulnerable
 * @property {string} deal
 * @property {Record<Seat, Player>} players
 * @property {Record<Side, string>} systems
 * @property {string} scoring
 * @property {CallView[]} calls
 * @property {string[]} cards
 * @property {string | null} contract
 * @property {Seat | null} declarer
 * @property {Outcome} outcome
 * @property {string | null} lock
 * @property {number} finished_at
 */

/**
 * @typedef {{contract: string, declarer: Seat, tricks: number}} ParContract
 * @typedef {{seat: Seat, card: string, cost: number, best: string[]}} CardCost
 * @typedef {object} Analysis
 * @property {Record<Seat, Record<string, number>>} table
 * @property {{score_ns: number, contracts: ParContract[]}} par
 * @property {(ParContract & {score_ns: number}) | null} played
 * @property {CardCost[]} costs
 */

/**
 * @typedef {"matchpoints" | "cross_imps" | "teams"} Form
 * @typedef {"entry" | "dealing" | "round" | "break" | "finished" | "cancelled"} Stage
 * @typedef {{movement: "mitchell" | "howell" | "round_robin", pairs: number, tables: number, rounds: number,
 *   boards_per_round: number}} Plan
 * @typedef {Person & {admitted: boolean, partner: string | null, team: string, system: string | null}} Entrant
 * @typedef {{number: number, players: Player[], earlier: Player[][], system: string, team: number | null}} Pair
 * @typedef {{number: number, boards: number[], tables: {number: number, ns: number, ew: number}[],
 *   ends_at: number | null, seconds_left: number | null, time_up: boolean}} RoundView
 * @typedef {{field: Side | "all", entry: number, place: number | null, score: number | null, points: number,
 *   boards: number}} Standing
 * @typedef {{round: number, teams: number[], boards: number, imps: number[], victory_points: number[]}} Match
 * @typedef {{at: number, type: string, text: string, record: SignedRecord | null}} LogLine
 * @typedef {{pair: number | null, slot: string | null, table: string | null, seat: Seat | null,
 *   progress: Record<number, number> | null, commands: string[]}} OwnPlace
 * @typedef {{type: "event", now: number, view: EventView, you: OwnPlace}} EventUpdate
 * @typedef {{id: string, title: string, organiser: Person, form: Form, stage: Stage, created_at: number}} EventSummary
 * @typedef {{board: number, dealer: Seat, vulnerable: string, deal: string | null, top: number | null,
 *   lines: TravellerLine[]}} Traveller
 * @typedef {{pair: number, top: number | null, lines: TravellerLine[]}} ScoreCard
 */

/**
 * @typedef {object} EventOptions
 * @property {string} title
 * @property {Form} form
 * @property {"mitchell" | "howell"} movement
 * @property {number} tables
 * @property {number | null} rounds
 * @property {number} boards_per_round
 * @property {boolean} sit_out
 * @property {boolean} admit_all
 * @property {string} bots
 * @property {string} system
 * @property {boolean} hints
 * @property {boolean} undo
 * @property {boolean} hide_partner_meanings
 * @property {number | null} seconds_per_board
 * @property {number} break_seconds
 * @property {number | null} rest_seconds
 * @property {number} pace_ms
 * @property {number | null} idle_seconds
 * @property {number | null} away_seconds
 */

/**
 * @typedef {object} EventView
 * @property {string} id
 * @property {EventOptions} options
 * @property {Person} organiser
 * @property {Stage} stage
 * @property {boolean} paused
 * @property {boolean} solo Duplicate for one.
 * @property {number} prepared How many deals were uploaded. If any, the event is unproven.
 * @property {Plan} plan If there is a `problem`, the nearest that works.
 * @property {string | null} problem
 * @property {Entrant[]} entrants
 * @property {Pair[]} pairs
 * @property {{number: number, name: string}[]} teams
 * @property {string[]} connected
 * @property {{set: string, stage: "commit" | "seed" | "dealt", lock: string | null, voids: number} | null} dealing
 * @property {RoundView | null} round During a break, the next.
 * @property {number[]} revealed
 * @property {Standing[]} standings
 * @property {Match[]} matches
 * @property {LogLine[]} log
 */

/**
 * @typedef {object} TravellerLine
 * @property {number} board
 * @property {number} round
 * @property {number} table
 * @property {number} ns
 * @property {number} ew
 * @property {Record<Seat, Player>} players
 * @property {string | null} contract
 * @property {Seat | null} declarer
 * @property {string | null} lead
 * @property {Outcome} outcome
 * @property {{score_ns: number | null, ns: number | null, ew: number | null} | null} award
 * @property {Record<Side, number> | null} points
 * @property {string | null} review
 */

export const PROTOCOL = 1;
