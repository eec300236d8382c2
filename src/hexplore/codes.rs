//! The rule table of Hexplore.

crate::finding::rules! {
    /// Every code of Hexplore.
    HEXPLORE:

    HEX_SYNTAX "hex-syntax" error
    "Text among the probes of a Hexplore transcript cannot be read."
    "A probe is a cell and the colour seen there, such as `e5 X`. Other text may be a damaged probe, so it is never \
     skipped. A title above the probes and a signature below them are tolerated; any other remark begins with `#`.";

    HEX_NO_PROBES "hex-no-probes" error
    "There are no probes."
    "An empty file is not a game of Hexplore. If the file does hold one, name its encoding with `--encoding`.";

    HEX_SIZE "hex-size" error
    "The stated size of the board cannot be used."
    "A transcript states one size, from 1 to 26, as in `# size: 7`. Without one, the board is 13 × 13.";

    HEX_OFF_BOARD "hex-off-board" error
    "A probe names a cell that the board lacks."
    "Letters count from a and numbers from 0, so a board of 13 × 13 ends at m12. State another size with `# size:` or \
     `--size`.";

    HEX_REPEATED "hex-repeated" error
    "A cell is opened twice."
    "Each probe opens a hidden cell. One of the two probes has a slip, or a line was copied twice.";

    HEX_AFTER_WIN "hex-after-win" warning
    "Probes go on after a chain is complete."
    "The game was won at the probe that completed the chain. The later ones change nothing; the probes may be listed \
     out of order.";
}
