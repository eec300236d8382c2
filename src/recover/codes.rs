//! The findings of `recover` and `repair`.

crate::finding::rules! {
    /// The codes of recovery and repair: the errors, then the warnings.
    RECOVER:

    UNPLAYABLE_LINES "unplayable-lines" error
    "No order of play draws all the lines."
    "A line can be played when it lacks exactly one point. Playing such lines until none is left finds a legal order \
     if there is one, so the lines that remain can never be played, and the claimed score is refuted.";

    NOT_A_LINE "not-a-line" error
    "Two end points are not those of a line."
    "The ends of a line are on one row, column or diagonal, four steps apart, or three in 4T and 4D. All lines of a \
     game have one length.";

    BROKEN_RUN "broken-run" error
    "A straight run of ink is not a whole number of lines."
    "Lines on one track never share a segment, so every run in a drawing is a multiple of four segments long, or of \
     three in 4T and 4D. A stroke is missing or extra, or two lines overlap.";

    UNREADABLE_PICTURE "unreadable-picture" error
    "The picture could not be read, which says nothing of the game in it."
    "`recover` reads upright, computer-drawn PNG, GIF and JPEG pictures with solid lines. `--show` draws what it saw. \
     If it missed the lattice, give `--cell` and `--origin`; if it took a legend for strokes, crop the picture.";

    BAD_GRID "bad-grid" error
    "A numbered grid cannot be read."
    "A cell holds a move's number, a mark of the start such as `+`, or `.` or nothing. Each number from 1 to the score \
     stands exactly once.";

    NO_LINES_FIT "no-lines-fit" error
    "No lines make the numbered points a legal game."
    "Each number needs a line through it whose other points are marks or lower numbers, and the lines must not \
     overlap. The move named is the first at which that is impossible; the slip may be in an earlier number.";

    SEARCH_LIMIT "search-limit" error
    "The search stopped at its limit, without an answer."
    "Fitting lines to numbers and repairing a record are searches, and their work is bounded. Records stay far below \
     the bound; a game of thousands of moves may not.";

    NO_REPAIR "no-repair" error
    "No three slips explain the record."
    "`repair` tries up to three wrong, missing, extra or misplaced moves. For moves in any order, use `morpion recover`.";

    TIED_REPAIRS "tied-repairs" error
    "Several repairs are equally near, and give different games."
    "The record does not say which was meant, so none is picked. Check them against the source, and make one by hand.";

    SEVERAL_FITS "several-fits" warning
    "Several sets of lines fit the numbered points."
    "The score is proved, but the game is not: the one written is legal and has these points in this order, and its \
     author may have drawn other lines.";

    OTHER_POINTS "other-points" warning
    "Some lines add other points than the file says."
    "The lines alone decide which point each of them adds. They make a legal game, but not with the points as listed.";

    POINT_WITHOUT_LINE "point-without-line" warning
    "The picture marks a point that no line passes through."
    "It may show a move that is still open, or a move whose line is missing. It is not counted in the score.";
}
