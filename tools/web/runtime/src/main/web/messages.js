// Every message that passes between scripts: a game's script and its host, and a page and its
// workers and frames. These are only types. Each names its Java side, if it has one.

// A game's script and its host.

/**
 * The name of a record in Input.java, and its values. See InputCodec.java.
 * @typedef {"Down" | "Up" | "Type" | "Mouse" | "Click" | "Focus" | "Roll" | "Line"} InputKind
 * @typedef {(kind: InputKind, values: number[]) => void} SendInput
 */

/**
 * A recording, with the arguments and the saved files that its game began with. See PlayData.java.
 * @typedef {object} Play
 * @property {string} seed in decimal
 * @property {number[]} setting the time, its zone's offset, and the screen's width and height
 * @property {number} frames
 * @property {{frame: number, kind: InputKind, values: number[]}[]} events
 * @property {string[]} args
 * @property {Map<string, Int8Array>} files
 */

/**
 * Some lines of a compile error or a crash. See ProblemReport.java.
 * @typedef {{role: "TEXT" | "EXCERPT" | "HELP" | "CALL", text: string}} ProblemPart
 */

/**
 * What a page itself asks of a game. RemoteGame.java has these, and more for a runner.
 * @typedef {object} RemoteGame
 * @property {(loopSeconds: number, digesting: boolean) => void} start
 * @property {SendInput} sendLive
 * @property {(dice: null, paint: boolean, list: boolean) => boolean} step
 * @property {() => void} quit
 * @property {() => number} frame
 * @property {() => boolean} isOver
 * @property {() => boolean} wasCutShort
 * @property {() => number} period
 * @property {() => number} pointer
 * @property {() => string} [callers] its calls, as CallStack.chain gives them; a console program has none
 * @property {() => {sendRoots: (to: Record<string, (value: never) => void>) => void} | null} objects
 * @property {(to: {part: (role: ProblemPart["role"], text: string) => void, call: () => void, fault: (kind: string) => void}) => void} describeFault
 */

/**
 * A console program's script connects this in the place of a game. See RemoteConsole.java.
 * @typedef {Pick<RemoteGame, "start" | "isOver" | "describeFault"> & {waitingAt: () => string | null, exitCode: () => number}} RemoteConsole
 */

/** @typedef {{id: number, image: ImageData, x: number, y: number}} PointerPicture x and y are its tip */

/**
 * @typedef {object} SoundMessage
 * @property {number} id
 * @property {"open" | "play" | "loop" | "stop" | "close"} action
 * @property {number} [from] the sample to go on from, if not where it stopped
 * @property {{samples: Int8Array, channels: number, rate: number}} [wave] needed only once
 */

/**
 * What a host passes on from its game. While the game catches up, that is only printUnseen and busy.
 * @template [Host=unknown]
 * @typedef {object} HostListener
 * @property {(text: string, isError: boolean, host: Host) => void} [print]
 * @property {(text: string, isError: boolean, host: Host) => void} [printUnseen]
 * @property {(name: string, bytes: Int8Array | null) => void} [save] gets null for a deleted file
 * @property {(values: number[]) => boolean} [acceptsLine] may a console program read this line of its play?
 * @property {(message: SoundMessage) => void} [sound]
 * @property {(place: string, host: Host) => void} [busy] called after every so many lines, with the last one's
 * @property {(name: "paused" | "muted", on: boolean) => void} [switched] it has set such a field
 * @property {(limit: Limit, words: string) => void} [overLimit]
 */

/**
 * What a game can run into. A JVM has the first three too, and they are causes of a verdict.
 * @typedef {"FORBIDDEN" | "OUT_OF_MEMORY" | "TOO_MUCH_SAVED" | BrowserLimit} Limit
 * @typedef {"BROWSERS_STACK" | "BROWSERS_MEMORY"} BrowserLimit
 */

/**
 * @typedef {object} TranslatedGame
 * @property {string} script a function that takes a host, and makes the classes anew with each call
 * @property {boolean} readsPixels
 * @property {string[]} [mains] the classes at which a console program can start, the usual one first
 */

