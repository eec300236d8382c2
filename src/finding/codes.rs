//! The rule table. It gives the codes, `explain`, the rules page, the man page and the SARIF rules.

super::rules! {
    /// Every code of Morpion Solitaire: the errors, then the warnings.
    MORPION:

    MISSING_POINT "missing-point" error
    "A line passes through a point that does not exist."
    "A move adds exactly one point; the other points of its line must be in the start or come from earlier moves. \
     Look for a slip in the move's point, direction or shift, or for an earlier move that is missing or stands too \
     late. `morpion repair` searches for the slip.";

    POINT_TAKEN "point-taken" error
    "A move adds a point that exists already."
    "Every move adds a new point. Drawing a line through existing points alone, as the 5T+ variant allows, is not a \
     move. The move may be repeated, or it or the earlier one may have a slip in its coordinates.";

    OVERLAP "overlap" error
    "A line shares a segment with an earlier line."
    "Two lines on one row, column or diagonal never share a segment, in any variant. Check the shift of both moves.";

    TOUCH "touch" error
    "A line touches an earlier line on its track, in a D variant."
    "In 5D and 4D, two lines on one row, column or diagonal share nothing, not even an end point. If the game was \
     played as 5T or 4T, correct the declared variant or `--variant`.";

    OFF_LINE "off-line" error
    "A move's new point is not on its line."
    "The line of a move passes through the new point. A shift is between -2 and +2, an Excoffier centre is within two \
     steps along the direction, and an MSR `pos` is below the line length.";

    NO_PLACEMENT "no-placement" error
    "No placement of the cross fits the first moves."
    "The file does not say where the cross is, and none of its first moves could open a game. Check the notation and \
     the line length, or state the start with `# reference: (x,y)` or `# start:`.";

    AMBIGUOUS_PLACEMENT "ambiguous-placement" error
    "Several placements of the cross fit, and give different games."
    "A very short game can be legal from several placements of the cross. Add `# reference: (x,y)`, the cross's inner \
     corner at the top left, or give `--reference X,Y`.";

    SYNTAX "syntax" error
    "Text that should be a move or a record cannot be read."
    "A line that looks like a move is never skipped, wherever it stands, because that would change the game silently. \
     Mend it, or begin it with `#` if it is a remark.";

    PROSE_BETWEEN_MOVES "prose-between-moves" error
    "Text that is neither a move nor a comment stands among the moves."
    "It may be a damaged move. A title above the data and a signature below it are tolerated; any other remark begins \
     with `#`.";

    MOVE_IN_NOTE "move-in-note" error
    "The text after a move or a directive is itself a move."
    "Two lines were probably joined, and the second move would be lost. Put it on its own line. If it really is a \
     note, a count line that agrees with the moves vouches for the file.";

    WRONG_COUNT "wrong-count" error
    "The stated number of moves is not the number of moves listed."
    "Flammenkamp's count line and MSR's `score` must agree with the moves. Either moves were lost or added, or the \
     game was miscounted.";

    NO_MOVES "no-moves" error
    "There are no moves."
    "An empty file or an empty list of moves is not a game. If the file does hold one, name its notation with `--from` \
     or its encoding with `--encoding`.";

    LINE_LENGTH "line-length" error
    "Four-point and five-point lines are mixed up."
    "Whole shifts (-2 to +2) mean five-point lines, and half shifts (-1.5 to +1.5) four-point lines. All moves, the \
     declared variant and the required variant must agree.";

    CONFLICTING_DIRECTIVE "conflicting-directive" error
    "The file states its start or its variant twice, differently."
    "A game has one reference point or one custom start, and one variant. Remove the line that is wrong.";

    CUSTOM_START "custom-start" error
    "The game does not start from the cross, but a variant with the cross is required."
    "Games from a home-made start cannot be compared with records. To accept them, require `5T#` (or `5D#`, `4T#`, \
     `4D#`).";

    UNSUPPORTED_VERSION "unsupported-version" error
    "The record is in a later version of its format."
    "MSR from version 2 up may give its fields other meanings, so it is refused and not guessed at. Export the game as \
     MSR 0.1.";

    LIMIT "limit" error
    "The game is past a size limit."
    "One game has at most 16 MiB of text (after inflating), 100,000 moves and 4,096 start points within 256 × 256. A \
     coordinate has at most nine digits, and a picture at most 64 megapixels. A file of many games has no limit.";

    VARIANT_OVERRULED "variant-overruled" warning
    "The file declares another variant than the one required."
    "The game was judged by `--variant` or the configuration, and not by its own declaration.";

    UNFINISHED "unfinished" warning
    "Moves are left at the end of the game."
    "The game is legal, but its score can be raised by playing on. The end of the file may be missing.";

    DUPLICATE "duplicate" warning
    "The same game is elsewhere in this run."
    "Two games are the same when they have one standard form: the same lines up to a turn, a reflection, a translation \
     and the order of moves. `morpion compare` says how they correspond.";

    STALE_FIELD "stale-field" fixable
    "A derived MSR field disagrees with the moves."
    "`available_moves`, `terminal` and `bbox` follow from the moves, which overrule them.";

    BAD_FIELD "bad-field" warning
    "An MSR field is missing or has the wrong type."
    "The verdict does not need it, but the reference reader refuses such a record. `variant` and `score` are required, \
     `tags` is a list of strings, `solver` is an object, and the other metadata are strings.";

    BAD_DIRECTIVE "bad-directive" warning
    "A comment looks like a directive, but its value cannot be read."
    "It was taken as a plain comment. Write `# reference: (x,y)`, `# start: (x,y) (x,y) …`, `# variant: 5T` or \
     `# allow: CODE`, or reword the comment.";

    ENCODING "encoding" fixable
    "The file is not plain UTF-8."
    "It has a byte order mark, is UTF-16, or holds bytes that do not decode. Other readers may refuse it. `--fix` writes \
     UTF-8 without the mark. For bytes that do not decode, save the file as UTF-8 or name its `--encoding`.";

    LINE_ENDING "line-ending" fixable
    "A line does not end as its notation demands."
    "Lines of Flammenkamp's notation end in LF, the last one too. Other notations may also use CRLF, but not a lone CR.";

    LONG_LINE "long-line" fixable
    "A line is longer than Flammenkamp's notation allows."
    "A line holds at most 255 characters, its LF included. `--fix` wraps comments; a long note must be shortened by \
     hand.";

    NEGATIVE_COORDINATE "negative-coordinate" fixable
    "A coordinate is negative in Flammenkamp's notation."
    "The notation has only coordinates from 0 up. `--fix` translates the whole game.";

    SPELLING "spelling" fixable
    "Data is not spelled as its notation prescribes."
    "Spacing, indentation, blank lines, mail quoting, `2` for `+2`, `(1;2)`, a typographic minus or a wrapped `MS1:` \
     record are all understood here, but not by every reader.";

    LOOSE_TEXT "loose-text" fixable
    "A title or a signature is not a comment."
    "Text above or below the data is tolerated here, but not by every reader. `--fix` makes it a comment; in JSON, which has \
     no comments, it goes to the `comments` field.";

    MISSING_COUNT "missing-count" fixable
    "A game in Flammenkamp's notation has no count line."
    "The first line is the number of moves. Without it, a file that lost its end still looks whole.";

    NOT_STANDARD_FORM "not-standard-form" off
    "The game is not in standard form."
    "In standard form, equal games have equal moves, so that a plain diff shows a duplicate. It applies to \
     Flammenkamp's notation. `--fix` turns and reorders the game, so the order in which it was played is lost.";
}
