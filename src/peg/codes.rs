//! The rule table of peg solitaire.

crate::finding::rules! {
    /// Every code of peg solitaire.
    PEG:

    PEG_SYNTAX "peg-syntax" error
    "Text among the jumps of a peg solitaire game cannot be read."
    "It may be a damaged jump, so it is never skipped. A file keeps to one notation. A title above the jumps and a \
     signature below them are tolerated; any other remark begins with `#`.";

    PEG_NO_JUMPS "peg-no-jumps" error
    "There are no jumps."
    "An empty file is not a game of peg solitaire. If the file does hold one, name its notation with `--from` or its \
     encoding with `--encoding`.";

    PEG_AMBIGUOUS "peg-ambiguous" error
    "The jumps are legal both as two digits and as hole numbers."
    "`31-33` is c1-c3 by column and row, and c7-e7 by hole number. Only a very short game can be read both ways. Add \
     `# notation: digits` or `# notation: numbers`, or give `--from`.";

    PEG_WRONG_NUMBER "peg-wrong-number" error
    "A jump list skips or repeats a number."
    "A line was probably lost or copied twice. Without its first line, a list would be a legal game from another hole.";

    PEG_NO_HOLE "peg-no-hole" error
    "A jump names a hole that the board lacks."
    "The English board is a cross of 33 holes from a1 to g7. The French board adds b2, f2, b6 and f6; choose it with \
     `# board: french` or `--board french`.";

    PEG_NOT_A_JUMP "peg-not-a-jump" error
    "The ends of a jump are not two holes apart in a row or a column."
    "A peg jumps over one neighbour, never diagonally. In a move of several jumps, list every hole where it lands.";

    PEG_NO_PEG "peg-no-peg" error
    "A jump begins in an empty hole."
    "The peg has moved or been removed. Look for a slip in this jump or in the one that emptied the hole.";

    PEG_NOTHING_TO_JUMP "peg-nothing-to-jump" error
    "A jump passes over an empty hole."
    "Every jump removes the peg between its ends. Look for a slip in this jump or in the one that emptied the hole.";

    PEG_OCCUPIED "peg-occupied" error
    "A jump lands on a peg."
    "A peg lands in an empty hole. Look for a slip in this jump, or for an earlier jump that is missing.";

    PEG_WRONG_START "peg-wrong-start" error
    "The first jump does not land in the required starting hole."
    "Only one hole is empty at first, so the first jump shows which it was. Here it is not the one of `--start`.";

    PEG_WRONG_FINISH "peg-wrong-finish" error
    "The game does not end with one peg in the required hole."
    "Every jump is legal, but `--finish` asks for a solution. Without that option, a part of a game is valid too.";
}