// The workbench and its game's worker.

/** @typedef {{game: TranslatedGame, assets?: Map<string, Uint8Array>}} GameCode no assets, if they are as before */

/**
 * @typedef {{type: "begin", font: string, play: Play, watching: boolean, frame: number, paused: boolean} & GameCode
 *   | {type: "reload"} & GameCode
 *   | {type: "input", kind: InputKind, values: number[]}
 *   | {type: "execute", command: "RESTART" | "PAUSE" | "BACK" | "FORWARD" | "INSPECT"}
 *   | {type: "seek", frame: number}
 *   | {type: "open", target: string}
 *   | {type: "play", frames: number}} GameRequest
 */

/**
 * Each part is there only if it has changed.
 * @typedef {object} GameUpdate
 * @property {number} [done] how many requests have been carried out
 * @property {{place: string, printed: PrintedText[]}} [busy] where a frame is that has not ended, and its game's output
 * @property {string} [failure] what the browser has thrown, where Java could not catch it
 * @property {GameStatus} [status]
 * @property {{image: ImageBitmap, smooth: boolean}} [picture]
 * @property {{period: number, pointer: number, pointerPicture?: PointerPicture}} [pace]
 * @property {{kept: number, more: Play["events"]}} [events]
 * @property {ObjectCard | null} [card]
 * @property {PrintedText[]} [printed] all that Output is to show
 * @property {Map<string, Int8Array | null>} [saved]
 * @property {Map<number, SoundMessage>} [sounds] the last for each sound
 */

/**
 * @typedef {object} GameStatus See SessionStatus.java.
 * @property {string} news
 * @property {ProblemPart[]} problem
 * @property {number} frame
 * @property {number} length
 * @property {boolean} paused
 * @property {boolean} playing
 * @property {boolean} seeking
 * @property {boolean} over
 * @property {boolean} [crashed] whether the problem is an exception
 * @property {number} chosenFrame
 */

/**
 * See Card.java. A target is a number in decimal, or "". An address is a root and a path, or empty.
 * @typedef {{type: string, name: string, value: string, was: string, target: string, aliasNumber: number, inner: boolean, address: string[]}} ObjectRow
 * @typedef {object} ObjectCard
 * @property {string} title
 * @property {string} about
 * @property {string[]} address
 * @property {{name: string, target: string}[]} path
 * @property {{title: string, inside: boolean, rows: ObjectRow[]}[]} groups
 * @property {number[]} [area] left, top, right and bottom
 */

/** @typedef {{text: string, isError: boolean, isTyped?: true}} PrintedText */

// A terminal and whatever runs its console program: a worker, or an exported page itself.

/**
 * @typedef {object} ConsoleJob
 * @property {Play} play its events are the typed lines
 * @property {string} main the class to start at
 * @property {string[]} questions a line is withheld if the program no longer asks this before it
 */

/**
 * @typedef {object} ConsoleOutcome
 * @property {PrintedText[]} [printed] with the lines that it read, unless its worker was ended
 * @property {string[]} questions what it asked before each of those
 * @property {Map<string, Int8Array | null>} saved null for a deleted file
 * @property {ProblemPart[]} problem
 * @property {boolean} [crashed] whether the problem is an exception
 * @property {boolean} isWaiting
 * @property {number} exitCode
 */

/** @typedef {{place: string, printed?: PrintedText[]}} ConsoleProgress printed, once it has read every line */
/** @typedef {{script: string, assets: Map<string, Uint8Array>}} ConsoleCode */
/** @typedef {{job: ConsoleJob, code?: ConsoleCode}} ConsoleRequest no code, if it is as before */
/** @typedef {{progress: ConsoleProgress} | {outcome: ConsoleOutcome}} ConsoleUpdate */

// The workbench and the worker that finds the lines of a game or a console program.

/**
 * @typedef {object} LinesJob
 * @property {TranslatedGame} game with a script that reports its lines
 * @property {Play} play
 * @property {string} main the class at which a console program starts, or ""
 * @property {number} loopSeconds
 */

