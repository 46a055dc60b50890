/** What the server sends, as docs/protocol.md describes it. */

/**
 * @typedef {"beginner" | "casual" | "expert"} Level
 * @typedef {"relaxed" | "normal" | "fast" | "instant"} Pace
 * @typedef {[seat: number, card: string]} Play
 * @typedef {{player: string, name: string}} Person
 * @typedef {{round: number, plays: Play[], winner: number}} Trick
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {Level | null} cpu
 * @property {number | null} bid
 * @property {number} taken
 * @property {number} total
 * @property {string} [player]
 * @property {boolean} [has_bid]
 * @property {string} [forehead]
 * @property {"away" | "idle"} [stand_in]
 * @property {number} [hints]
 * @property {Person} [heir]
 * @property {number} [place]
 * @property {{wins: number, points: number}} [tally]
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {number} cards
 * @property {number} dealer
 * @property {string | null} turn_up
 * @property {string | null} trump
 * @property {Play[]} plays
 * @property {number | null} winning The seat that is winning the trick in progress.
 * @property {Trick | null} last_trick
 * @property {boolean} forehead
 * @property {string[] | null} arithmetic Each seat's sum, once the round is over.
 */

/**
 * @typedef {object} Prompt
 * @property {number} id
 * @property {"bid" | "play"} kind
 * @property {(number | string)[]} legal
 * @property {Record<string, string>} refused Why each other bid or card is not allowed.
 */

/**
 * @typedef {object} SheetRow
 * @property {number} cards
 * @property {number} dealer
 * @property {string | null} trump
 * @property {number[]} bids
 * @property {number[]} taken
 * @property {number[]} scores
 * @property {number[]} stand_ins
 */

/**
 * @typedef {object} Options
 * @property {Pace} pace
 * @property {Level} cpu
 * @property {number | null} timer
 * @property {number | null} stand_in
 * @property {boolean} hints
 * @property {boolean} public
 * @property {boolean} locked
 */

/** @typedef {{seats: number, schedule: number[]} & Record<string, any>} Rules */

/**
 * @typedef {object} State
 * @property {number} seq
 * @property {"waiting" | "bidding" | "playing" | "finished"} phase
 * @property {number | null} you
 * @property {string | null} me
 * @property {string[]} hand
 * @property {Prompt | null} prompt
 * @property {(Seat | null)[]} seats
 * @property {Round | null} round
 * @property {number[]} waiting_for
 * @property {number | null} deadline
 * @property {string} code
 * @property {{label: string, url: string} | null} origin
 * @property {{preset: string, seats: number | null, rules: Record<string, any>}} choice
 * @property {Rules} rules
 * @property {Options} options
 * @property {number} trick_pause
 * @property {number | null} host
 * @property {boolean} paused
 * @property {boolean} solo
 * @property {boolean} ranked
 * @property {boolean} hints_allowed
 * @property {number | null} starts_at
 * @property {number} game_number
 * @property {Person[]} asking
 * @property {string | null} seed_hash
 * @property {string | null} seed
 * @property {string | null} rematch
 * @property {SheetRow[]} sheet
 */

/**
 * A state once the game has begun.
 * @typedef {Omit<State, "round" | "seats"> & {round: Round, seats: Seat[]}} GameState
 */

/**
 * @typedef {{away: number[], spectators: number, now: number}} Presence
 * @typedef {{id: number, player: string, name: string, text: string, at: number}} ChatLine
 * @typedef {{code: string, message: string}} Refusal
 */

/**
 * What `link.on` can hear. The last two come from the link itself.
 * @typedef {object} Messages
 * @property {State} state
 * @property {Presence} presence
 * @property {{lines: ChatLine[]}} chat
 * @property {{seat: number, reaction: string}} reaction
 * @property {Refusal} error
 * @property {{online: boolean}} connection
 * @property {Refusal} refused The server will not have this visitor, so the link has stopped.
 */

export {};