/**
 * Each asks for one frame's lines. A search looks back from `frame`, or on from it as far as `last`.
 * @typedef {{frame: number} & ({type: "report"}
 *   | {type: "change", address: string[]}
 *   | {type: "line", file: string, line: number, last?: number}
 *   | {type: "drawn", x: number, y: number})} LinesQuestion
 */

/**
 * @typedef {object} LinesAnswer
 * @property {number} id for asking about its picture
 * @property {string} report the JSON of a LineReport
 * @property {PrintedText[]} printedBefore the end of what the earlier frames printed
 * @property {number[]} lineFrames the frame in which each of the last of those lines began
 */

/**
 * Each gets one reply, which is null if there is nothing to give. A picture is that of an answer's
 * frame, after so many of its drawings.
 * @typedef {{type: "load", font: string, assets: Map<string, Uint8Array>}
 *   | {type: "begin"} & LinesJob
 *   | {type: "crashValues", frame: number}
 *   | {type: "picture", id: number, drawings: number}
 *   | LinesQuestion} LinesRequest
 * @typedef {LinesAnswer | string | ImageBitmap | null} LinesReply
 */

// The workbench and the compiler's workers.

/**
 * @typedef {({type: "load", pieces: string[]}
 *   | {type: "compile", sources: Record<string, string>}
 *   | {type: "names", sources: Record<string, string>, library: Map<string, Int8Array>, question: NamesQuestion}
 *   | {type: "translate", classes: Map<string, Int8Array>}
 *   | {type: "translateLines", classes: Map<string, Int8Array>}
 *   | {type: "compileTests", tests: Record<string, string>, classes: Map<string, Int8Array>, signatures: Map<string, Int8Array>}
 *   | {type: "translateTests", classes: Map<string, Int8Array>, tests: Map<string, Int8Array>, library: Map<string, Int8Array>, entry: string, steppedOver?: string[]}
 *   | {type: "page", title: string, module: string, script: string, files: Map<string, Int8Array>}) & {isConfined?: boolean}} CompilerRequest only a translation can be confined
 * @typedef {CompilerReply | NamesAnswer | {failure: string, isOverload: boolean, stack?: string}} CompilerResponse
 */

/**
 * A translation adds outlines and the texts that playableOf reads; one of tests adds outlines,
 * playsGame and LinkedTests; and a page adds html. One that a page cannot run adds a refusal.
 * @typedef {object} CompilerReply
 * @property {Diagnostic[]} diagnostics
 * @property {ProblemPart[]} report
 * @property {Map<string, Int8Array>} classes from javac, by names such as game/Sketch
 */

/**
 * @typedef {object} NamesQuestion See NameQuestions.java.
 * @property {"name" | "rename" | "members" | "diagram"} about
 * @property {string} file
 * @property {number} position in the file, or -1 for the class that it is named after
 * @property {string} newName
 */

/** @typedef {{file: string, from: number, to: number, label: string}} TextPlace */

/**
 * @typedef {object} NamesAnswer
 * @property {TextPlace[]} asked the name at the position, if Java knows one there
 * @property {TextPlace[]} definitions that name's, if the project has it. For a diagram, each class's, labelled with its full name
 * @property {TextPlace[]} uses
 * @property {string} [declaration] this and the next three are as in NameDescription.java
 * @property {string} [kind]
 * @property {string} [comment]
 * @property {string} [fullName]
 * @property {string} [refusal] why it cannot be renamed
 * @property {string} [name] what a renaming would replace
 * @property {string} [count] in how many places it did
 * @property {{oldName: string, newName: string, text: string}[]} files those that a renaming changes
 * @property {{name: string, type: string, parameters?: string, fullName: string, rank: number}[]} members see MemberSuggestion.java
 * @property {string} [diagram] HTML
 */

/**
 * @typedef {object} Diagnostic An error or a warning. See CompilerMessage.java.
 * @property {"error" | "warning"} kind
 * @property {string} file
 * @property {number} line from 1, or 0
 * @property {number} column from 0, or -1
 * @property {string} words
 * @property {string} help
 * @property {string} text all of it, as the desktop prints it
 * @property {string} [excerpt]
 * @property {boolean} [isUnknownName]
 * @property {string} [missingClass]
 */

// The workbench and the worker that runs checks and tests.

/** @typedef {{script: string, plan: string}} LinkedTests the plan is a text of PlannedTests */

/**
 * @typedef {object} PlannedTest See TestMethod.java.
 * @property {string} testClass such as game.BoxTest
 * @property {string} test its id
 * @property {string} name
 * @property {string} file
 * @property {number} line
 * @property {"RUNS" | "DISABLED" | "NEVER_RUNS" | "MISDECLARED" | "NEEDS_JVM"} kind
 * @property {string} reason
 */

/** @typedef {{frameSeconds: number, checkSeconds: number, tooSlow: string}} TestLimits See TestLibrary.java. */

/**
 * The worker's first message. Each later one is a TestRequest.
 * @typedef {object} TestJob
 * @property {string} script of the tests
 * @property {TranslatedGame} [game] if they may play it
 * @property {Map<string, Int8Array>} classes those that are tested
 * @property {string} outlines of those, as ClassOutlines.java gives them
 * @property {Map<string, Uint8Array>} assets
 * @property {string} font or "", with no game
 * @property {string[]} [address] for a script that reports its lines: the value whose changes to find
 * @property {boolean} [wantsScreens] whether to picture the play at which a check fails
 */

/** @typedef {{testClass: string, tests: PlannedTest[]}} TestRequest */

/**
 * While a test is RUNNING, its finding holds only if it gets no further. After one that is STOPPED,
 * the worker has to be ended. A request is OVER at last, with a screen as a Verdict has it.
 * @typedef {"RUNNING" | "PASSED" | "FAILED" | "SKIPPED" | "STOPPED"} TestState
 * @typedef {{state: TestState, test: string, progress: number, finding: TestFinding}
 *   | {state: "OVER", screen: string}} TestUpdate
 */

/**
 * @typedef {object} TestFinding See TestFailure.java.
 * @property {VerdictCause} cause
 * @property {string} message
 * @property {string} expected
 * @property {string} actual
 * @property {{file: string, line: number}[]} calls innermost first
 * @property {string[]} printed the end of what was printed
 * @property {Play} [play] the play that failed, if it saw a frame through
 * @property {BrowserLimit} [browserLimit] one that the code has met, so that a JVM may find otherwise
 * @property {{report: string, play: Play | null}} [lines] from a script that reports them: the JSON
 *   of a LineReport, and the play that those lines began
 */

/**
 * @typedef {object} Verdict See Verdict.java.
 * @property {"DONE" | "NOT_DONE" | "CHECK_FAILED"} outcome
 * @property {VerdictCause} cause
 * @property {string} reason
 * @property {string} [screen] at which it failed, as a PNG file in Base64; or ""
 * @property {BrowserLimit} [browserLimit]
 * @property {string} [whyNotInPage] why a page cannot judge what a JVM might
 * @property {string[]} [printed] the end of what the game printed
 * @property {Play} [play] the play that failed, if it saw a frame through
 */

/**
 * Why a check is not done: those of Cause in Verdict.java that a page can meet.
 * @typedef {"NONE" | "UNMET_EXPECTATION" | "CRASH" | "BAD_ASSET" | "BAD_FILE" | "STUCK"
 *   | "OUT_OF_MEMORY" | "TOO_MUCH_OUTPUT" | "TOO_MUCH_SAVED" | "FORBIDDEN" | "PROCESS_ENDED"
 *   | "CHECK_DOES_NOT_COMPILE" | "CHECK_TOO_SLOW" | "CHECK_BROKEN"} VerdictCause
 */

// A page and the marking worker. See MarkingEntry.java.

/**
 * @typedef {{type: "start"} & SetWork
 *   | {type: "findAssignment", files: DroppedFile[], isMeant: boolean}
 *   | {type: "add", files: DroppedFile[]}
 *   | {type: "open", index: number}
 *   | {type: "finish", index: number, checked: CheckedGame}
 *   | {type: "review", index: number, review: Review}
 *   | {type: "leaveOut", index: number, student: string}
 *   | {type: "rows"}
 *   | {type: "summary"}
 *   | {type: "useEarlierMarks", name: string, file: Blob}
 *   | {type: "marksFile"}
 *   | {type: "gradebook", name: string, file: Blob} & GradebookOptions
 *   | {type: "studentPage", index: number}
 *   | {type: "classPage"}
 *   | {type: "answers", drops: {files: DroppedFile[]}[]}
 *   | {type: "textSheet", rows: {cells: string[]}[]}
 *   | {type: "openZip", file: Blob}} MarkingRequest
 * @typedef {{answer: MarkingAnswers[keyof MarkingAnswers]} | {problem: string}} MarkingResponse
 */

/**
 * @typedef {object} MarkingAnswers by the type of the request
 * @property {Coursework} start
 * @property {FoundAssignment} findAssignment
 * @property {{students: ListedStudent[], passedOver: string[], added: number[]}} add
 * @property {{games: FoundGame[], whyNot: string}} open
 * @property {MarkedRow} finish
 * @property {MarkedRow} review
 * @property {{students: ListedStudent[]}} leaveOut
 * @property {{rows: MarkedRow[]}} rows
 * @property {ClassSummary} summary
 * @property {{rows: MarkedRow[]}} useEarlierMarks
 * @property {MarkingOutput} marksFile
 * @property {FilledGradebook} gradebook
 * @property {MarkingOutput} studentPage
 * @property {MarkingOutput} classPage
 * @property {{students: StudentsAnswers[]}} answers
 * @property {{file: Blob}} textSheet
 * @property {FoundProject} openZip
 */

/** @typedef {{name: string, doubts: string[], files: {path: string, student: string, owner: string, index: Blob, problem: string}[]}} StudentsAnswers See StudentsAnswers.java. */

/** @typedef {{path: string, file: Blob}} DroppedFile such as class.zip, or Period 3/Ana/Game.java */
/** @typedef {{lesson: string} | {assignment: {files: DroppedFile[]}}} SetWork a LESSON word, or one zip or folder */
/** @typedef {{name: string, title: string, note: string}} FoundAssignment the name of its zip or folder, or "" for none; and what to tell the teacher, or "" */
/** @typedef {{name: string, id: string, label: string, namedAsTyped: string}} ListedStudent the last is its file, or "" */

/**
 * @typedef {object} Coursework See Coursework.java.
 * @property {string} word its LESSON word
 * @property {string} key a name that no other work has
 * @property {number} outOf
 * @property {{name: string, detail: string, points: number}[]} rubric
 * @property {string} module such as lesson03-inheritance
 * @property {string} title
 * @property {boolean} isConsole
 * @property {{title: string, name: string}[]} checks such as "3 Meteors" and "MeteorCheck". There may be none
 * @property {{checks: Record<string, string>, helpers: Record<string, string>}} [ownChecks] an assignment's sources, by file name. Then there is no module
 */

/**
 * @typedef {object} FoundGame See AssembledGame.java.
 * @property {Record<string, string>} sources
 * @property {Map<string, Uint8Array>} assets
 * @property {string[]} lessonsAssets the names of those that it may use besides
 * @property {boolean} isConsole
 * @property {string} origin the LESSON word that it began as, or ""
 * @property {Record<string, string>} starter the sources that its changes are measured from
 * @property {string[]} remarks what had to be guessed or left out
 */

/**
 * @typedef {object} FoundProject See ProjectFiles.java.
 * @property {Map<string, Uint8Array>} files
 * @property {boolean} isConsole
 * @property {string} claimedOrigin or ""
 * @property {string} likeliestOrigin or ""
 * @property {string[]} remarks
 * @property {string[]} leftOut
 * @property {number} dosTime that of the zip's newest file, with the date in the upper 16 bits
 */

/**
 * @typedef {object} CheckedGame What the page found out about a hand-in.
 * @property {number} [game] which of its games counts, if not the first
 * @property {Diagnostic[]} [diagnostics] javac's errors, or else its warnings
 * @property {{cause: string, reason: string, screen?: string, whyNotInPage?: string}[]} [verdicts] as in Verdict.java: one for each check, if it compiled
 * @property {string} [cannotRun] why a page cannot run it, in sentences. It is then not marked
 */

/** @typedef {{mark: string, comment: string, scores: string[]}} Review See Review.java. */

/**
 * @typedef {object} MarkedRow See MarkRow.java.
 * @property {number} index of its student, or -1 if only the earlier marks have it
 * @property {string} student
 * @property {boolean} isMarked
 * @property {string} done
 * @property {string} calculated the mark without the teacher's own, or ""
 * @property {Review} review
 * @property {{design: string, remarks: string[]}} evidence see Evidence.java. A later hand-in may add a remark
 * @property {boolean} compiles
 * @property {{cause: string, outcome: Verdict["outcome"], reason: string}[]} verdicts
 * @property {string[]} lookAt
 * @property {string} report the compiler's errors, or else its warnings
 */

/**
 * @typedef {object} ClassSummary
 * @property {string[]} lines the class at a glance
 * @property {string} brokenCheck unless it is "", why the marks cannot be trusted
 * @property {FoundGame} [rightAnswer] if nobody passed anything: this must pass the first check, or the computer is at fault
 */

/** @typedef {{name: string, file: Blob}} MarkingOutput */
/** @typedef {{column?: string, pass?: number, replace?: boolean}} GradebookOptions replace lets a mark replace a grade */

/**
 * `place` is where the marks went, after the word "in". `columns` are Canvas's assignments.
 * @typedef {MarkingOutput & {place: string, warning: string, notes: string[], columns: string[]}} FilledGradebook
 */

// The workbench and the chapter in its frame.

/** @typedef {{colours: string}} ColoursMessage to the chapter: "light", "dark", or "" for the system's */
/** @typedef {{workbench: string}} LinkMessage from the chapter: the query of a link to the workbench */

// A page of the book, and the workbench in a hidden frame. The frame first says that it is ready.

/**
 * Its items are merged into the frame's progress first.
 * @typedef {{items: Record<string, any[]>} & ({type: "merge" | "clear"}
 *   | {type: "download", student: string}
 *   | {type: "open", file: File, isAgreed: boolean})} WorkRequest
 */

/**
 * @typedef {object} WorkReply
 * @property {Record<string, any[]>} items all the answers, as in progress/answers.js
 * @property {string} warning why they are not being kept, or ""
 * @property {string} [problem] why the request failed
 * @property {string} [question] what the student must agree to before the file is opened
 * @property {string} [words] what was done
 * @property {string} [name] of the zip
 * @property {Blob} [zip]
 */

// The workbench's tabs, which may be of different releases.

/** @typedef {string} StoredMessage the id of a project whose changes have just been stored */

export {};

// The lines of a frame, a console program or a test. See ReportWriter.java.

/**
 * A value in a line report. From 0 up it is an index of `texts`, which has it in short: `12.345…`,
 * `"hi"`, `'c'`, `true`, `null`, `LEFT`. 0 is the empty text, and means no value, as for a variable
 * that is out of scope. Below 0 it is the object `objects[~value]`.
 * @typedef {number} ReportValue
 */

/**
 * A table here is a record of columns of one length. At step `s`, just those changes, drawings and
 * pieces of output have happened whose `step` is below `s`. Each table is in the order of `step`.
 * @typedef {object} LineReport
 * @property {number} frame 0 for a console program or a test
 * @property {number} lines how many ran, with any that were left out
 * @property {{before: number, words: string} | null} leftOut lines are missing before that step.
 *   No call or object is used on both sides of the gap, so changes apply across it as anywhere.
 * @property {string} ending empty, or how it was cut short, such as by an exception
 * @property {string} crashValues empty, or such as "tiles[r][c] is null, with r = 12 and c = 3."
 * @property {number[]} found the steps whose lines did what a search was watching for
 * @property {string[]} texts
 * @property {Record<number, string>} exact all the digits of each number that `texts` has cut short
 * @property {ReportMethod[]} methods
 * @property {ReportClass[]} classes
 * @property {ReportObject[]} objects
 * @property {ReportCall[]} calls
 * @property {ReportSteps} steps
 * @property {ReportChanges} changes
 * @property {{step: number[], number: number[], left: number[], top: number[], right: number[], bottom: number[]}} drawings
 *   the box on the canvas of each shape, picture, text or background, numbered from 1 in the frame
 * @property {{step: number[], text: string[], kind: number[], end: number[]}} output kind 0 is
 *   System.out, 1 is System.err, and 2 has no text: a typed line was read. `end` counts the
 *   characters printed so far, with any that were left out.
 */

/**
 * @typedef {object} ReportMethod
 * @property {string} file such as "game/Board.java"
 * @property {string} name such as "Board.hit", "new Board", "lambda in Game.update" or "static fields of Game"
 * @property {string} owner its class, such as "Board"
 * @property {number[]} lines those that have code
 * @property {number} parameters how many of the first variables are parameters
 * @property {{name: string, type: string}[]} variables without `this`. Two may share a name.
 */

/**
 * @typedef {object} ReportClass
 * @property {string} name such as "Board", "ArrayList" or "Tile[][]"
 * @property {"object" | "statics" | "array" | "list" | "set" | "map"} shape a queue is a "list"
 * @property {{name: string, fields: {name: string, type: string}[]}[]} layers from the topmost
 *   superclass down. A library's few fields come last.
 */

/**
 * An object as it is before any change, or the static fields of a class.
 * @typedef {object} ReportObject
 * @property {string} name such as "Board #12", "ArrayList" or "int[5]": what a reference to it shows
 * @property {number} number the same in every frame and replay, or 0 if it has none
 * @property {number} type an index of `classes`
 * @property {number} from the step during which it was made or first seen, or -1
 * @property {ReportValue[]} fields those of all its layers, in order
 * @property {ReportValue[]} items its first 1,000. A map has a key and then a value for each.
 * @property {number} count how many items or keys it has in all
 * @property {boolean} [unread] there was no room for what it holds
 */

/**
 * @typedef {object} ReportCall
 * @property {number} method an index of `methods`
 * @property {number} caller an index of `calls`, or -1
 * @property {number} callerLine the line at which that waits
 * @property {ReportValue} self `this`, or 0
 * @property {ReportValue[]} values of its method's variables, before any change
 * @property {number} why an index of `texts`: which method ran and why, or 0 if that is plain
 */

/**
 * Kinds: 0, the line is about to run, which begins a pass of it. 1, the same pass goes on, after a
 * call or after another line of its statement. 2, an exception leaves the line. 3, the line is
 * over and no line called its method, or the program ends here.
 * @typedef {{kind: number[], call: number[], line: number[]}} ReportSteps
 */

/**
 * What the lines did. Its sentence is `texts[words]` and then the value's text or object's name,
 * as in "x = " and "3". With `words` 0 it is not told. Kinds:
 * 0, variable `slot` of the call `target` goes from `was` to `value`.
 * 1, the same for a field of the object `target`. 2, for an item, of which `items` may lack `slot`.
 * 3, `value` is inserted into its items at `slot`. 4, `value` is removed from there.
 * 5, its `count` goes from `was` to `value`, which are plain numbers. 3 and 4 leave that alone.
 * 6, the call `target` returned `value`, which is 0 from a void method.
 * 7, the call `target` threw `value`.
 * @typedef {{step: number[], kind: number[], target: number[], slot: number[], value: ReportValue[], was: ReportValue[], words: number[]}} ReportChanges
 */
